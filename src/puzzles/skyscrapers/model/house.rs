//! The names of houses. Which cells a house has is for the puzzle's ruleset to say.

use std::fmt;

use super::bit_set::{BitSet, Member};
use super::geometry::{Clue, MAX_SIZE, Side};

/// Cells that hold every height once. Prints as `r3`, `c2`, `d1`, `d2` or `g4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum House {
    /// A row, from 0.
    Row(u8),
    /// A column, from 0.
    Column(u8),
    /// The diagonal from the top left.
    Diagonal,
    /// The diagonal from the top right.
    AntiDiagonal,
    /// A region, from 0.
    Region(u8),
}

pub(crate) type Houses = BitSet<House>;

impl House {
    /// The number of the first column. Houses are numbered the same at every size: the rows, the
    /// columns, then the further houses.
    pub(crate) const FIRST_COLUMN: usize = MAX_SIZE;
    pub(crate) const FIRST_FURTHER: usize = 2 * MAX_SIZE;
    const FIRST_REGION: usize = Self::FIRST_FURTHER + 2;
    pub(crate) const COUNT: usize = Self::FIRST_REGION + MAX_SIZE;

    pub(crate) fn number(self) -> usize {
        match self {
            Self::Row(row) => usize::from(row),
            Self::Column(column) => Self::FIRST_COLUMN + usize::from(column),
            Self::Diagonal => Self::FIRST_FURTHER,
            Self::AntiDiagonal => Self::FIRST_FURTHER + 1,
            Self::Region(region) => Self::FIRST_REGION + usize::from(region),
        }
    }

    pub(crate) fn numbered(number: usize) -> Self {
        match number {
            ..Self::FIRST_COLUMN => Self::Row(number as u8),
            Self::FIRST_COLUMN..Self::FIRST_FURTHER => {
                Self::Column((number - Self::FIRST_COLUMN) as u8)
            }
            Self::FIRST_FURTHER => Self::Diagonal,
            Self::FIRST_REGION.. => Self::Region((number - Self::FIRST_REGION) as u8),
            _ => Self::AntiDiagonal,
        }
    }

    /// The places for clues at its start and at its end. Only a row or a column has them.
    pub(crate) fn ends(self) -> Option<[Clue; 2]> {
        let start = match self {
            Self::Row(row) => Clue::new(Side::Left, row),
            Self::Column(column) => Clue::new(Side::Top, column),
            _ => return None,
        };
        Some([start, start.facing()])
    }

    /// The edge of the grid that it runs along, if any.
    pub(crate) fn border(self, size: u8) -> Option<Side> {
        match self {
            Self::Row(0) => Some(Side::Top),
            Self::Column(0) => Some(Side::Left),
            Self::Row(row) if row == size - 1 => Some(Side::Bottom),
            Self::Column(column) if column == size - 1 => Some(Side::Right),
            _ => None,
        }
    }
}

impl Clue {
    /// The row or column that it looks along.
    pub(crate) fn house(self) -> House {
        match self.side {
            Side::Top | Side::Bottom => House::Column(self.index),
            Side::Left | Side::Right => House::Row(self.index),
        }
    }
}

impl Member for House {
    type Word = u64;

    fn bit(self) -> usize {
        self.number()
    }

    fn at_bit(bit: usize) -> Self {
        Self::numbered(bit)
    }
}

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(formatter, "r{}", u16::from(row) + 1),
            Self::Column(column) => write!(formatter, "c{}", u16::from(column) + 1),
            Self::Diagonal => formatter.write_str("d1"),
            Self::AntiDiagonal => formatter.write_str("d2"),
            Self::Region(region) => write!(formatter, "g{}", u16::from(region) + 1),
        }
    }
}
