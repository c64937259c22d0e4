//! Where a number can stand: in a cell, or as a clue.

use std::fmt;

use super::{Cell, Clue, Side, Skyscrapers};

/// A place where a number can stand: a clue's place or a cell. Prints as `top2` or `r3c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Site {
    Clue(Clue),
    Cell(Cell),
}

impl Site {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    /// The site at this row and column, counted from 0 with the ring of clues around the grid
    /// included. `None` in a corner.
    pub(crate) fn in_frame(row: usize, column: usize, size: u8) -> Option<Self> {
        let inner = |at: usize| (1..=usize::from(size)).contains(&at).then(|| at as u8 - 1);
        let clue = |side, index| Some(Self::Clue(Clue::new(side, index)));
        match (inner(row), inner(column)) {
            (Some(row), Some(column)) => Some(Self::Cell(Cell::new(row, column))),
            (None, Some(index)) => clue(if row == 0 { Side::Top } else { Side::Bottom }, index),
            (Some(index), None) => clue(if column == 0 { Side::Left } else { Side::Right }, index),
            (None, None) => None,
        }
    }

    /// The row and column at which [`Site::in_frame`] finds it.
    pub(crate) fn place_in_frame(self, size: u8) -> (usize, usize) {
        let (row, column) = match self {
            Self::Cell(Cell { row, column }) => (row + 1, column + 1),
            Self::Clue(Clue { side: Side::Top, index }) => (0, index + 1),
            Self::Clue(Clue { side: Side::Bottom, index }) => (size + 1, index + 1),
            Self::Clue(Clue { side: Side::Left, index }) => (index + 1, 0),
            Self::Clue(Clue { side: Side::Right, index }) => (index + 1, size + 1),
        };
        (row.into(), column.into())
    }

    /// Every place for a clue, then every cell.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        Clue::all(size).map(Self::Clue).chain(Cell::all(size).map(Self::Cell))
    }

    /// The site that prints as this name, whatever the size of the grid.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let clue = |side: Side| {
            let number: u8 = name.strip_prefix(side.name())?.parse().ok()?;
            Some(Self::Clue(Clue::new(side, number.checked_sub(1)?)))
        };
        Side::ALL.into_iter().find_map(clue).or(Cell::named(name).map(Self::Cell))
    }

    pub(crate) fn is_within(self, size: u8) -> bool {
        match self {
            Self::Clue(clue) => clue.index < size,
            Self::Cell(cell) => cell.is_within(size),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(clue) => clue.fmt(formatter),
            Self::Cell(cell) => cell.fmt(formatter),
        }
    }
}

impl Skyscrapers {
    /// The sites that hold a number.
    pub(crate) fn filled_sites(&self) -> impl Iterator<Item = Site> + Clone {
        Site::all(self.size()).filter(|&site| self.value_of(site).is_some())
    }

    /// The numbers that fit the site in some grid of this size.
    pub(crate) fn numbers_for(&self, site: Site) -> Vec<u16> {
        match site {
            Site::Clue(_) => self.ruleset().readings().collect(),
            Site::Cell(_) => self.values().iter().map(u16::from).collect(),
        }
    }
}
