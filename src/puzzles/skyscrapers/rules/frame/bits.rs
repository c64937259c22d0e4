//! Small sets as bits: places along a line, lines of the grid, and ranges of heights.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::puzzles::skyscrapers::{Line, Values};

/// Places along one line, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places(pub(crate) u32);

/// Bits 0 to 15 are the rows, 16 to 31 the columns, 32 and 33 the diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines(pub(crate) u64);

macro_rules! bit_set {
    ($set:ident of $item:ty, $to_bit:expr, $from_bit:expr) => {
        impl $set {
            pub(crate) const NONE: Self = Self(0);

            pub(crate) fn only(item: $item) -> Self {
                Self(1 << $to_bit(item))
            }

            pub(crate) fn contains(self, item: $item) -> bool {
                !(self & Self::only(item)).is_empty()
            }

            pub(crate) fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_bit(self.0.trailing_zeros() as usize))
            }

            pub(crate) fn pop(&mut self) -> Option<$item> {
                let first = self.first()?;
                self.0 &= self.0 - 1;
                Some(first)
            }

            pub(crate) fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || self.pop())
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | Self::only(item))
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}
bit_set!(Places of usize, std::convert::identity, std::convert::identity);
bit_set!(Lines of Line, Lines::slot, Lines::at_slot);

impl Places {
    /// Every place nearer than this one.
    pub(crate) fn before(place: usize) -> Self {
        Self((1 << place) - 1)
    }

    pub(crate) fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|place| place as usize)
    }

    pub(crate) fn single(self) -> Option<usize> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }
}

impl Lines {
    pub(crate) const SLOTS: usize = 34;

    /// The line's place in a table of [`Self::SLOTS`] entries.
    pub(crate) fn slot(line: Line) -> usize {
        match line {
            Line::Row(row) => usize::from(row),
            Line::Column(column) => 16 + usize::from(column),
            Line::Diagonal => 32,
            Line::AntiDiagonal => 33,
        }
    }

    fn at_slot(slot: usize) -> Line {
        match slot {
            0..16 => Line::Row(slot as u8),
            16..32 => Line::Column(slot as u8 - 16),
            32 => Line::Diagonal,
            _ => Line::AntiDiagonal,
        }
    }
}

/// The heights among a cell's candidates.
pub(crate) trait Bounds {
    /// The lowest height, or 31 if there is none.
    fn lowest_height(self) -> usize;

    /// The tallest height, or 0 if there is none.
    fn tallest_height(self) -> usize;

    fn has_several(self) -> bool;
}

impl Bounds for Values {
    fn lowest_height(self) -> usize {
        (self.0 & !1 | 1 << 31).trailing_zeros() as usize
    }

    fn tallest_height(self) -> usize {
        (self.0 | 1).ilog2() as usize
    }

    fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

/// The heights from 1 to `height`.
pub(crate) fn up_to(height: usize) -> Values {
    Values((2 << height.min(30)) - 2)
}

/// The heights taller than `height`.
pub(crate) fn above(height: usize) -> Values {
    Values(!(up_to(height).0 | 1))
}

/// Visits each choice of 2 to `most` sets out of `among` whose union has at most `most` members.
pub(crate) fn subsets(
    sets: &[u32],
    among: Places,
    most: usize,
    visit: &mut impl FnMut(Places, u32),
) {
    fn extend(
        sets: &[u32],
        mut rest: Places,
        (chosen, count, union): (Places, usize, u32),
        most: usize,
        visit: &mut impl FnMut(Places, u32),
    ) {
        while let Some(next) = rest.pop() {
            let (chosen, union) = (chosen | Places::only(next), union | sets[next]);
            if union.count_ones() as usize > most {
                continue;
            }
            if count > 0 {
                visit(chosen, union);
            }
            if count + 1 < most {
                extend(sets, rest, (chosen, count + 1, union), most, visit);
            }
        }
    }
    extend(sets, among, (Places::NONE, 0, 0), most, visit);
}
