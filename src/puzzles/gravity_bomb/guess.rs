//! Play: the player's prediction of how the board will end.
//!
//! A column takes a slot of the sheet for every 32 rows, with a bit for each row. Two more slots
//! after those are the drill's.

use super::GravityBomb;
use crate::engine::{Message, PlayerSheet, msg};

const ROWS_IN_SLOT: usize = u32::BITS as usize;

pub(super) fn drill_slots(board: &GravityBomb) -> [usize; 2] {
    let painted = board.columns() * board.rows().div_ceil(ROWS_IN_SLOT);
    [painted, painted + 1]
}

pub(super) fn slots(board: &GravityBomb) -> usize {
    drill_slots(board)[1] + 1
}

#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub(super) board: &'a GravityBomb,
    pub(super) sheet: &'a PlayerSheet,
}

/// A cell in which a guess is wrong, and the step of a run that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub(super) step: usize,
    /// The cell's column and row.
    pub(super) cell: [usize; 2],
    pub(super) painted: bool,
}

impl Mistake {
    /// What is wrong, with rows and columns counted from `first_number`.
    pub(super) fn sentence(self, first_number: usize) -> Message {
        let [column, row] = self.cell.map(|index| index + first_number);
        msg!("bomb-mistake", row = row, column = column, painted = self.painted)
    }
}

impl Guess<'_> {
    fn slot(&self, [column, row]: [usize; 2]) -> (usize, u32) {
        let slot = column * self.board.rows().div_ceil(ROWS_IN_SLOT) + row / ROWS_IN_SLOT;
        (slot, 1 << (row % ROWS_IN_SLOT))
    }

    pub(super) fn is_painted(&self, cell: [usize; 2]) -> bool {
        let (slot, bit) = self.slot(cell);
        self.sheet.get(slot) & bit != 0
    }

    /// The writes that paint or wipe these cells.
    pub(super) fn painting(&self, cells: &[[usize; 2]], painted: bool) -> Vec<(usize, u32)> {
        let mut writes = std::collections::BTreeMap::new();
        for (slot, bit) in cells.iter().map(|&cell| self.slot(cell)) {
            let bits = writes.entry(slot).or_insert_with(|| self.sheet.get(slot));
            *bits = if painted { *bits | bit } else { *bits & !bit };
        }
        writes.into_iter().collect()
    }

    /// The painted rows of a column, from the top.
    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = usize> {
        let slots = self.slot([column, 0]).0..self.slot([column + 1, 0]).0;
        let first = slots.start;
        let rows = self.sheet.written(slots).flat_map(move |(slot, bits)| {
            let set = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            let set = set.take_while(|&bits| bits != 0);
            set.map(move |bits| (slot - first) * ROWS_IN_SLOT + bits.trailing_zeros() as usize)
        });
        rows.filter(|&row| row < self.board.rows())
    }

    /// Each cell that differs from the end, and whether it is painted: column by column, upwards.
    pub(super) fn differences(
        &self,
        end: &GravityBomb,
    ) -> impl Iterator<Item = ([usize; 2], bool)> {
        (0..end.columns()).flat_map(move |column| {
            let mut painted = vec![false; end.rows()];
            self.column(column).for_each(|row| painted[row] = true);
            let cells = painted.into_iter().enumerate().rev();
            let wrong = cells.filter(move |&(row, painted)| painted != end.has_block(row, column));
            wrong.map(move |(row, painted)| ([column, row], painted))
        })
    }

    /// The columns in which it differs from the end.
    pub(super) fn wrong_columns(&self, end: &GravityBomb) -> Vec<usize> {
        let mut columns = Vec::from_iter(self.differences(end).map(|([column, _], _)| column));
        columns.dedup();
        columns
    }
}
