//! A puzzle's rules and clues, as the filters want them.
//!
//! Lines are numbered so that each eight make a bundle: rows from 0, columns from 16, and the
//! diagonals from 32. A set of candidates has 16 bits: bit 0 is the park if there are parks, and
//! the height 1 if there are none.

use super::super::{Cell, Side, Skyscrapers, Values};
use super::lanes::{LANES, Lanes, NONE};

pub(super) const MAX_SIZE: usize = Skyscrapers::MAX_SIZE as usize;
pub(super) const FIRST_COLUMN: usize = MAX_SIZE;
pub(super) const FIRST_DIAGONAL: usize = 2 * MAX_SIZE;
pub(super) const MAX_LINES: usize = FIRST_DIAGONAL + 2;
pub(super) const STRAIGHT_BUNDLES: usize = FIRST_DIAGONAL / LANES;

pub(super) struct Layout {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) sums: bool,
    /// For each bundle, what is read from the start of its lines and from their end; 0 is no clue.
    pub(super) clues: [[Lanes; 2]; STRAIGHT_BUNDLES],
    pub(super) all_lines: u64,
    pub(super) clued_lines: u64,
}

impl Layout {
    /// `None` if some clue is more than any line shows, or a sum is less.
    pub(super) fn new(puzzle: &Skyscrapers) -> Option<Self> {
        let (size, heights) = (puzzle.size(), puzzle.heights());
        let readable = puzzle.reading([heights])..=puzzle.reading(1..=heights);
        let (rows, diagonals) = ((1 << size) - 1, if puzzle.diagonals() { 0b11 } else { 0 });
        let mut layout = Self {
            size: size.into(),
            heights: heights.into(),
            sums: puzzle.sums(),
            clues: [[NONE; 2]; STRAIGHT_BUNDLES],
            all_lines: rows | rows << FIRST_COLUMN | diagonals << FIRST_DIAGONAL,
            clued_lines: 0,
        };
        let mut all_readable = true;
        puzzle.clues().for_each(|(clue, value)| {
            let (first, end) = match clue.side {
                Side::Left => (0, 0),
                Side::Right => (0, 1),
                Side::Top => (FIRST_COLUMN, 0),
                Side::Bottom => (FIRST_COLUMN, 1),
            };
            let line = first + usize::from(clue.index);
            layout.clues[line / LANES][end].as_mut_array()[line % LANES] = value;
            layout.clued_lines |= 1 << line;
            all_readable &= readable.contains(&value);
        });
        all_readable.then_some(layout)
    }

    pub(super) fn parks(&self) -> usize {
        self.size - self.heights
    }

    pub(super) fn has_diagonals(&self) -> bool {
        self.all_lines >> FIRST_DIAGONAL != 0
    }

    /// The value that bit 0 stands for.
    pub(super) fn least_value(&self) -> usize {
        usize::from(self.parks() == 0)
    }

    /// The park as a set of candidates, which is empty if there are no parks.
    pub(super) fn park(&self) -> u16 {
        u16::from(self.parks() > 0)
    }

    /// The set of candidates that has these values, as far as a cell can hold them.
    pub(super) fn pack(&self, values: Values) -> u16 {
        ((values.0 & ((2 << self.heights) - 1)) >> self.least_value()) as u16
    }

    /// Every height, as a set of candidates.
    pub(super) fn buildings(&self) -> u16 {
        self.pack(Values(!1))
    }

    /// What a visible building adds to a clue.
    pub(super) fn weight(&self, height: usize) -> usize {
        if self.sums { height } else { 1 }
    }

    /// What is read from the start and from the end of a row or column.
    pub(super) fn clues_of(&self, line: usize) -> [u16; 2] {
        self.clues[line / LANES].map(|clues| clues.as_array()[line % LANES])
    }

    pub(super) fn cell(&self, line: usize, place: usize) -> Cell {
        let (row, column) = match line {
            ..FIRST_COLUMN => (line, place),
            FIRST_COLUMN..FIRST_DIAGONAL => (place, line - FIRST_COLUMN),
            FIRST_DIAGONAL => (place, place),
            _ => (place, self.size - 1 - place),
        };
        Cell::new(row as u8, column as u8)
    }
}
