//! Holding a reading of the program's stack against the method's, turn by turn.

use std::cmp::Reverse;
use std::sync::Arc;

use super::difference;
use super::reading::StackReading;
use super::scene::{Column, Frame};
use super::turns::Turns;
use crate::code::Record;
use crate::contract::{Comparison, Difference};
use crate::engine::{Order, msg};
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::asteroids::solve::run_stack;

/// The most ways to tell the turns that are tried, the longest first.
const MOST_TURNS: usize = 24;

#[derive(Clone)]
pub(super) struct Matching {
    row: Asteroids,
    record: Arc<Record>,
    /// The method's stack before each asteroid, and at the end.
    settled: Arc<[Vec<i32>]>,
    pub(super) reading: StackReading,
    turns: Turns,
    /// The first asteroid after whose turn the stack is not the method's.
    parted: Option<usize>,
    pub(super) comparison: Comparison,
}

/// How convincing a matching is. Each field counts for more than the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Whether it is the method's stack after every asteroid, though some of them collide.
    is_proven: bool,
    /// Whether the stack ends as the program's answer.
    gives_answer: bool,
    /// How far along the row the turns go.
    reached: usize,
    is_closed: bool,
    /// Whether it leaves out the part of an array that is not in use.
    is_exact: bool,
    /// After how many asteroids the stacks agree.
    agreed: usize,
    /// Whether the list changes at all.
    changes: bool,
    /// How many steps the turns take. A loop that only reads the input takes few.
    steps: usize,
}

impl Matching {
    /// The best matching for each list that can be matched, the most convincing first.
    pub(super) fn all(row: &Asteroids, record: &Arc<Record>, got: Option<&[i32]>) -> Vec<Self> {
        let settled = settled_stacks(row);
        let mut all_turns = Turns::all(row, record);
        all_turns.order_by_key(|it| (Reverse(it.asteroids().end), !it.is_closed, it.first));
        all_turns.truncate(MOST_TURNS);
        let mut ranked = Vec::new();
        for reading in StackReading::all(record, row) {
            for turns in all_turns.iter().filter(|it| reading.top() != Some(&it.variable)) {
                let start = &record.steps[turns.steps_of(turns.first).start];
                if reading
                    .at(start, row)
                    .is_some_and(|it| it.is_empty() || it == settled[turns.first])
                {
                    let (row, record, settled) = (row.clone(), record.clone(), settled.clone());
                    let (reading, turns, comparison) =
                        (reading.clone(), turns.clone(), Comparison::Unmatched);
                    let mut it =
                        Self { row, record, settled, reading, turns, parted: None, comparison };
                    ranked.extend(it.compare(got).map(|rank| (Reverse(rank), it)));
                }
            }
        }
        ranked.order_by_key(|it| it.0);
        let mut best = Vec::<Self>::new();
        for (_, matching) in ranked {
            // A lesser reading may differ by chance where the best one agrees.
            let is_contrary = best.first().is_some_and(|it| it.comparison != matching.comparison);
            if !is_contrary && best.iter().all(|it| it.reading.list != matching.reading.list) {
                best.push(matching);
            }
        }
        best
    }

    fn stack_at(&self, step: usize) -> Option<Vec<i32>> {
        self.reading.at(&self.record.steps[step], &self.row)
    }

    fn stack_after(&self, asteroid: usize) -> Option<Vec<i32>> {
        self.stack_at(self.turns.steps_of(asteroid).end - 1)
    }

    /// Works the comparison out, and ranks it. Gives `None` if the stacks cannot be matched.
    fn compare(&mut self, got: Option<&[i32]>) -> Option<Rank> {
        let mut judged = self.turns.asteroids();
        let got = got.filter(|_| !self.record.is_cut);
        // With no answer, the last turn may have been broken off.
        judged.end -= usize::from(got.is_none() && (!self.turns.is_closed || self.record.is_cut));
        let differs = |&it: &usize| self.stack_after(it).as_ref() != Some(&self.settled[it + 1]);
        self.parted = judged.clone().find(differs);
        let last = self.stack_after(self.turns.asteroids().end - 1);

        let gives_answer = got.is_some() && got == last.as_deref();
        let wrong_answer = got.filter(|&it| it != self.settled[self.row.len()]);
        if wrong_answer.is_some() && self.turns.has_other_rounds {
            return None;
        }
        let is_blamed = gives_answer && wrong_answer.is_some();
        if self.skips_first() {
            let rest = Asteroids::new(self.row.values()[1..].into()).ok()?.solve();
            if !is_blamed || judged.end < self.row.len() || last != Some(rest) {
                return None;
            }
            self.parted = Some(0);
        }
        let is_complete = self.parted.is_none() && judged.end == self.row.len();
        // A right stack that is only read out backwards looks like a wrong one that grows at its front.
        let is_read_backwards =
            self.parted.is_none() && last.iter().flatten().rev().eq(got.unwrap_or_default());
        self.comparison = match self.parted {
            Some(0) if self.skips_first() => self.skipped(0, self.turns.steps_of(1).start),
            Some(asteroid) if is_blamed && !self.runs_ahead(asteroid) => {
                Comparison::Differs(self.difference_in(asteroid)?)
            }
            Some(_) => return None,
            None if is_complete || got.is_none() => {
                wrong_answer.map_or(Some(Comparison::Agrees), |it| self.after_the_loop(it))?
            }
            None if is_blamed => {
                self.skipped(judged.end, self.turns.end().min(self.record.steps.len() - 1))
            }
            None => return None,
        };
        let changes = self.record.changes(&self.reading.list);
        // An input that only begins like the stack is none.
        if self.turns.first > 0 && !(changes && self.turns.is_closed) {
            return None;
        }
        let is_padded =
            self.reading.is_padded(&self.record.steps[self.turns.steps_of(self.turns.first).start]);
        if is_padded && self.reading.top().is_some() {
            return None;
        }
        let span = self.turns.steps_of(self.turns.first).start..self.turns.end();
        Some(Rank {
            is_proven: is_complete
                && !is_padded
                && self.settled[self.row.len()].len() < self.row.len(),
            gives_answer: gives_answer || is_read_backwards || self.is_spoilt_later(),
            reached: self.turns.asteroids().end,
            is_closed: self.turns.is_closed && got.is_some(),
            agreed: self.parted.unwrap_or(judged.end),
            changes,
            is_exact: !is_padded,
            steps: span.len(),
        })
    }

    /// Whether the loop begins at the second asteroid, though the first is not on the stack.
    fn skips_first(&self) -> bool {
        self.turns.first == 1
            && self.stack_at(self.turns.steps_of(1).start).is_some_and(|it| it.is_empty())
    }

    fn skipped(&self, asteroid: usize, step: usize) -> Comparison {
        let difference = difference::worded(step, "skipped", self.row.values()[asteroid], 0);
        Comparison::Differs(Difference { is_omission: true, ..difference })
    }

    /// Whether the stack has an asteroid whose turn is yet to come. Then the index is more likely
    /// that of another loop, such as one that reads a stack out.
    fn runs_ahead(&self, asteroid: usize) -> bool {
        let (met, ahead) = self.row.values().split_at(asteroid + 1);
        let is_ahead = |it: &i32| !met.contains(it) && ahead.contains(it);
        !self.turns.is_by_value && self.stack_after(asteroid).iter().flatten().any(is_ahead)
    }

    /// What becomes of a stack that is right after the last asteroid, in a program whose answer is
    /// wrong. Gives `None` if the program is still filling it.
    fn after_the_loop(&self, wrong_answer: &[i32]) -> Option<Comparison> {
        let later = self.turns.end() - 1..self.record.steps.len();
        let stacks = Vec::from_iter(later.filter_map(|step| Some((step, self.stack_at(step)?))));
        let is_read_out = self.record.steps[self.turns.end() - 1..].windows(2).any(|pair| {
            pair[1]
                .changes_since(&pair[0])
                .any(|it| it.1.list().is_some() && *it.0 != *self.reading.list)
        });
        if stacks.last()?.1 == wrong_answer && !is_read_out {
            let last_right = stacks.iter().rposition(|it| it.1 == self.settled[self.row.len()])?;
            let step = stacks[last_right + 1].0;
            return Some(Comparison::Differs(difference::worded(step, "changed-later", 0, 0)));
        }
        stacks.is_sorted_by_key(|it| Reverse(it.1.len())).then_some(Comparison::Agrees)
    }

    fn is_spoilt_later(&self) -> bool {
        self.comparison.difference().is_some_and(|it| self.parted.is_none() && !it.is_omission)
    }

    /// Whether the method's stack passes through this state in the asteroid's turn.
    fn is_on_the_way(&self, asteroid: usize, stack: &[i32]) -> bool {
        let [before, after] = [asteroid, asteroid + 1].map(|it| &self.settled[it]);
        let kept = before.iter().zip(after).take_while(|(a, b)| a == b).count();
        stack == after || stack.len() >= kept && before.starts_with(stack)
    }

    /// The change that has taken the stack off the method's way for good. If there is none, a push
    /// has put back what should be gone, or else something is left undone.
    fn difference_in(&self, asteroid: usize) -> Option<Difference> {
        let (steps, hand) = (self.turns.steps_of(asteroid), self.row.values()[asteroid]);
        let stacks =
            Vec::from_iter(steps.clone().filter_map(|step| Some((step, self.stack_at(step)?))));
        let (before, end) = (&self.settled[asteroid], self.stack_after(asteroid)?);
        // Some programs push first, and then see what collides.
        let is_sound = |stack: &Vec<i32>| {
            let under = stack.strip_suffix(&[hand]).filter(|_| *stack != end);
            self.is_on_the_way(asteroid, stack)
                || under.is_some_and(|it| self.is_on_the_way(asteroid, it))
        };
        // An equal asteroid in the place of one that was popped looks as if nothing had happened.
        let lowest = stacks.iter().map(|it| it.1.len()).min()?;
        let is_replaced =
            end.last() == Some(&hand) && lowest < end.len() && before.starts_with(&end);
        let dip = stacks.iter().rposition(|it| it.1.len() == lowest).filter(|_| is_replaced);
        let last_sound =
            stacks[..dip.map_or(stacks.len(), |it| it + 1)].iter().rposition(|it| is_sound(&it.1));
        let last_change = stacks.windows(2).rfind(|pair| pair[0].1 != pair[1].1);
        let put_back =
            last_change.filter(|pair| pair[1].1.len() > pair[0].1.len()).map(|pair| &pair[1]);
        let blamed = stacks.get(last_sound.map_or(0, |it| it + 1)).or(put_back).map(|it| it.0);
        let stacks = [before, &end, &self.settled[asteroid + 1]].map(Vec::as_slice);
        let difference =
            difference::of_turn(blamed.unwrap_or(steps.end - 1), hand, stacks, is_replaced);
        Some(Difference { is_omission: blamed.is_none(), ..difference })
    }

    /// What is drawn after so many steps.
    pub(super) fn frame(&self, steps: usize) -> Frame<'_> {
        let all = self.turns.asteroids();
        let hand = steps.checked_sub(1).and_then(|step| self.turns.asteroid_at(step));
        let is_over = steps > self.turns.end();
        // Once the loop is over, a program may take its stack apart to give the answer.
        let shown = if is_over && !self.is_spoilt_later() { self.turns.end() } else { steps };
        let values = (0..shown).rev().find_map(|step| self.stack_at(step)).unwrap_or_default();
        let is_wrong = self.comparison.difference().is_some_and(|it| it.step < steps);
        let right = match hand {
            Some(1) if self.skips_first() && values.is_empty() => self.settled[1].clone(),
            Some(hand) if is_wrong => self.settled[hand + 1].clone(),
            Some(hand) if self.is_on_the_way(hand, &values) => values.clone(),
            Some(hand) => self.settled[hand].clone(),
            None if is_over => {
                self.settled[if is_wrong { self.row.len() } else { all.end }].clone()
            }
            None => values.clone(),
        };
        let is_dropped = |&hand: &usize| {
            self.parted == Some(hand) && values.last() == Some(&self.row.values()[hand])
        };
        Frame {
            row: &self.row,
            hand: hand.or(is_over.then_some(self.row.len())),
            deepest: self.settled.iter().map(Vec::len).max().unwrap_or(0),
            differs: is_wrong,
            destroyer: hand
                .filter(is_dropped)
                .and_then(|it| difference::destroyer(&self.settled[it], self.row.values()[it])),
            own: Column { title: msg!("own-yours", role = "stack"), values },
            right: Some(Column { title: msg!("own-should-hold"), values: right }),
        }
    }
}

fn settled_stacks(row: &Asteroids) -> Arc<[Vec<i32>]> {
    let mut stacks = Vec::<Vec<i32>>::new();
    run_stack(row.values(), |_, index, stack| {
        if index == stacks.len() {
            stacks.push(stack.iter().map(|&at| row.values()[at as usize]).collect());
        }
    });
    stacks.into_iter().chain([row.solve()]).collect()
}
