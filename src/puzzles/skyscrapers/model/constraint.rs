//! A clue or a given, as one thing that a setter can add or take away.

use std::fmt;

use super::{Cell, Clue, Side, Skyscrapers, Solution};

/// Something that a setter states about the solution, named by its place. Prints as `top2` or `r3c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Constraint {
    /// The clue at this place.
    Clue(Clue),
    /// The value given in this cell.
    Given(Cell),
}

impl Constraint {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Given(cell) = self { Some(cell) } else { None }
    }

    /// What stands at this place of a grid in its frame; nothing in a corner.
    pub(crate) fn in_frame(row: usize, column: usize, size: u8) -> Option<Self> {
        let inner = |at: usize| (1..=usize::from(size)).contains(&at).then(|| at as u8 - 1);
        let clue = |side, index| Some(Self::Clue(Clue::new(side, index)));
        match (inner(row), inner(column)) {
            (Some(row), Some(column)) => Some(Self::Given(Cell::new(row, column))),
            (None, Some(index)) => clue(if row == 0 { Side::Top } else { Side::Bottom }, index),
            (Some(index), None) => clue(if column == 0 { Side::Left } else { Side::Right }, index),
            (None, None) => None,
        }
    }

    /// The row and column at which [`Constraint::in_frame`] finds it.
    pub(crate) fn place_in_frame(self, size: u8) -> (usize, usize) {
        let (row, column) = match self {
            Self::Given(Cell { row, column }) => (row + 1, column + 1),
            Self::Clue(Clue { side: Side::Top, index }) => (0, index + 1),
            Self::Clue(Clue { side: Side::Bottom, index }) => (size + 1, index + 1),
            Self::Clue(Clue { side: Side::Left, index }) => (index + 1, 0),
            Self::Clue(Clue { side: Side::Right, index }) => (index + 1, size + 1),
        };
        (row.into(), column.into())
    }

    /// Every place for a clue, then every cell.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        Clue::all(size).map(Self::Clue).chain(Cell::all(size).map(Self::Given))
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(clue) => clue.fmt(formatter),
            Self::Given(cell) => cell.fmt(formatter),
        }
    }
}

impl Skyscrapers {
    /// The clues that are present, then the givens.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = Constraint> + Clone {
        Constraint::all(self.size()).filter(|&constraint| self.value_of(constraint).is_some())
    }

    pub(crate) fn value_of(&self, constraint: Constraint) -> Option<u16> {
        match constraint {
            Constraint::Clue(clue) => self.clue(clue),
            Constraint::Given(cell) => self.given(cell).map(u16::from),
        }
    }

    /// What this constraint would say of that grid.
    pub(crate) fn read(&self, constraint: Constraint, grid: &Solution) -> u16 {
        match constraint {
            Constraint::Clue(clue) => self.reading(clue.cells(self.size()).map(|cell| grid[cell])),
            Constraint::Given(cell) => grid[cell].into(),
        }
    }

    /// Sets or removes a constraint. One that does not fit the grid is left out.
    pub(crate) fn put(&mut self, constraint: Constraint, value: Option<u16>) {
        let _misfit = match constraint {
            Constraint::Clue(clue) => self.set_clue(clue, value.unwrap_or(0)),
            Constraint::Given(cell) => self.set_given(cell, value.map(|value| value as u8)),
        };
    }

    /// Adds the constraint that says the truth about this grid.
    pub(crate) fn reveal(&mut self, constraint: Constraint, grid: &Solution) {
        self.put(constraint, Some(self.read(constraint, grid)));
    }

    /// Every edge clue as it reads in this grid, which has the puzzle's size.
    pub(crate) fn with_clues_from(&self, grid: &Solution) -> Self {
        let mut clued = self.clone();
        Clue::all(self.size()).for_each(|clue| clued.reveal(Constraint::Clue(clue), grid));
        clued
    }

    pub(crate) fn without(&self, constraint: Constraint) -> Self {
        let mut rest = self.clone();
        rest.put(constraint, None);
        rest
    }
}
