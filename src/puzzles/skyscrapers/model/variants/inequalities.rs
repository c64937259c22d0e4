//! A sign between two neighbouring cells says which is lower. A park counts as 0.

use std::fmt;

use crate::engine::{Problem, problem};
use crate::skyscrapers::model::{Cell, House, Ruleset, Skyscrapers};

/// A sign between two neighbouring cells, which says which is lower. Prints as `r1c1<r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Inequality {
    pub(crate) lower: Cell,
    pub(crate) higher: Cell,
}

pub(super) fn is_in(ruleset: &Ruleset) -> bool {
    !ruleset.inequalities.is_empty()
}

pub(super) fn switch(ruleset: &mut Ruleset, is_on: bool) {
    ruleset.inequalities.retain(|_| is_on);
}

impl Inequality {
    /// One sign for each pair of neighbouring cells, with the left or the upper cell as the lower.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        Cell::all(size).flat_map(move |lower| {
            lower
                .beside(size)
                .filter(move |&it| it > lower)
                .map(move |higher| Self { lower, higher })
        })
    }

    pub(crate) fn reversed(self) -> Self {
        Self { lower: self.higher, higher: self.lower }
    }

    /// The row or column that it stands in.
    pub(crate) fn house(self) -> House {
        let Cell { row, column } = self.lower;
        if row == self.higher.row { House::Row(row) } else { House::Column(column) }
    }
}

impl fmt::Display for Inequality {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}<{}", self.lower, self.higher)
    }
}

impl Ruleset {
    pub(crate) fn inequalities(&self) -> &[Inequality] {
        &self.inequalities
    }

    pub(crate) fn has_inequality(&self, sign: Inequality) -> bool {
        self.inequalities.binary_search(&sign).is_ok()
    }
}

impl Skyscrapers {
    /// Clears the place between the two cells, and with `is_stated` puts the sign there.
    pub(crate) fn set_inequality(
        &mut self,
        sign: Inequality,
        is_stated: bool,
    ) -> Result<(), Problem> {
        self.check_fits(sign.lower, None)?;
        self.check_fits(sign.higher, None)?;
        if !sign.lower.beside(self.size()).any(|cell| cell == sign.higher) {
            return Err(problem!(InvalidPuzzle, "sky-not-neighbours", sign = sign.to_string()));
        }
        let signs = &mut self.ruleset.inequalities;
        signs.retain(|&other| other != sign && other != sign.reversed());
        if is_stated {
            signs.insert(signs.partition_point(|&other| other < sign), sign);
        }
        Ok(())
    }
}
