//! A square with a value in each cell.

use std::ops::{Index, IndexMut};

use super::Cell;

/// A value for each cell, indexed by [`Cell`].
///
/// As with a slice, an index outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: u8,
    cells: Vec<T>,
}

/// A finished grid: a height, or [`PARK`](super::PARK), in each cell.
pub type Solution = Grid<u8>;

impl<T> Grid<T> {
    pub(crate) fn from_fn(size: u8, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, cells: Cell::all(size).map(value).collect() }
    }

    /// The number of rows, which is also the number of columns.
    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size))
    }

    /// The value in this cell, or `None` if the cell is outside the grid.
    pub(crate) fn get(&self, cell: Cell) -> Option<&T> {
        cell.is_within(self.size).then(|| &self[cell])
    }

    #[track_caller]
    fn slot(&self, cell: Cell) -> usize {
        assert!(cell.is_within(self.size), "{cell} is outside the {0}×{0} grid", self.size);
        cell.index(self.size)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.cells[self.slot(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let slot = self.slot(cell);
        &mut self.cells[slot]
    }
}
