//! Cells, lines and clues. They count from 0 here and print counted from 1.

use std::fmt;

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
    /// Its clues look down the columns.
    Top,
    /// Its clues look up the columns.
    Bottom,
    /// Its clues look along the rows to the right.
    Left,
    /// Its clues look along the rows to the left.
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

/// Cells that hold every height once. Prints as `r3`, `c2`, `d1` or `d2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Line {
    /// A row, from 0.
    Row(u8),
    /// A column, from 0.
    Column(u8),
    /// The diagonal from the top left.
    Diagonal,
    /// The diagonal from the top right.
    AntiDiagonal,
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

    pub(crate) fn line(self) -> Line {
        match self.side {
            Side::Top | Side::Bottom => Line::Column(self.index),
            Side::Left | Side::Right => Line::Row(self.index),
        }
    }

    pub(crate) fn facing(self) -> Self {
        Self { side: self.side.opposite(), ..self }
    }

    /// The cell `depth` cells in from the edge.
    pub(crate) fn cell(self, depth: u8, size: u8) -> Cell {
        let from_far_end = matches!(self.side, Side::Bottom | Side::Right);
        self.line().cell(if from_far_end { size - 1 - depth } else { depth }, size)
    }

    /// The cells that it looks along, the nearest first.
    pub(crate) fn cells(self, size: u8) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..size).map(move |depth| self.cell(depth, size))
    }
}

impl Line {
    pub(crate) fn cell(self, position: u8, size: u8) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, position),
            Self::Column(column) => Cell::new(position, column),
            Self::Diagonal => Cell::new(position, position),
            Self::AntiDiagonal => Cell::new(position, size - 1 - position),
        }
    }

    /// Left to right in a row, top to bottom in the others.
    pub(crate) fn cells(self, size: u8) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..size).map(move |position| self.cell(position, size))
    }

    pub(crate) fn contains(self, cell: Cell, size: u8) -> bool {
        match self {
            Self::Row(row) => cell.row == row,
            Self::Column(column) => cell.column == column,
            Self::Diagonal => cell.row == cell.column,
            Self::AntiDiagonal => cell.row + cell.column == size - 1,
        }
    }

    /// The places for clues at its start and at its end; a diagonal has none.
    pub(crate) fn ends(self) -> Option<[Clue; 2]> {
        let start = match self {
            Self::Row(row) => Clue::new(Side::Left, row),
            Self::Column(column) => Clue::new(Side::Top, column),
            Self::Diagonal | Self::AntiDiagonal => return None,
        };
        Some([start, start.facing()])
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", Line::Row(self.row), Line::Column(self.column))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.side.name(), u16::from(self.index) + 1)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(formatter, "r{}", u16::from(row) + 1),
            Self::Column(column) => write!(formatter, "c{}", u16::from(column) + 1),
            Self::Diagonal => formatter.write_str("d1"),
            Self::AntiDiagonal => formatter.write_str("d2"),
        }
    }
}
