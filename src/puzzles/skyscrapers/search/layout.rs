//! A puzzle's lines and clues as flat tables.

use super::super::{Clue, Skyscrapers};

pub(super) const MAX_SIZE: usize = Skyscrapers::MAX_SIZE as usize;
pub(super) const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
pub(super) const MAX_LINES: usize = 2 * MAX_SIZE + 2;

/// The rule of one line.
#[derive(Clone, Copy, Default)]
pub(super) struct LineRule {
    pub(super) cells: [u8; MAX_SIZE],
    /// What is read from its start and from its end; 0 is no clue.
    pub(super) clues: [u8; 2],
}

/// Cells are numbered row after row, and lines in the order of `Skyscrapers::lines`.
pub(super) struct Layout {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) sums: bool,
    pub(super) lines: [LineRule; MAX_LINES],
    /// For each cell, the set of the lines through it.
    pub(super) through: [u64; MAX_CELLS],
    pub(super) all_lines: u64,
    pub(super) clued_lines: u64,
}

impl Layout {
    /// `None` if some clue is more than any line shows, or a sum is less.
    pub(super) fn new(puzzle: &Skyscrapers) -> Option<Self> {
        let (size, heights) = (puzzle.size(), puzzle.heights());
        let readable = puzzle.reading([heights])..=puzzle.reading(1..=heights);
        let clue = |place: Clue| match puzzle.clue(place) {
            Some(value) => readable.contains(&value).then_some(value as u8),
            None => Some(0),
        };
        let mut layout = Self {
            size: size.into(),
            heights: heights.into(),
            sums: puzzle.sums(),
            lines: [LineRule::default(); MAX_LINES],
            through: [0; MAX_CELLS],
            all_lines: 0,
            clued_lines: 0,
        };
        for (number, line) in puzzle.lines().enumerate() {
            let rule = &mut layout.lines[number];
            for (slot, cell) in rule.cells.iter_mut().zip(line.cells(size)) {
                *slot = cell.index(size) as u8;
                layout.through[cell.index(size)] |= 1 << number;
            }
            if let Some([start, end]) = line.ends() {
                rule.clues = [clue(start)?, clue(end)?];
            }
            layout.all_lines |= 1 << number;
            layout.clued_lines |= u64::from(rule.clues != [0, 0]) << number;
        }
        Some(layout)
    }

    pub(super) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub(super) fn parks(&self) -> usize {
        self.size - self.heights
    }

    /// Every height, as a set of candidates.
    pub(super) fn buildings(&self) -> u32 {
        (2 << self.heights) - 2
    }

    /// What a visible building adds to a clue.
    pub(super) fn weight(&self, height: usize) -> usize {
        if self.sums { height } else { 1 }
    }
}
