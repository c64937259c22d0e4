//! A board as its columns, which is how blocks move.

use super::GravityBomb;

/// The rows in which each column's blocks start, the lowest block first.
pub(super) struct Piles {
    pub(super) rows: usize,
    columns: Vec<Vec<u16>>,
}

impl Piles {
    pub(super) fn of(board: &GravityBomb) -> Self {
        let pile = |column| board.pile(column).map(|row| row as u16).collect();
        Self { rows: board.rows(), columns: (0..board.columns()).map(pile).collect() }
    }

    /// The numbers of the board's columns and rows.
    pub(super) fn cells(&self) -> [usize; 2] {
        [self.columns.len(), self.rows]
    }

    pub(super) fn column(&self, column: usize) -> &[u16] {
        &self.columns[column]
    }

    /// For each block of a column but the lowest `skipped`: the row where it starts, and the row
    /// where it lands if those are gone.
    pub(super) fn falls(&self, column: usize, skipped: usize) -> impl Iterator<Item = (u16, u16)> {
        self.columns[column][skipped..].iter().copied().zip((0..self.rows as u16).rev())
    }
}

impl GravityBomb {
    pub(super) fn cells(&self) -> [usize; 2] {
        [self.columns(), self.rows()]
    }

    /// The rows of a column's blocks, from the bottom up.
    pub(super) fn pile(&self, column: usize) -> impl Iterator<Item = usize> {
        (0..self.rows()).rev().filter(move |&row| self.has_block(row, column))
    }

    pub(super) fn block_count(&self) -> usize {
        self.column_counts().iter().sum()
    }
}
