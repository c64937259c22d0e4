//! The values that a cell can hold.

use std::ops::RangeInclusive;

use super::Cell;
use super::bit_set::{BitSet, Member};

/// The value of a cell with no building.
pub const PARK: u8 = 0;

/// How a cell's value is written on a board and in a file.
pub(crate) fn symbol_of(value: u8) -> String {
    if value == PARK { "P".to_owned() } else { value.to_string() }
}

/// How a cell's value is written on a board and in a file, with a dot for an unknown value.
pub(crate) fn symbol_or_dot(value: Option<u8>) -> String {
    value.map_or_else(|| ".".to_owned(), symbol_of)
}

/// A value in a cell.
pub(crate) type Candidate = (Cell, u8);

/// A set of cell values. Bit 0 is the park and bit `h` the height `h`.
pub(crate) type Values = BitSet<u8>;

impl Member for u8 {
    type Word = u32;

    fn bit(self) -> usize {
        self.into()
    }

    fn at_bit(bit: usize) -> Self {
        bit as u8
    }
}

impl Values {
    pub(crate) const PARK: Self = Self::from_bits(1);
    pub(crate) const ANY: Self = Self::from_bits(u32::MAX);

    pub(crate) fn between(range: RangeInclusive<u8>) -> Self {
        Self::from_bits(((2 << range.end()) - 1) & !((1 << range.start()) - 1))
    }

    /// The heights from 1 to `height`.
    pub(crate) fn up_to(height: usize) -> Self {
        Self::from_bits((2 << height.min(30)) - 2)
    }

    /// The heights taller than `height`.
    pub(crate) fn above(height: usize) -> Self {
        Self::ANY - Self::up_to(height) - Self::PARK
    }

    /// The lowest height, or 31 if there is none.
    pub(crate) fn lowest_height(self) -> usize {
        (self.bits() & !1 | 1 << 31).trailing_zeros() as usize
    }

    /// The tallest height, or 0 if there is none.
    pub(crate) fn tallest_height(self) -> usize {
        (self.bits() | 1).ilog2() as usize
    }
}
