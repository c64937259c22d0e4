//! The answer, by counting.
//!
//! A block never leaves its column, so after the fall a column is a pile as high as its count. The
//! full rows are those that the lowest pile reaches, and each takes one block from every column.

use super::GravityBomb;

impl GravityBomb {
    /// The board once nothing moves any more, in time linear in its area.
    ///
    /// ```
    /// # use gridfall::gravity_bomb::GravityBomb;
    /// let board = GravityBomb::from_rows(&["..X", "X.X", ".X."])?;
    /// assert_eq!(board.solve().to_rows(), ["...", "...", "..X"]);
    /// # Ok::<(), gridfall::Problem>(())
    /// ```
    pub fn solve(&self) -> GravityBomb {
        let counts = self.column_counts();
        let least = counts.iter().copied().min().unwrap_or(0);
        self.stacked(|column| counts[column] - least)
    }

    /// How many blocks each column holds.
    pub(super) fn column_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.columns()];
        for row in 0..self.rows() {
            for (count, &block) in counts.iter_mut().zip(self.row(row)) {
                *count += usize::from(block);
            }
        }
        counts
    }

    /// A board of this size whose columns are piles of the given heights.
    pub(super) fn stacked(&self, height: impl Fn(usize) -> usize) -> Self {
        let mut board = self.clone();
        for row in 0..self.rows() {
            for column in 0..self.columns() {
                board.set_block(row, column, self.rows() - row <= height(column));
            }
        }
        board
    }
}
