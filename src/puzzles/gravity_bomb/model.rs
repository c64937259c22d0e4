//! The model of the puzzle: a board of blocks.

use crate::engine::{Problem, problem};

/// An upright board of blocks and empty cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GravityBomb {
    columns: usize,
    /// Whether each cell has a block, row after row from the top.
    blocks: Vec<bool>,
}

impl GravityBomb {
    /// The most rows, and the most columns.
    pub(crate) const MAX_SIDE: usize = 1000;

    /// Reads rows of `X` (a block) and `.` (empty), the top row first.
    ///
    /// # Errors
    /// If the rows differ in length, hold another character, or are not 1 to 1,000 each way.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        let columns = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut board = Self::empty(rows.len(), columns)?;
        for (row, text) in rows.iter().enumerate() {
            let found = text.as_ref().chars().count();
            if found != columns {
                let cause = problem!(
                    InvalidPuzzle,
                    "bomb-ragged",
                    row = row + 1,
                    found = found,
                    expected = columns
                );
                return Err(cause);
            }
            for (column, symbol) in text.as_ref().chars().enumerate() {
                if !matches!(symbol, 'X' | '.') {
                    let (row, column, symbol) = (row + 1, column + 1, symbol.to_string());
                    let cause = problem!(
                        InvalidPuzzle,
                        "bomb-bad-cell",
                        row = row,
                        column = column,
                        symbol = symbol
                    );
                    return Err(cause);
                }
                board.set_block(row, column, symbol == 'X');
            }
        }
        Ok(board)
    }

    /// The rows as [`GravityBomb::from_rows`] reads them.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |&block: &bool| if block { 'X' } else { '.' };
        self.blocks.chunks(self.columns).map(|row| row.iter().map(symbol).collect()).collect()
    }

    pub(crate) fn empty(rows: usize, columns: usize) -> Result<Self, Problem> {
        if [rows, columns].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            let cause = problem!(
                InvalidPuzzle,
                "bomb-bad-size",
                rows = rows,
                columns = columns,
                most = Self::MAX_SIDE
            );
            return Err(cause);
        }
        Ok(Self { columns, blocks: vec![false; rows * columns] })
    }

    pub(crate) fn rows(&self) -> usize {
        self.blocks.len() / self.columns
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn row(&self, row: usize) -> &[bool] {
        &self.blocks[row * self.columns..][..self.columns]
    }

    pub(crate) fn has_block(&self, row: usize, column: usize) -> bool {
        self.blocks[row * self.columns + column]
    }

    pub(crate) fn set_block(&mut self, row: usize, column: usize, block: bool) {
        self.blocks[row * self.columns + column] = block;
    }
}
