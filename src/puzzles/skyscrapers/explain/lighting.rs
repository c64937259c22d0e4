//! What a step lights and marks on the board.

use super::super::picture::{ClueState, Link, Picture};
use super::super::rules::{Flaw, Reason};
use super::super::{Cell, Position, Skyscrapers, Values};
use super::Step;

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
        if matches!(self.deduction.reason, Reason::Search | Reason::WhatIf(_))
            || self.lines.is_empty()
        {
            for &(cell, _) in self.placed().iter().chain(self.removed()) {
                picture.cells[cell].lit = true;
            }
            return;
        }
        picture.lit_lines.clone_from(&self.lines);
        self.clues.iter().for_each(|&clue| picture.clue(clue).state = ClueState::Used);
    }

    /// Shows the evidence and the strikes.
    fn mark(&self, picture: &mut Picture) {
        let (position, size) = (&self.before, self.before.size());
        for &(cell, value) in self.removed() {
            picture.cells[cell].struck |= Values::only(value);
        }
        for &(cell, _) in self.placed().iter().chain(self.removed()) {
            picture.cells[cell].changed = true;
        }
        self.ticked().iter().for_each(|&clue| picture.clue(clue).changed = true);
        let mut ring = |cell: Cell, values: Values| {
            let face = &mut picture.cells[cell];
            face.marks = position.candidates(cell) - face.struck;
            face.ringed |= values & face.marks;
        };
        match &self.deduction.reason {
            Reason::Local(local) => {
                let cells = local.why.evidence().iter().map(|place| local.view.cell(place, size));
                cells.for_each(|cell| ring(cell, local.why.values()));
            }
            Reason::Crossing(crossing) => {
                crossing.cells(size).for_each(|cell| ring(cell, Values::only(crossing.value)));
            }
            Reason::Fish(fish) => {
                fish.cells(fish.base, position)
                    .for_each(|cell| ring(cell, Values::only(fish.value)));
            }
            Reason::LockedSets(pair) => {
                pair.sets
                    .iter()
                    .for_each(|set| set.cells(size).for_each(|cell| ring(cell, set.values)));
            }
            Reason::Chain(chain) => {
                chain.0.iter().for_each(|&(cell, value)| ring(cell, Values::only(value)));
                let links = chain.0.windows(2).enumerate();
                let link = |(index, ends): (usize, &[_])| Link {
                    from: ends[0],
                    to: ends[1],
                    strong: index % 2 == 0,
                };
                picture.links = links.map(link).collect();
            }
            _ => {}
        }
    }
}

/// Marks the place of a contradiction.
pub(super) fn mark_flaw(flaw: Flaw, position: &Position, picture: &mut Picture) {
    let (lines, clues) = flaw.uses(position);
    picture.broken_lines = lines.iter().collect();
    clues.into_iter().for_each(|clue| picture.clue(clue).state = ClueState::Broken);
    if let Flaw::NoCandidate(cell) = flaw {
        picture.cells[cell].broken = true;
    }
}
