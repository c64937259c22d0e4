//! New boards from old ones, and from a seed.

use super::GravityBomb;
use crate::contract::Resizable;
use crate::engine::Random;

impl Resizable for GravityBomb {
    fn resized_like(&self, frame: &Self) -> Self {
        self.resized(frame.rows(), frame.columns())
    }

    fn regaining(&self, mut resized: Self, earlier: &Self) -> Self {
        let rows = (0..earlier.rows()).rev().zip((0..resized.rows()).rev());
        for (above_floor, (from, to)) in rows.enumerate() {
            let first_cut = if above_floor < self.rows() { self.columns() } else { 0 };
            for column in first_cut..earlier.columns().min(resized.columns()) {
                resized.set_block(to, column, earlier.has_block(from, column));
            }
        }
        resized
    }
}

impl GravityBomb {
    /// An empty board of the nearest size that is allowed.
    fn blank(rows: usize, columns: usize) -> Self {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, Self::MAX_SIDE));
        Self::empty(rows, columns).expect("the sides are within the limits")
    }

    /// The board at another size, keeping what fits from the floor and the left wall.
    pub(super) fn resized(&self, rows: usize, columns: usize) -> Self {
        let mut board = Self::blank(rows, columns);
        for (from, to) in (0..self.rows()).rev().zip((0..board.rows()).rev()) {
            for column in 0..self.columns().min(board.columns()) {
                board.set_block(to, column, self.has_block(from, column));
            }
        }
        board
    }

    /// A board of this size on which each cell holds a block with the given chance.
    pub(super) fn filled(&self, percent: usize, random: &mut Random) -> Self {
        let mut board = self.clone();
        for row in 0..self.rows() {
            for column in 0..self.columns() {
                board.set_block(row, column, random.percent(percent));
            }
        }
        board
    }

    /// A puzzle in which rows vanish and, where the size allows, blocks fall and some are left.
    pub(crate) fn generate(rows: usize, columns: usize, seed: u64) -> Self {
        let (mut board, mut random) = (Self::blank(rows, columns), Random::new(seed));
        let [columns, rows] = board.cells();
        let least = (rows / 6).max(1) + random.below(rows / 4 + 1);
        let spare = (rows / 2).min(rows - least);
        let mut counts: Vec<usize> =
            (0..columns).map(|_| least + random.below(spare + 1)).collect();
        counts[columns - 1] = least + spare;
        counts[0] = least;
        random.shuffle(&mut counts);
        for (column, count) in counts.into_iter().enumerate() {
            let mut cells: Vec<bool> = (0..rows).map(|row| row < count).collect();
            random.shuffle(&mut cells);
            if count == least && cells[rows - 1] {
                // A gap in the bottom row, so that no row is ready to vanish before the fall.
                let gap = cells.iter().position(|&block| !block).unwrap_or(0);
                cells.swap(gap, rows - 1);
            }
            for (row, block) in cells.into_iter().enumerate() {
                board.set_block(row, column, block);
            }
        }
        board
    }
}
