//! What a step lights and marks on the board.

use super::Step;
use crate::scene::{Scene, Stage};
use crate::skyscrapers::model::{Skyscrapers, Values};
use crate::skyscrapers::picture::{ClueState, Picture, Skyline, skylines};
use crate::skyscrapers::rules::{Contradiction, Grade, Position};

impl Step {
    /// The board once the step is made. `growth` runs from 0 to 1 as its buildings rise.
    pub(crate) fn picture<'a>(&self, puzzle: &'a Skyscrapers, growth: f32) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.after());
        self.light(&mut picture);
        self.mark(&mut picture);
        for &(cell, _) in self.placed() {
            picture.cells[cell].growth = growth;
        }
        picture
    }

    /// The board before the step, lit where it is about to be made.
    pub(crate) fn question<'a>(&self, puzzle: &'a Skyscrapers) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.before);
        self.light(&mut picture);
        picture
    }

    /// Shows where to look, and nothing of what is found there.
    pub(crate) fn light(&self, picture: &mut Picture) {
        // A master's step uses so much of the grid that lighting it all would point nowhere.
        if self.grade() == Grade::Master || self.houses().is_empty() {
            self.deduction.effect.cells().for_each(|cell| picture.cells[cell].lit = true);
            return;
        }
        picture.lit_houses = self.houses().iter().copied().collect();
        self.clues().iter().for_each(|&clue| picture.clue(clue).state = ClueState::Used);
    }

    /// Shows the evidence and the strikes.
    fn mark(&self, picture: &mut Picture) {
        for &(cell, value) in self.removed() {
            picture.cells[cell].struck |= Values::only(value);
        }
        self.deduction.effect.cells().for_each(|cell| picture.cells[cell].changed = true);
        self.ticked().iter().for_each(|&clue| picture.clue(clue).changed = true);
        let highlights = self.deduction.evidence.highlights(&self.before);
        for (cell, values) in highlights.rings {
            let look = &mut picture.cells[cell];
            look.marks = self.before.candidates(cell) - look.struck;
            look.ringed |= values & look.marks;
        }
        picture.links = highlights.links;
    }

    /// The orders that it compares, as skylines.
    pub(crate) fn figure(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        let mut drawn = Vec::new();
        for order in self.deduction.evidence.orders(&self.before) {
            let values = order.values.into_iter().map(Some).collect();
            drawn.push(Skyline::judged(puzzle, &order.clues, values, order.open));
        }
        (!drawn.is_empty()).then(|| skylines(&drawn, puzzle, stage))
    }
}

/// Marks the place of a contradiction.
pub(super) fn mark_contradiction(found: Contradiction, position: &Position, picture: &mut Picture) {
    let uses = found.uses(position);
    picture.broken_houses = uses.houses;
    uses.clues.into_iter().for_each(|clue| picture.clue(clue).state = ClueState::Broken);
    if let Contradiction::NoCandidate(cell) = found {
        picture.cells[cell].broken = true;
    }
}
