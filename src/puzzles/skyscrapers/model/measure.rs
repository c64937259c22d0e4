//! What a clue reads.

use super::PARK;

/// What a clue says of the buildings that it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    Count,
    Sum,
}

impl Measure {
    /// What a visible building adds to the reading.
    #[inline]
    pub(crate) fn worth(self, height: usize) -> usize {
        match self {
            Self::Count => 1,
            Self::Sum => height,
        }
    }

    /// The most that `count` different buildings add, if none is taller than `tallest`.
    #[inline]
    pub(crate) fn most(self, count: usize, tallest: usize) -> usize {
        let count = count.min(tallest);
        match self {
            Self::Count => count,
            Self::Sum => count * (2 * tallest + 1 - count) / 2,
        }
    }

    /// The fewest visible buildings that can give `reading`, if none is taller than `tallest`.
    pub(crate) fn fewest(self, reading: usize, tallest: usize) -> usize {
        match self {
            Self::Count => reading,
            Self::Sum => (0..tallest).take_while(|&it| self.most(it, tallest) < reading).count(),
        }
    }

    /// The reading along these values, the nearest first.
    pub(crate) fn reading(self, values: impl IntoIterator<Item = u8>) -> usize {
        visible(values).flatten().map(|height| self.worth(height.into())).sum()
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
