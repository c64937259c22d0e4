//! One step, with the position that it is made in.

use crate::engine::{Heading, Message};
use crate::skyscrapers::model::{Cell, Clue, House};
use crate::skyscrapers::rules::{Deduction, Grade, Position, Rule, single, tick_off};

/// One reason, and what follows from it.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) deduction: Deduction,
    pub(super) before: Position,
    houses: Vec<House>,
    clues: Vec<Clue>,
}

impl Step {
    pub(super) fn new(mut deduction: Deduction, before: Position) -> Self {
        if let Some(reread) = deduction.evidence.reread(&deduction.effect, &before) {
            deduction.evidence = reread;
        }
        let uses = deduction.uses(&before);
        Self { deduction, before, houses: uses.houses.iter().collect(), clues: uses.clues }
    }

    /// The stable name of its rule, such as `last-place`.
    pub fn rule(&self) -> &'static str {
        self.kind().name
    }

    /// The grade of its rule.
    pub fn grade(&self) -> Grade {
        self.kind().grade
    }

    /// Why it is made, in the terms of this board.
    pub fn sentence(&self) -> Message {
        self.deduction.evidence.sentence(&self.deduction.effect, &self.before)
    }

    /// Each cell that it fills, with its height or [`PARK`](crate::skyscrapers::PARK).
    pub fn placed(&self) -> &[(Cell, u8)] {
        &self.deduction.effect.placed
    }

    /// Each candidate that it strikes. Filling a cell strikes more, which is not listed.
    pub fn removed(&self) -> &[(Cell, u8)] {
        &self.deduction.effect.removed
    }

    /// The rows, columns and further houses that its reasoning needs.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The clues that its reasoning needs. Each brings its own row or column with it.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The names of all that its reasoning needs, as `explain --json` gives them.
    pub fn uses(&self) -> Vec<String> {
        let houses = self.houses.iter().map(House::to_string);
        houses.chain(self.clues.iter().map(Clue::to_string)).collect()
    }

    pub(crate) fn kind(&self) -> &'static Rule {
        self.deduction.rule
    }

    /// Whether it only writes down what the board already shows.
    pub(crate) fn is_routine(&self) -> bool {
        [&single::RULE, &tick_off::RULE].contains(&self.kind())
    }

    pub(crate) fn ticked(&self) -> &[Clue] {
        &self.deduction.effect.ticked
    }

    pub(crate) fn position(&self) -> &Position {
        &self.before
    }

    pub(super) fn after(&self) -> Position {
        let mut position = self.before.clone();
        self.deduction.apply(&mut position);
        position
    }

    pub(super) fn heading(&self) -> Heading {
        let place = match (self.houses(), self.deduction.effect.cells().next()) {
            ([house], _) => house.to_string(),
            (_, Some(cell)) => cell.to_string(),
            _ => String::new(),
        };
        Heading { rule: self.rule(), title: self.kind().title(), place }
    }
}
