//! A set of the values that a cell can hold.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, RangeInclusive, Sub, SubAssign};

/// Bit 0 is the park and bit `h` the height `h`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Values(pub(crate) u32);

impl Values {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) const fn only(value: u8) -> Self {
        Self(1 << value)
    }

    pub(crate) fn between(range: RangeInclusive<u8>) -> Self {
        Self(((2 << range.end()) - 1) & !((1 << range.start()) - 1))
    }

    pub(crate) fn contains(self, value: u8) -> bool {
        self.0 >> value & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The value, if there is exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as u8)
    }

    /// The park first, then the heights from the lowest.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<u8> for Values {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | Self::only(value))
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl $trait for Values {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign_trait for Values {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u32::bitor);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u32::bitand);
set_operator!(Sub sub, SubAssign sub_assign, |kept: u32, removed: u32| kept & !removed);
