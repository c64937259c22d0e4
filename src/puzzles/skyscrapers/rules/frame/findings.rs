//! Where a rule for one line writes what it finds.

use super::{Cells, Places, Sight, Why};
use crate::puzzles::skyscrapers::{PARK, Values};

/// A rule strikes candidates here, and closes each batch with [`Findings::because`].
pub(crate) struct Findings {
    struck: Cells,
    /// None when only the sum of all strikes matters, as in grading.
    batches: Option<Vec<(Why, Cells)>>,
}

/// One reason, and the candidates that it leaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub(crate) why: Why,
    pub(crate) left: Cells,
}

impl Findings {
    pub(crate) fn without_reasons() -> Self {
        Self { struck: [Values::NONE; 16], batches: None }
    }

    /// Each finding of the rule that strikes a candidate.
    pub(crate) fn of(
        find: fn(&Sight, &mut Self),
        sight: &Sight,
    ) -> impl Iterator<Item = Finding> + use<> {
        let mut findings = Self { batches: Some(Vec::new()), ..Self::without_reasons() };
        find(sight, &mut findings);
        let cells = sight.cells;
        let leave = move |struck: Cells| std::array::from_fn(|place| cells[place] - struck[place]);
        let batches = findings.batches.into_iter().flatten();
        batches
            .map(move |(why, struck)| Finding { why, left: leave(struck) })
            .filter(move |finding| finding.left != cells)
    }

    pub(crate) fn struck(&self) -> &Cells {
        &self.struck
    }

    pub(crate) fn strike(&mut self, place: usize, values: Values) {
        self.struck[place] |= values;
    }

    pub(crate) fn strike_all(&mut self, places: Places, values: Values) {
        places.iter().for_each(|place| self.strike(place, values));
    }

    /// Marks the cells with a +.
    pub(crate) fn strike_parks(&mut self, places: Places) {
        self.strike_all(places, Values::only(PARK));
    }

    pub(crate) fn keep(&mut self, place: usize, values: Values) {
        self.strike(place, Values(!values.0));
    }

    pub(crate) fn keep_all(&mut self, left: &Cells) {
        left.iter().enumerate().for_each(|(place, &values)| self.keep(place, values));
    }

    /// Gives the reason for the strikes since the last reason.
    pub(crate) fn because(&mut self, why: Why) {
        if let Some(batches) = &mut self.batches {
            batches.push((why, std::mem::take(&mut self.struck)));
        }
    }
}
