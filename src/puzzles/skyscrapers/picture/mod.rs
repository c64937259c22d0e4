//! What the board shows, in any mode, and the scenes that are drawn from that.

mod city;
mod face;
mod flat;
mod layout;
mod skyline;
#[cfg(test)]
mod tests;

use super::rules::Candidate;
use super::{Cell, Clue, Grid, Line, Notes, PARK, Piece, Position, Skyscrapers, Values};
use face::Face;
pub(crate) use layout::Layout;
pub(crate) use skyline::{Skyline, skylines};

#[derive(Clone, Debug)]
pub(crate) struct Picture<'a> {
    pub(crate) puzzle: &'a Skyscrapers,
    pub(crate) cells: Grid<Face>,
    /// In the order of `Clue::all`.
    clues: Vec<ClueFace>,
    pub(crate) lit_lines: Vec<Line>,
    pub(crate) broken_lines: Vec<Line>,
    pub(crate) links: Vec<Link>,
    /// Shows the places for clues that are empty, as the editor needs.
    pub(crate) empty_clues: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClueFace {
    pub(crate) state: ClueState,
    pub(crate) ticked: bool,
    pub(crate) changed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ClueState {
    #[default]
    Plain,
    Used,
    Broken,
    Spare,
}

/// A link of a chain. A weak one is dashed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    pub(crate) strong: bool,
}

impl<'a> Picture<'a> {
    /// The puzzle as it is set.
    pub(crate) fn new(puzzle: &'a Skyscrapers) -> Self {
        let face = |cell| Face::holding(puzzle.given(cell));
        Self {
            puzzle,
            cells: Grid::from_fn(puzzle.size(), face),
            clues: vec![ClueFace::default(); 4 * usize::from(puzzle.size())],
            lit_lines: Vec::new(),
            broken_lines: Vec::new(),
            links: Vec::new(),
            empty_clues: false,
        }
    }

    /// A cell that can still be any height shows no candidates.
    pub(crate) fn of_position(puzzle: &'a Skyscrapers, position: &Position) -> Self {
        let mut picture = Self::new(puzzle);
        for cell in puzzle.cells() {
            let (face, left) = (&mut picture.cells[cell], position.candidates(cell));
            face.value = position.placed(cell);
            face.building = puzzle.parks() > 0 && !left.contains(PARK) && !left.is_empty();
            if !(puzzle.values() - Values::only(PARK) - left).is_empty() {
                face.marks = left;
            }
        }
        for (clue, _) in puzzle.clues() {
            picture.clue(clue).ticked = position.is_ticked(clue);
        }
        picture
    }

    /// A player's entries, marks and ticks.
    pub(crate) fn of_notes(notes: Notes<'a>) -> Self {
        let mut picture = Self::new(notes.puzzle);
        for cell in notes.puzzle.cells() {
            let (face, note) = (&mut picture.cells[cell], notes.note(cell));
            (face.value, face.marks, face.building) =
                (notes.value(cell), note.marks, note.building);
        }
        notes
            .puzzle
            .clues()
            .for_each(|(clue, _)| picture.clue(clue).ticked = notes.is_ticked(clue));
        picture
    }

    pub(crate) fn shows(&self, piece: Piece) -> bool {
        self.empty_clues || matches!(piece, Piece::Given(_)) || self.puzzle.piece(piece).is_some()
    }

    pub(crate) fn clue_face(&self, clue: Clue) -> ClueFace {
        self.clues[clue.number(self.puzzle.size())]
    }

    pub(crate) fn clue(&mut self, clue: Clue) -> &mut ClueFace {
        &mut self.clues[clue.number(self.puzzle.size())]
    }

    fn is_lit(&self, cell: Cell) -> bool {
        let size = self.puzzle.size();
        self.cells[cell].lit || self.lit_lines.iter().any(|line| line.contains(cell, size))
    }
}
