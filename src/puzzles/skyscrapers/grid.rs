//! A square with a value in each cell.

use std::ops::{Index, IndexMut};

use super::Cell;

/// A value for each cell, indexed by [`Cell`].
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
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.index(self.size)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell.index(self.size)]
    }
}
