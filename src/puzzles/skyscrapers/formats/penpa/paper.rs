//! How Penpa+ numbers the points of its squared paper, and turns it.

use super::super::drawing::Point;

/// The rows and columns of cells that lie hidden on each side of the drawing.
pub(super) const HIDDEN: i32 = 2;

/// Where each kind of point lies from the centre of its cell: the centre, the lower right corner,
/// the lower side and the right side. All points of one kind are numbered before the next kind's.
const KINDS: [Point; 4] = [[0, 0], [1, 1], [1, 0], [0, 1]];

pub(super) struct Paper {
    /// The numbers of rows and columns of cells, with the hidden ones.
    pub(super) rows: i32,
    pub(super) columns: i32,
    /// How far the drawing is shown turned clockwise.
    pub(super) quarter_turns: i32,
    /// For rows and for columns, −1 if the turned drawing is shown mirrored, and else 1.
    pub(super) mirror: [i32; 2],
}

impl Paper {
    /// The number of a point of the paper as it is stored.
    pub(super) fn index(&self, [row, column]: Point) -> i32 {
        let offset = [(row + 1) % 2, (column + 1) % 2];
        let kind = KINDS.iter().take_while(|&&kind| kind != offset).count() as i32;
        (kind * self.rows + (row - 1) / 2) * self.columns + (column - 1) / 2
    }

    /// Where the point with this number is shown. A point inside a cell, where small digits stand,
    /// gives the cell's centre.
    pub(super) fn point(&self, index: u32) -> Point {
        let cells = (self.rows * self.columns) as u32;
        let (cell, [down, right]) = match KINDS.get((index / cells) as usize) {
            Some(&kind) => (index % cells, kind),
            None => (index / 4 % cells, KINDS[0]),
        };
        let (row, column) = (cell as i32 / self.columns, cell as i32 % self.columns);
        self.shown([2 * row + 1 + down, 2 * column + 1 + right])
    }

    /// A point or a direction as it is shown.
    pub(super) fn shown(&self, stored: Point) -> Point {
        let [row, column] = (0..self.quarter_turns).fold(stored, |[row, column], _| [column, -row]);
        [row * self.mirror[0], column * self.mirror[1]]
    }
}
