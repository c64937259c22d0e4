//! A board as its columns, which is how blocks move.

use super::GravityBomb;
use super::fall::Block;

/// The rows in which each column's blocks start, the lowest block first.
pub(super) struct Piles {
    pub(super) rows: usize,
    /// The most rows by which a block falls when the bomb goes off.
    pub(super) furthest_fall: usize,
    columns: Vec<Vec<u16>>,
}

impl Piles {
    pub(super) fn of(board: &GravityBomb) -> Self {
        let pile = |column| board.pile(column).map(|row| row as u16).collect();
        let (rows, columns) = (board.rows(), Vec::from_iter((0..board.columns()).map(pile)));
        let fall_of_top = |pile: &Vec<u16>| Some(rows - pile.len() - usize::from(*pile.last()?));
        Self {
            rows,
            furthest_fall: columns.iter().filter_map(fall_of_top).max().unwrap_or(0),
            columns,
        }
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

    /// A column's blocks as they fall when the bomb goes off.
    pub(super) fn first_fall(&self, column: usize) -> impl Iterator<Item = Block> {
        self.falls(column, 0).map(|(start, to)| Block { start, from: start, to })
    }

    /// What is left of a column once `gone` rows have vanished, as it falls its last `rows` rows.
    pub(super) fn sinking(
        &self,
        column: usize,
        gone: usize,
        rows: usize,
    ) -> impl Iterator<Item = Block> {
        self.falls(column, gone).map(move |(start, to)| Block { start, from: to - rows as u16, to })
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

    /// The window asks for this in every frame, so it adds in narrow numbers, many at a time.
    pub(super) fn block_count(&self) -> usize {
        let in_row = |row| self.row(row).iter().map(|&block| u16::from(block)).sum::<u16>();
        (0..self.rows()).map(|row| usize::from(in_row(row))).sum()
    }
}
