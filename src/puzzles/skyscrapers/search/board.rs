//! The candidates of every cell, kept twice: along the rows and along the columns.

use super::lanes::{LANES, Lanes, LineBundle, NONE, occupied};
use super::packed_rules::{FIRST_COLUMN, PackedRules, ROW_BUNDLES, STRAIGHT_BUNDLES};
use crate::skyscrapers::model::{Cell, Grid, MAX_SIZE, Skyscrapers, Solution, Values};

/// Every cell's candidates, packed by rows and again by columns. Places outside the grid have none.
#[derive(Clone)]
pub(super) struct PackedBoard {
    pub(super) bundles: [LineBundle; STRAIGHT_BUNDLES],
}

impl PackedBoard {
    pub(super) fn new(
        rules: &PackedRules,
        puzzle: &Skyscrapers,
        allowed: Option<&Grid<Values>>,
    ) -> Self {
        let mut board = Self { bundles: [[NONE; MAX_SIZE]; STRAIGHT_BUNDLES] };
        puzzle.cells().for_each(|cell| {
            let given = puzzle.given(cell).map_or(Values::ANY, Values::only);
            board.set(cell, rules.pack(allowed.map_or(given, |grid| grid[cell] & given)));
        });
        for &(cell, parity) in puzzle.ruleset().parities() {
            board.set(cell, board.get(cell) & rules.pack(parity.values()));
        }
        board
    }

    pub(super) fn get(&self, cell: Cell) -> u16 {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        self.bundles[row / LANES][column].as_array()[row % LANES]
    }

    /// Sets the cell's candidates, and returns its row and column as a set of lines.
    pub(super) fn set(&mut self, cell: Cell, values: u16) -> u64 {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        for (line, place) in [(row, column), (FIRST_COLUMN + column, row)] {
            self.bundles[line / LANES][place].as_mut_array()[line % LANES] = values;
        }
        1 << row | 1 << (FIRST_COLUMN + column)
    }

    /// Copies a bundle to those that cross it. Returns the crossing lines that changed.
    pub(super) fn spread(&mut self, bundle: usize, size: usize) -> u64 {
        let mut lines = 0;
        for half in 0..size.div_ceil(LANES) {
            let turned = Lanes::transpose(self.bundles[bundle].as_chunks().0[half]);
            let crossing = (!bundle & ROW_BUNDLES) + half;
            let old = &mut self.bundles[crossing].as_chunks_mut().0[bundle % ROW_BUNDLES];
            let changed = (0..LANES).fold(NONE, |all, place| all | (old[place] ^ turned[place]));
            lines |= occupied(changed) << (LANES * crossing);
            *old = turned;
        }
        lines
    }

    pub(super) fn candidates(&self, rules: &PackedRules) -> Grid<Values> {
        let unpacked = |cell| Values::from_bits(u32::from(self.get(cell)) << rules.least_value());
        Grid::from_fn(rules.size as u8, unpacked)
    }

    /// The grid, once every cell has one candidate.
    pub(super) fn solution(&self, rules: &PackedRules) -> Solution {
        let least = rules.least_value() as u8;
        Grid::from_fn(rules.size as u8, |cell| self.get(cell).trailing_zeros() as u8 + least)
    }
}
