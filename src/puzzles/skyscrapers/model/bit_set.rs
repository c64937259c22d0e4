//! A small set in the bits of one number.

use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Sub, SubAssign};

/// A number that holds the bits of a set.
pub(crate) trait Word:
    Copy
    + Eq
    + Hash
    + Into<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn without_lowest(self) -> Self;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
words!(u32, u64);

/// A type that can be in a [`BitSet`], because each of its values has a bit of its own.
pub(crate) trait Member: Copy + Eq {
    type Word: Word;

    fn bit(self) -> usize;
    fn at_bit(bit: usize) -> Self;
}

/// A small set, stored as the bits of one number. It iterates from the lowest bit up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BitSet<T: Member>(T::Word);

impl<T: Member> BitSet<T> {
    pub(crate) const NONE: Self = Self(T::Word::ZERO);

    pub(crate) const fn from_bits(bits: T::Word) -> Self {
        Self(bits)
    }

    pub(crate) fn bits(self) -> T::Word {
        self.0
    }

    pub(crate) fn only(member: T) -> Self {
        Self(T::Word::ONE << member.bit())
    }

    pub(crate) fn contains(self, member: T) -> bool {
        self.meets(Self::only(member))
    }

    /// Whether the two sets have a member in common.
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == T::Word::ZERO
    }

    pub(crate) fn has_several(self) -> bool {
        self.0.without_lowest() != T::Word::ZERO
    }

    pub(crate) fn len(self) -> usize {
        self.0.into().count_ones() as usize
    }

    pub(crate) fn first(self) -> Option<T> {
        (!self.is_empty()).then(|| T::at_bit(self.0.into().trailing_zeros() as usize))
    }

    pub(crate) fn last(self) -> Option<T> {
        self.0.into().checked_ilog2().map(|bit| T::at_bit(bit as usize))
    }

    /// The member, if there is exactly one.
    pub(crate) fn single(self) -> Option<T> {
        self.first().filter(|_| !self.has_several())
    }

    /// The set with `member` added if it was absent, or removed if it was present.
    pub(crate) fn toggled(self, member: T) -> Self {
        Self(self.0 ^ Self::only(member).0)
    }

    /// Takes out the first member.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let first = self.first()?;
        self.0 = self.0.without_lowest();
        Some(first)
    }

    pub(crate) fn iter(self) -> Members<T> {
        Members(self)
    }
}

/// The members of a set, in the order of their bits.
#[derive(Clone)]
pub(crate) struct Members<T: Member>(BitSet<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.pop()
    }
}

impl<T: Member> IntoIterator for BitSet<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

/// The numbers of the bits that are set, from the lowest.
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Bit(usize);

    impl Member for Bit {
        type Word = u64;

        fn bit(self) -> usize {
            self.0
        }

        fn at_bit(bit: usize) -> Self {
            Self(bit)
        }
    }
    BitSet::from_bits(bits.into()).iter().map(|Bit(number)| number)
}

impl<T: Member> Default for BitSet<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for BitSet<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member> FromIterator<T> for BitSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().map(Self::only).collect()
    }
}

/// Collects sets into their union.
impl<T: Member> FromIterator<Self> for BitSet<T> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl<T: Member> $trait for BitSet<T> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl<T: Member> $assign_trait for BitSet<T> {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitOr bitor, BitOrAssign bitor_assign, BitOr::bitor);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, BitAnd::bitand);
set_operator!(Sub sub, SubAssign sub_assign, |kept: T::Word, gone: T::Word| kept & !gone);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::super::Values;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn it_is_a_set(a in btree_set(0..32_u8, 0..6), b in btree_set(0..32_u8, 0..6)) {
            let [x, y] = [&a, &b].map(|set| set.iter().copied().collect::<Values>());
            let members = |set: Values| set.iter().collect::<BTreeSet<u8>>();
            prop_assert_eq!([x | y, x & y, x - y].map(members), [&a | &b, &a & &b, &a - &b]);
            prop_assert_eq!([x.first(), x.last()], [a.first().copied(), a.last().copied()]);
            prop_assert_eq!((x.len(), x.single().is_some()), (a.len(), a.len() == 1));
            prop_assert_eq!([x.meets(y), x.is_within(y)], [!a.is_disjoint(&b), a.is_subset(&b)]);
            prop_assert_eq!(x.toggled(3).contains(3), !a.contains(&3));
        }
    }
}
