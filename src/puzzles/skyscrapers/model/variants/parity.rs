//! A marked cell holds a building of odd height, or of even height.

use crate::engine::Problem;
use crate::skyscrapers::model::{Cell, Ruleset, Skyscrapers, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Parity {
    Odd,
    Even,
}

pub(super) fn is_in(ruleset: &Ruleset) -> bool {
    !ruleset.parities.is_empty()
}

pub(super) fn switch(ruleset: &mut Ruleset, is_on: bool) {
    ruleset.parities.retain(|_| is_on);
}

impl Parity {
    pub(crate) const BOTH: [Self; 2] = [Self::Odd, Self::Even];

    /// Its field in files, and its word in messages.
    pub(crate) fn name(self) -> &'static str {
        ["odd", "even"][self as usize]
    }

    /// The heights that have this parity. A park is neither odd nor even.
    pub(crate) fn values(self) -> Values {
        Values::from_bits([0xAAAA_AAAA, 0x5555_5554][self as usize])
    }
}

impl Ruleset {
    pub(crate) fn parities(&self) -> &[(Cell, Parity)] {
        &self.parities
    }

    pub(crate) fn parity(&self, cell: Cell) -> Option<Parity> {
        let found = self.parities.binary_search_by_key(&cell, |&(marked, _)| marked);
        found.ok().map(|at| self.parities[at].1)
    }

    /// What this cell can hold, as far as its mark says.
    pub(crate) fn values_at(&self, cell: Cell) -> Values {
        self.values() & self.parity(cell).map_or(Values::ANY, Parity::values)
    }
}

impl Skyscrapers {
    pub(crate) fn set_parity(&mut self, cell: Cell, parity: Option<Parity>) -> Result<(), Problem> {
        self.check_fits(cell, None)?;
        let marks = &mut self.ruleset.parities;
        marks.retain(|&(marked, _)| marked != cell);
        if let Some(parity) = parity {
            marks.insert(marks.partition_point(|&(marked, _)| marked < cell), (cell, parity));
        }
        Ok(())
    }
}
