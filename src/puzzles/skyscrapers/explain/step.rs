//! One step, with the position that it is made in.

use super::super::rules::{Candidate, Deduction, Reason};
use super::super::{Clue, Line, Position, Rule, Skyscrapers};
use super::{Ending, Explanation, sentence};
use crate::engine::{Heading, Message};

/// One reason, and what follows from it.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) deduction: Deduction,
    pub(super) before: Position,
    pub(super) lines: Vec<Line>,
    pub(super) clues: Vec<Clue>,
}

impl Step {
    pub(super) fn new(mut deduction: Deduction, before: Position) -> Self {
        // Earlier strikes may have been left out since the step was found, so its evidence is read anew.
        if let Reason::Local(local) = deduction.reason
            && let Some(finding) = deduction.finding(&local, &before)
        {
            deduction.reason = Reason::Local(local.because(finding.why));
        }
        let (lines, clues) = deduction.uses(&before);
        Self { deduction, before, lines: lines.iter().collect(), clues }
    }

    /// The stable name of its rule, such as `last-place`.
    pub fn rule(&self) -> &'static str {
        self.kind().name()
    }

    /// Why it is made, in the terms of this board.
    pub fn sentence(&self) -> Message {
        sentence::of(self)
    }

    pub(crate) fn kind(&self) -> Rule {
        self.deduction.rule()
    }

    pub(crate) fn placed(&self) -> &[Candidate] {
        &self.deduction.placed
    }

    pub(crate) fn removed(&self) -> &[Candidate] {
        &self.deduction.removed
    }

    /// The names of the lines and clues that its reasoning needs.
    pub(crate) fn uses(&self) -> Vec<String> {
        let lines = self.lines.iter().map(Line::to_string);
        lines.chain(self.clues.iter().map(Clue::to_string)).collect()
    }

    pub(crate) fn ticked(&self) -> &[Clue] {
        match &self.deduction.reason {
            Reason::TickOff(clues) => clues,
            _ => &[],
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.before
    }

    /// The steps inside a what-if.
    pub(crate) fn proof(&self, puzzle: &Skyscrapers) -> Option<Explanation> {
        let Reason::WhatIf(proof) = &self.deduction.reason else { return None };
        let (deductions, ending) = (proof.deductions.clone(), Ending::Disproved(proof.flaw));
        Some(Explanation::new(puzzle, self.before.clone(), deductions, ending))
    }

    pub(super) fn after(&self) -> Position {
        let mut position = self.before.clone();
        self.deduction.apply(&mut position);
        position
    }

    pub(super) fn heading(&self) -> Heading {
        let changed = self.placed().iter().chain(self.removed()).next();
        let place = match (self.lines.as_slice(), changed) {
            ([line], _) => line.to_string(),
            (_, Some((cell, _))) => cell.to_string(),
            _ => String::new(),
        };
        Heading { rule: self.rule(), title: self.kind().title(), place }
    }
}
