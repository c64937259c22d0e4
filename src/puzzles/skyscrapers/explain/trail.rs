//! The way from a supposition to its contradiction, as a numbered list and as marks on the board.

use super::Step;
use crate::engine::{Argument, Message, Order, Statement, StatementKind, msg};
use crate::skyscrapers::model::{Candidate, Cell, Values, words};
use crate::skyscrapers::picture::{Arrow, Picture};
use crate::skyscrapers::rules::{Position, single, what_if};

/// The most consequences whose arrows are all drawn at once. More would be a tangle.
const MOST_WITH_ARROWS: usize = 9;

/// The most consequences that argue from a whole line, if their reasons are all to be shown at
/// once.
const MOST_ARGUED: usize = 2;

/// The most consequences that fit a panel between the supposition and the contradiction.
const MOST_IN_VIEW: usize = 6;

/// The steps of a proof: the supposition first, and the contradiction last.
#[derive(Clone, Copy)]
pub(super) struct Trail<'a>(&'a [Step]);

/// A candidate that a step needs to be gone, and the earlier step that removed it.
struct Loss {
    candidate: Candidate,
    step: usize,
    /// The cell whose change removed it.
    cause: Cell,
}

impl<'a> Trail<'a> {
    pub(super) fn of(steps: &'a [Step]) -> Option<Self> {
        what_if::is_assumption(&steps.first()?.deduction).then_some(Self(steps))
    }

    fn last(self) -> usize {
        self.0.len() - 1
    }

    /// How many consequences it has.
    pub(super) fn len(self) -> usize {
        self.last() - 1
    }

    /// The position before the supposition.
    fn start(self) -> &'a Position {
        &self.0[0].before
    }

    pub(super) fn part_played(self, index: usize) -> StatementKind {
        match index {
            0 => StatementKind::Supposition,
            _ if index == self.last() => StatementKind::Breach,
            _ => StatementKind::Consequence(index),
        }
    }

    /// Whether step `index` looks at just one cell or one value.
    fn is_plain(self, index: usize) -> bool {
        self.lone_cell(index).is_some() || self.lone_value(index).is_some()
    }

    /// Whether its list is too long to be seen together with its ending.
    pub(super) fn is_long(self) -> bool {
        self.len() > MOST_IN_VIEW
    }

    /// Whether so many consequences argue from a whole line that they are better read one by one.
    pub(super) fn is_involved(self) -> bool {
        (1..self.last()).filter(|&index| !self.is_plain(index)).count() > MOST_ARGUED
    }

    /// What follows from the supposition, each with its reason. With `is_brief`, one that argues
    /// from a whole line gives only its rule and that line.
    pub(super) fn consequences(self, is_brief: bool) -> impl Iterator<Item = Statement> {
        (1..self.last()).map(move |index| {
            let step = &self.0[index];
            let note = match step.houses() {
                &[house] if is_brief && !self.is_plain(index) => {
                    msg!("why-in-brief", rule = step.title(), within = words::in_house(house))
                }
                _ => self.note(index).unwrap_or_else(|| step.reason()),
            };
            Statement { kind: self.part_played(index), words: step.summary(), note: Some(note) }
        })
    }

    /// Where a cell's candidates went, if step `index` is about a cell with one left or none.
    pub(super) fn note(self, index: usize) -> Option<Message> {
        if index == self.last() {
            return self.breach_note();
        }
        let is_single = *self.0[index].kind() == single::RULE && !self.losses(index).is_empty();
        is_single.then(|| msg!("why-lost", losses = self.losses_in_words(index)))
    }

    /// Where the candidates went, if the trail ends in a cell that has none.
    pub(super) fn breach_note(self) -> Option<Message> {
        let cell = self.lone_cell(self.last())?;
        Some(msg!(
            "why-all-lost",
            cell = cell.to_string(),
            values = Argument::one_of(words::values(self.start().candidates(cell))),
            losses = self.losses_in_words(self.last()),
        ))
    }

    fn losses_in_words(self, index: usize) -> Argument {
        Argument::all_of(self.losses(index).into_iter().map(
            |Loss { candidate: (cell, value), step, cause }| {
                let id = if cause == cell { "why-ruled-out" } else { "why-taken" };
                msg!(id, cell = cause.to_string(), number = step, value = words::value(value))
            },
        ))
    }

    /// The cell whose candidates are all that step `index` looks at, if it looks at no house.
    fn lone_cell(self, index: usize) -> Option<Cell> {
        let step = &self.0[index];
        let filled = step.placed().first().map(|&(cell, _)| cell);
        filled.or(step.highlights().broken_cell).filter(|_| step.houses().is_empty())
    }

    /// The value whose places are all that step `index` looks at, if there is one.
    fn lone_value(self, index: usize) -> Option<u8> {
        let step = &self.0[index];
        let placed =
            step.placed().first().filter(|_| step.is_single() && !step.houses().is_empty());
        placed.map(|&(_, value)| value).or(step.highlights().homeless)
    }

    /// The candidates that step `index` looks at and finds gone since the supposition.
    fn losses(self, index: usize) -> Vec<Loss> {
        let step = &self.0[index];
        let in_houses = step.houses().iter().flat_map(|&house| self.start().cells_of(house));
        let values = self.lone_value(index).map_or(Values::ANY, Values::only);
        let gone = in_houses.chain(self.lone_cell(index)).flat_map(|cell| {
            let gone = (self.start().candidates(cell) - step.before.candidates(cell)) & values;
            gone.iter().map(move |value| (cell, value))
        });
        let loss = |(cell, value): Candidate| {
            let step = self.0.partition_point(|it| it.before.allows((cell, value))) - 1;
            let is_own = self.0[step].deduction.effect.cells().any(|it| it == cell);
            let takes = |&&(other, held): &&Candidate| {
                held == value && !self.start().houses_between(cell, other).is_empty()
            };
            let taker = self.0[step].placed().iter().find(takes).filter(|_| !is_own);
            Loss { candidate: (cell, value), step, cause: taker.map_or(cell, |it| it.0) }
        };
        gone.map(loss).collect()
    }

    /// The arrows that lead to step `index`: from each cause of a single, or else from the latest
    /// that the step cannot do without.
    fn arrows(self, index: usize) -> Vec<Arrow> {
        let (step, breaks) = (&self.0[index], index == self.last());
        let mut losses = self.losses(index);
        let Some(to) = step.deduction.effect.cells().next().or(self.lone_cell(index)) else {
            let is_taken =
                |loss: &&Loss| self.lone_value(index).is_some() && loss.cause != loss.candidate.0;
            let arrow = |loss: &Loss| Arrow { from: loss.cause, to: loss.candidate.0, breaks };
            return losses.iter().filter(is_taken).map(arrow).collect();
        };
        if step.houses().is_empty() {
            let causes = losses.into_iter().map(|loss| loss.cause).filter(|&from| from != to);
            return causes.map(|from| Arrow { from, to, breaks }).collect();
        }
        losses.order_by_key(|loss| std::cmp::Reverse(loss.step));
        let is_needed = |loss: &&Loss| {
            let ((cell, value), mut restored) = (loss.candidate, step.before.clone());
            restored.set(cell, restored.candidates(cell) | Values::only(value));
            !step.deduction.holds(&restored)
        };
        let in_line =
            |loss: &&Loss| step.before.houses_through(loss.cause).contains(step.houses()[0]);
        let causes = losses.iter().filter(|loss| loss.cause != to);
        let cause = causes.clone().find(is_needed).or_else(|| causes.clone().find(in_line));
        Vec::from_iter(cause.map(|loss| Arrow { from: loss.cause, to, breaks }))
    }

    /// Labels the cells of the steps up to `shown`, and draws the arrows that lead to that step.
    pub(super) fn draw_up_to(self, shown: usize, picture: &mut Picture) {
        for (index, step) in self.0[..=shown].iter().enumerate() {
            for cell in step.deduction.effect.cells() {
                picture.label(cell, self.part_played(index));
            }
            step.removed().iter().filter(|_| index < shown).for_each(|&it| picture.deny(it));
        }
        if shown > 0 {
            self.0[shown].reopen_filled(picture);
            picture.arrows = self.arrows(shown);
            self.list_what_is_read(shown, true, picture);
        }
    }

    /// Draws the whole trail on the board as it was before the supposition.
    pub(super) fn draw(self, picture: &mut Picture) {
        let breach = &self.0[self.last()];
        for (index, step) in self.0.iter().enumerate() {
            for cell in step.deduction.effect.cells() {
                picture.label(cell, self.part_played(index));
                picture.list_candidates(cell);
            }
            step.placed().iter().for_each(|&candidate| picture.suppose(candidate));
            step.removed().iter().for_each(|&candidate| picture.deny(candidate));
            if index > 0 && (self.is_plain(index) || !self.is_involved()) {
                self.list_what_is_read(index, !self.is_long(), picture);
                let has_arrows = self.len() <= MOST_WITH_ARROWS || index == self.last();
                picture.arrows.extend(self.arrows(index).into_iter().filter(|_| has_arrows));
            }
        }
        breach.mark_contradiction(picture);
        for cell in self.start().cells() {
            let look = &mut picture.cells[cell];
            if look.value.is_none() {
                look.denied |= look.marks - breach.before.candidates(cell);
            }
        }
    }

    /// Shows the candidates that step `index` looks at, with those that it needs gone struck. With
    /// `is_whole`, a value's last place comes with the rest of its line.
    fn list_what_is_read(self, index: usize, is_whole: bool, picture: &mut Picture) {
        if is_whole || !self.is_plain(index) {
            let cells =
                self.0[index].houses().iter().flat_map(|&house| self.start().cells_of(house));
            cells.for_each(|cell| picture.list_candidates(cell));
        }
        let losses = if self.is_plain(index) { self.losses(index) } else { Vec::new() };
        for Loss { candidate: (cell, value), .. } in losses {
            picture.list_candidates(cell);
            picture.deny((cell, value));
            if index == self.last() {
                picture.cells[cell].blocked |= Values::only(value);
            }
        }
    }
}
