//! Cells and clues. They count from 0 here and print counted from 1.

use std::fmt;

use super::bit_set::{BitSet, Member};

/// The most cells in a line.
pub(crate) const MAX_SIZE: usize = 16;

/// Places along one line, counted from 0.
pub(crate) type Places = BitSet<usize>;

/// A place in the grid. Prints as `r3c2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the top, from 0.
    pub row: u8,
    /// From the left, from 0.
    pub column: u8,
}

/// An edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The top edge, whose clues look down the columns.
    Top,
    /// The bottom edge, whose clues look up the columns.
    Bottom,
    /// The left edge, whose clues look along the rows to the right.
    Left,
    /// The right edge, whose clues look along the rows to the left.
    Right,
}

/// A place for a clue. Prints as `top2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Clue {
    /// The edge that it stands on.
    pub side: Side,
    /// Its row or column, from 0.
    pub index: u8,
}

impl Cell {
    /// The cell at this row and column, both from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Every cell of a grid of this size, row after row.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    /// The cell that prints as this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        Some(Self::new(index(row)?, index(column)?))
    }

    /// The cell `right` columns to the right and `down` rows down, if that is inside the grid.
    pub(crate) fn shifted(self, [right, down]: [i8; 2], size: u8) -> Option<Self> {
        let (row, column) =
            (self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        Some(Self { row, column }).filter(|cell| cell.is_within(size))
    }

    /// The cells that share a side with it.
    pub(crate) fn beside(self, size: u8) -> impl Iterator<Item = Self> + Clone {
        [[0, -1], [-1, 0], [1, 0], [0, 1]]
            .into_iter()
            .filter_map(move |step| self.shifted(step, size))
    }

    pub(crate) fn is_within(self, size: u8) -> bool {
        self.row.max(self.column) < size
    }

    /// Its number when cells are counted row after row.
    pub(crate) fn index(self, size: u8) -> usize {
        usize::from(self.row) * usize::from(size) + usize::from(self.column)
    }
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The name in files and in JSON.
    pub(crate) fn name(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }

    /// Whether its clues stand at the end of their lines: at the bottom or on the right.
    pub(crate) fn is_end(self) -> bool {
        matches!(self, Self::Bottom | Self::Right)
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl Clue {
    /// The place on this side for the row or column `index`, from 0.
    pub const fn new(side: Side, index: u8) -> Self {
        Self { side, index }
    }

    /// Every place for a clue: top, bottom, left, right.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        Side::ALL.into_iter().flat_map(move |side| (0..size).map(move |index| Self { side, index }))
    }

    /// Its number in the order of [`Clue::all`].
    pub(crate) fn number(self, size: u8) -> usize {
        self.side as usize * usize::from(size) + usize::from(self.index)
    }

    pub(crate) fn facing(self) -> Self {
        Self { side: self.side.opposite(), ..self }
    }

    /// The cell `depth` cells in from the edge.
    pub(crate) fn cell(self, depth: u8, size: u8) -> Cell {
        let along = if self.side.is_end() { size - 1 - depth } else { depth };
        match self.side {
            Side::Top | Side::Bottom => Cell::new(along, self.index),
            Side::Left | Side::Right => Cell::new(self.index, along),
        }
    }

    /// The cells that it looks along, the nearest first.
    pub(crate) fn cells(self, size: u8) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..size).map(move |depth| self.cell(depth, size))
    }
}

impl Member for usize {
    type Word = u32;

    fn bit(self) -> usize {
        self
    }

    fn at_bit(bit: usize) -> Self {
        bit
    }
}

impl Places {
    /// The places from 0 up to `place`, which is not included.
    pub(crate) fn before(place: usize) -> Self {
        Self::from_bits((1 << place) - 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.side.name(), u16::from(self.index) + 1)
    }
}
