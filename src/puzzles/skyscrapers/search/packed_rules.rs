//! A puzzle's rules and clues, as the filters want them.
//!
//! Lines are numbered so that each eight make a bundle: rows from 0, columns from 16, and the
//! further houses from 32. A set of candidates has 16 bits: bit 0 is the park if there are parks, and
//! the height 1 if there are none.

use super::lanes::{LANES, Lanes, NONE};
use crate::skyscrapers::model::{
    Cell, FurtherHouse, House, Inequality, Measure, Skyscrapers, Values,
};

pub(super) const FIRST_COLUMN: usize = House::FIRST_COLUMN;
pub(super) const FIRST_FURTHER: usize = House::FIRST_FURTHER;
pub(super) const ROW_BUNDLES: usize = FIRST_COLUMN / LANES;
pub(super) const STRAIGHT_BUNDLES: usize = FIRST_FURTHER / LANES;

pub(super) struct PackedRules<'a> {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) measure: Measure,
    /// The further houses, which are the lines from `FIRST_FURTHER` on.
    pub(super) further: &'a [FurtherHouse],
    pub(super) signs: &'a [Inequality],
    /// For each bundle, the clues at the start of its lines and at their end; 0 is no clue.
    pub(super) clues: [[Lanes; 2]; STRAIGHT_BUNDLES],
    pub(super) all_lines: u64,
    pub(super) clued_lines: u64,
}

impl<'a> PackedRules<'a> {
    /// Packs the puzzle's rules. `None` if some clue is larger than any line can read, or a sum is
    /// smaller.
    pub(super) fn new(puzzle: &'a Skyscrapers) -> Option<Self> {
        let ruleset = puzzle.ruleset();
        let (readable, further) = (ruleset.readings(), ruleset.further_houses());
        let rows = (1 << puzzle.size()) - 1;
        let mut rules = Self {
            size: puzzle.size().into(),
            heights: puzzle.heights().into(),
            measure: ruleset.measure(),
            further,
            signs: ruleset.inequalities(),
            clues: [[NONE; 2]; STRAIGHT_BUNDLES],
            all_lines: rows | rows << FIRST_COLUMN | ((1 << further.len()) - 1) << FIRST_FURTHER,
            clued_lines: 0,
        };
        let mut all_readable = true;
        puzzle.clues().for_each(|(clue, value)| {
            let line = clue.house().number();
            let end = usize::from(clue.side.is_end());
            rules.clues[line / LANES][end].as_mut_array()[line % LANES] = value;
            rules.clued_lines |= 1 << line;
            all_readable &= readable.contains(&value);
        });
        all_readable.then_some(rules)
    }

    pub(super) fn parks(&self) -> usize {
        self.size - self.heights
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
        ((values.bits() & ((2 << self.heights) - 1)) >> self.least_value()) as u16
    }

    /// Every height, as a set of candidates.
    pub(super) fn buildings(&self) -> u16 {
        self.pack(Values::above(0))
    }

    /// Candidates as partners in a matching, where each park of a line is a partner of its own.
    pub(super) fn with_each_park(&self, values: u16) -> u16 {
        let parks = self.parks();
        if parks <= 1 {
            values
        } else {
            (values >> 1 << parks) | ((values & 1) * ((1 << parks) - 1))
        }
    }

    pub(super) fn with_one_park(&self, partners: u16) -> u16 {
        let parks = self.parks();
        if parks <= 1 { partners } else { (partners >> parks << 1) | partners & 1 }
    }

    /// The clues at the start and at the end of a row or column; 0 is no clue.
    pub(super) fn clues_of(&self, line: usize) -> [u16; 2] {
        self.clues[line / LANES].map(|clues| clues.as_array()[line % LANES])
    }

    pub(super) fn cell(&self, line: usize, place: usize) -> Cell {
        let (row, column) = match line {
            ..FIRST_COLUMN => (line, place),
            FIRST_COLUMN..FIRST_FURTHER => (place, line - FIRST_COLUMN),
            _ => return self.further[line - FIRST_FURTHER].cells[place],
        };
        Cell::new(row as u8, column as u8)
    }
}
