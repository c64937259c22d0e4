//! A step before it is worded: its reason and its effect.

use super::{Bounds, Cells, Finding, Findings, Flaw, Lines, Position, View, Why};
use crate::puzzles::skyscrapers::rules::chain::Chain;
use crate::puzzles::skyscrapers::rules::crossing::Crossing;
use crate::puzzles::skyscrapers::rules::fish::Fish;
use crate::puzzles::skyscrapers::rules::locked_sets::LockedSets;
use crate::puzzles::skyscrapers::rules::tactics::{Scope, Tactic};
use crate::puzzles::skyscrapers::rules::{Rule, edge};
use crate::puzzles::skyscrapers::{Cell, Clue, Values};

/// A value in a cell.
pub(crate) type Candidate = (Cell, u8);

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) reason: Reason,
    pub(crate) placed: Vec<Candidate>,
    pub(crate) removed: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    CountParks,
    TickOff(Vec<Clue>),
    Single,
    Local(Local),
    Crossing(Crossing),
    Fish(Fish),
    Chain(Chain),
    LockedSets(LockedSets),
    /// The first step of a proof.
    Assumption,
    WhatIf(Box<Proof>),
    Search,
}

/// A rule for one line, where it applies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Local {
    pub(crate) tactic: &'static Tactic,
    pub(crate) view: View,
    pub(crate) why: Why,
    /// For a step that lists the few orders that fit: the candidates that those orders use.
    pub(crate) listed: Option<Cells>,
}

/// An assumption, what follows from it, and the contradiction that they end in.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(crate) deductions: Vec<Deduction>,
    pub(crate) flaw: Flaw,
}

impl Deduction {
    pub(crate) fn placing(reason: Reason, candidate: Candidate) -> Self {
        Self { reason, placed: vec![candidate], removed: Vec::new() }
    }

    pub(crate) fn striking(reason: Reason, removed: Vec<Candidate>) -> Self {
        Self { reason, placed: Vec::new(), removed }
    }

    /// The step that leaves its line with the candidates `left`.
    pub(crate) fn narrowing(local: Local, left: &Cells, position: &Position) -> Self {
        let mut deduction = Self::striking(Reason::Local(local), Vec::new());
        for cell in local.view.line.cells(position.size()) {
            let had = position.candidates(cell);
            let left = left[local.view.place(cell, position.size())];
            match left.single() {
                Some(value) if local.why.fills() && had.has_several() => {
                    deduction.placed.push((cell, value));
                }
                _ => deduction.removed.extend((had - left).iter().map(|value| (cell, value))),
            }
        }
        deduction
    }

    pub(crate) fn rule(&self) -> Rule {
        match &self.reason {
            Reason::CountParks => Rule::CountParks,
            Reason::TickOff(_) => Rule::TickOff,
            Reason::Single => Rule::Single,
            Reason::Local(local) => local.tactic.rule,
            Reason::Crossing(_) => Rule::Crossing,
            Reason::Fish(_) => Rule::Fish,
            Reason::Chain(_) | Reason::LockedSets(_) => Rule::Chain,
            Reason::Assumption | Reason::WhatIf(_) => Rule::WhatIf,
            Reason::Search => Rule::Search,
        }
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.removed.iter().for_each(|&(cell, value)| position.strike(cell, Values::only(value)));
        self.placed.iter().for_each(|&(cell, value)| position.place(cell, value));
        if let Reason::TickOff(clues) = &self.reason {
            clues.iter().for_each(|&clue| position.tick(clue));
        }
    }

    /// Whether the reason still gives the effect where other candidates are left.
    pub(crate) fn holds(&self, position: &Position) -> bool {
        match &self.reason {
            Reason::Single => {
                self.placed.iter().all(|&(cell, _)| !position.candidates(cell).has_several())
            }
            Reason::Local(local) => self.finding(local, position).is_some(),
            Reason::Crossing(crossing) => crossing.holds(position),
            Reason::Fish(fish) => fish.holds(position),
            Reason::Chain(chain) => chain.holds(position),
            Reason::LockedSets(sets) => sets.holds(&self.removed, position),
            Reason::WhatIf(proof) => proof.holds_along(position.lines(), position),
            Reason::CountParks | Reason::TickOff(_) | Reason::Assumption | Reason::Search => true,
        }
    }

    /// The finding that gives this step's effect in this position.
    pub(crate) fn finding(&self, local: &Local, position: &Position) -> Option<Finding> {
        let place = |cell| local.view.place(cell, position.size());
        local.findings(position).find(|Finding { left, .. }| {
            let within =
                |listed: &Cells| left.iter().zip(listed).all(|(&a, &b)| (a - b).is_empty());
            self.removed.iter().all(|&(cell, value)| !left[place(cell)].contains(value))
                && self.placed.iter().all(|&(cell, value)| left[place(cell)] == Values::only(value))
                && local.listed.as_ref().is_none_or(within)
        })
    }

    /// The lines and clues that the reasoning needs. A clue brings its own line with it.
    pub(crate) fn uses(&self, position: &Position) -> (Lines, Vec<Clue>) {
        let lines = match &self.reason {
            Reason::CountParks | Reason::Single | Reason::Assumption => Lines::NONE,
            Reason::TickOff(clues) => {
                return (clues.iter().map(|clue| clue.line()).collect(), clues.clone());
            }
            Reason::Local(local) => return local.uses(position),
            Reason::Crossing(crossing) => crossing.lines(&self.removed, position),
            Reason::Fish(fish) => fish.lines(),
            Reason::Chain(chain) => chain.lines(&self.removed, position),
            Reason::LockedSets(sets) => sets.lines(&self.removed, position),
            Reason::WhatIf(proof) => return proof.uses(position),
            Reason::Search => {
                let clues = position.lines().iter().flat_map(|line| position.clues_of(line));
                return (position.lines(), clues.collect());
            }
        };
        (lines, Vec::new())
    }
}

impl Local {
    pub(crate) fn because(self, why: Why) -> Self {
        Self { why, ..self }
    }

    pub(crate) fn findings(&self, position: &Position) -> impl Iterator<Item = Finding> + use<> {
        Findings::of(self.tactic.find, &self.tactic.sight(position, self.view))
    }

    /// The clues of its own line that it reads, the near one first.
    pub(crate) fn clues(&self) -> Vec<Clue> {
        let near = self.view.line.ends().map(|ends| ends[usize::from(self.view.from_end)]);
        let count = match self.tactic.scope {
            Scope::Line | Scope::Border => 0,
            Scope::Clue => 1,
            Scope::ClueAndFacing | Scope::BothClues => 2,
        };
        near.into_iter().flat_map(|near| [near, near.facing()]).take(count).collect()
    }

    pub(crate) fn uses(&self, position: &Position) -> (Lines, Vec<Clue>) {
        let clues = match self.why {
            Why::SeveralOnes(places) => edge::clues_by(self.view.line, places, position).collect(),
            _ => self.clues(),
        };
        (Lines::only(self.view.line), clues)
    }
}

impl Proof {
    /// What its steps use, and the lines along which its placements strike what they need gone.
    fn uses(&self, start: &Position) -> (Lines, Vec<Clue>) {
        let (mut position, (mut lines, mut clues)) = (start.clone(), self.flaw.uses(start));
        for deduction in &self.deductions {
            let (more_lines, more_clues) = deduction.uses(&position);
            lines |= more_lines;
            clues.extend(more_clues);
            deduction.apply(&mut position);
        }
        lines |= clues.iter().map(|clue| clue.line()).collect();
        clues.sort();
        clues.dedup();
        let placed = self.deductions.iter().flat_map(|deduction| &deduction.placed);
        let crossed = placed.fold(Lines::NONE, |all, &(cell, _)| all | start.lines_through(cell));
        let mut kept = lines | crossed;
        for line in (crossed - lines).iter() {
            if self.holds_along(kept - Lines::only(line), start) {
                kept = kept - Lines::only(line);
            }
        }
        (kept, clues)
    }

    /// Whether the proof goes through if placements strike along these lines only.
    fn holds_along(&self, lines: Lines, start: &Position) -> bool {
        let mut position = start.clone();
        self.deductions.iter().all(|deduction| {
            let holds = deduction.holds(&position);
            for &(cell, value) in &deduction.removed {
                position.strike(cell, Values::only(value));
            }
            for &(cell, value) in &deduction.placed {
                position.place_along(cell, value, lines);
            }
            holds
        }) && self.flaw.holds(&position)
    }
}
