//! The puzzle as it is set, and what its rules mean.

use super::{Cell, Clue, Grid, Line, Solution, Values};
use crate::engine::{Problem, msg};

/// The value of a cell with no building.
pub const PARK: u8 = 0;

/// A Skyscrapers puzzle. It is always well formed, but may have no solution or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skyscrapers {
    heights: u8,
    /// In the order of `Clue::all`; 0 is no clue.
    clues: Vec<u16>,
    givens: Grid<Option<u8>>,
    diagonals: bool,
    sums: bool,
}

impl Skyscrapers {
    /// The largest size.
    pub const MAX_SIZE: u8 = 16;

    /// An empty puzzle with buildings of heights `1..=heights`; the rest of each line is parks.
    ///
    /// # Errors
    /// Unless `1 <= heights <= size <= 16`.
    pub fn new(size: usize, heights: usize) -> Result<Self, Problem> {
        if !(1..=usize::from(Self::MAX_SIZE)).contains(&size) {
            return Err(msg!("sky-bad-size", size = size, most = Self::MAX_SIZE).into());
        }
        if !(1..=size).contains(&heights) {
            return Err(msg!("sky-bad-heights", heights = heights, size = size).into());
        }
        Ok(Self {
            heights: heights as u8,
            clues: vec![0; 4 * size],
            givens: Grid::from_fn(size as u8, |_| None),
            diagonals: false,
            sums: false,
        })
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> u8 {
        self.givens.size()
    }

    /// The height of the tallest building.
    pub fn heights(&self) -> u8 {
        self.heights
    }

    /// The number of parks in each line.
    pub fn parks(&self) -> u8 {
        self.size() - self.heights
    }

    /// Whether both main diagonals also hold every height once.
    pub fn diagonals(&self) -> bool {
        self.diagonals
    }

    /// Whether a clue is the sum of the visible heights, not their count.
    pub fn sums(&self) -> bool {
        self.sums
    }

    /// The clue at this place, if there is one.
    pub fn clue(&self, clue: Clue) -> Option<u16> {
        let value = (clue.index < self.size()).then(|| self.clues[clue.number(self.size())]);
        value.filter(|&value| value != 0)
    }

    /// The height or [`PARK`] given in this cell, if any.
    pub fn given(&self, cell: Cell) -> Option<u8> {
        self.has_cell(cell).then(|| self.givens[cell]).flatten()
    }

    /// Switches the rule for diagonals.
    pub fn set_diagonals(&mut self, diagonals: bool) {
        self.diagonals = diagonals;
    }

    /// Switches between counts and sums, leaving the clues' numbers as they are.
    pub fn set_sums(&mut self, sums: bool) {
        self.sums = sums;
    }

    /// Sets a clue, or removes it with 0. A clue that no line can meet is allowed.
    ///
    /// # Errors
    /// If the place is outside the grid.
    pub fn set_clue(&mut self, clue: Clue, value: u16) -> Result<(), Problem> {
        let size = self.size();
        if clue.index >= size {
            return Err(msg!("sky-outside", place = clue.to_string(), size = size).into());
        }
        self.clues[clue.number(size)] = value;
        Ok(())
    }

    /// Gives a height or a [`PARK`], or clears the cell. A park where there are none is allowed.
    ///
    /// # Errors
    /// If the cell is outside the grid, or the height is above the tallest.
    pub fn set_given(&mut self, cell: Cell, value: Option<u8>) -> Result<(), Problem> {
        if !self.has_cell(cell) {
            return Err(msg!("sky-outside", place = cell.to_string(), size = self.size()).into());
        }
        if let Some(height) = value.filter(|&height| height > self.heights) {
            let place = cell.to_string();
            let cause = msg!("sky-too-tall", place = place, height = height, most = self.heights);
            return Err(cause.into());
        }
        self.givens[cell] = value;
        Ok(())
    }

    fn has_cell(&self, cell: Cell) -> bool {
        cell.row.max(cell.column) < self.size()
    }

    /// Everything that a cell can hold.
    pub(crate) fn values(&self) -> Values {
        Values::between(u8::from(self.parks() == 0)..=self.heights)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The rows, then the columns, then the diagonals if they count.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        let diagonals = self.diagonals.then_some([Line::Diagonal, Line::AntiDiagonal]);
        let straight = (0..self.size()).map(Line::Row).chain((0..self.size()).map(Line::Column));
        straight.chain(diagonals.into_iter().flatten())
    }

    pub(crate) fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> + Clone + use<> {
        let (size, count) = (self.size(), if self.diagonals { 4 } else { 2 });
        [Line::Row(cell.row), Line::Column(cell.column), Line::Diagonal, Line::AntiDiagonal]
            .into_iter()
            .take(count)
            .filter(move |line| line.contains(cell, size))
    }

    /// The clues that are present.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (Clue, u16)> + Clone {
        Clue::all(self.size()).zip(self.clues.iter().copied()).filter(|&(_, value)| value != 0)
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        self.cells().filter_map(|cell| Some((cell, self.givens[cell]?)))
    }

    /// What a clue reads along these values, the nearest first: a count or a sum.
    pub(crate) fn reading(&self, values: impl IntoIterator<Item = u8>) -> u16 {
        let weight = |height: u8| if self.sums { u16::from(height) } else { 1 };
        visible(values).flatten().map(weight).sum()
    }

    pub(crate) fn is_solved_by(&self, grid: &Solution) -> bool {
        let size = self.size();
        let is_whole = |line: Line| {
            let heights = line.cells(size).map(|cell| grid[cell]).filter(|&value| value != PARK);
            heights.clone().count() == usize::from(self.heights)
                && heights.collect::<Values>() == Values::between(1..=self.heights)
        };
        let reads = |clue: Clue| self.reading(clue.cells(size).map(|cell| grid[cell]));
        grid.size() == size
            && self.lines().all(is_whole)
            && self.givens().all(|(cell, value)| grid[cell] == value)
            && self.clues().all(|(clue, value)| reads(clue) == value)
    }
}

/// For each value, the nearest first: its height if it is a building that can be seen.
pub(crate) fn visible(values: impl IntoIterator<Item = u8>) -> impl Iterator<Item = Option<u8>> {
    values.into_iter().scan(PARK, |tallest, value| {
        let seen = value > *tallest;
        *tallest = value.max(*tallest);
        Some(seen.then_some(value))
    })
}
