//! What to tell the reader between a supposition and its failure.
//!
//! A glance makes every single before it counts, but a reader should be told only those that
//! matter. So the singles are made one at a time until the failure shows, and each that the failure
//! can do without is left out. Last, each cell is named that the count relies on being narrow.

use super::failure::Failure;
use crate::skyscrapers::model::{PARK, Places, Values};
use crate::skyscrapers::rules::state::{AssumedLine, LineCells};

pub(super) struct CaseNarration {
    pub(super) remarks: Vec<Remark>,
    /// The line after the remarks.
    pub(super) cells: LineCells,
    pub(super) failure: Option<Failure>,
}

/// A statement to the reader that a cell is left with `values`: one value, or now and then two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Remark {
    pub(super) place: usize,
    pub(super) values: Values,
    /// Whether the reason is that the value has no other place, rather than that the cell has no
    /// other candidate.
    pub(super) is_last_place: bool,
}

/// A supposed line, and the cells that the reader has been told are known.
#[derive(Clone, Copy)]
struct ToldSoFar<'a> {
    supposed: AssumedLine<'a>,
    known: Places,
    counts: bool,
}

impl CaseNarration {
    /// Chooses the remarks that lead from `supposed` to its failure. `stated` is the line with only
    /// the suppositions about single cells, which need no remark. The clue is checked only if
    /// `counts` is true.
    pub(super) fn of(stated: AssumedLine, mut supposed: AssumedLine, counts: bool) -> Self {
        supposed.strike_known(stated.known());
        let start = ToldSoFar { supposed, known: stated.known(), counts };
        let (mut remarks, mut told) = start.fewest_singles();
        let next_single = |told: ToldSoFar| {
            told.singles().find(|&single| !single.is_last_place && told.needs(single, stated))
        };
        while let Some(single) = next_single(told) {
            remarks.push(single);
            told = told.with(single);
        }
        let pairs = (supposed.line.all() - told.known).iter().filter_map(|place| {
            let values = told.supposed.cells[place];
            let is_needed = values.len() == 2 && told.widened(place, stated).failure().is_none();
            is_needed.then_some(Remark { place, values, is_last_place: false })
        });
        remarks.extend(pairs);
        Self { remarks, cells: told.supposed.cells, failure: told.failure() }
    }
}

impl ToldSoFar<'_> {
    fn failure(&self) -> Option<Failure> {
        // A count of buildings that could not all stand is no picture of anything. The singles will
        // show that the line cannot be filled.
        let failure = Failure::of(self.supposed, self.known, self.counts)?;
        (failure.can_stand(self.supposed) || self.singles().next().is_none()).then_some(failure)
    }

    fn fewest_singles(self) -> (Vec<Remark>, Self) {
        let (mut singles, mut told) = (Vec::new(), self);
        while told.failure().is_none() {
            let Some(single) = told.singles().next() else { break };
            singles.push(single);
            told = told.with(single);
        }
        for index in (0..singles.len()).rev() {
            let mut fewer = singles.clone();
            fewer.remove(index);
            if let Some(shorter) = self.with_all(&fewer).filter(|it| it.failure().is_some()) {
                (singles, told) = (fewer, shorter);
            }
        }
        (singles, told)
    }

    fn singles(&self) -> impl Iterator<Item = Remark> {
        let unknown = self.supposed.line.all() - self.known;
        let last_candidates = unknown.iter().filter_map(|place| {
            let values = Values::only(self.supposed.cells[place].single()?);
            Some(Remark { place, values, is_last_place: false })
        });
        let values = (PARK..=self.supposed.line.heights as u8).rev();
        let last_places = values.flat_map(move |value| {
            let (places, values) = (self.supposed.places(value), Values::only(value));
            let is_tight = places.len() == self.supposed.line.quota(value);
            let places = (places & unknown).iter().filter(move |_| is_tight);
            places.map(move |place| Remark { place, values, is_last_place: true })
        });
        last_candidates.chain(last_places)
    }

    fn with(mut self, single: Remark) -> Self {
        self.supposed.cells[single.place] = single.values;
        self.known |= Places::only(single.place);
        self.supposed.strike_known(self.known);
        self
    }

    /// The state after making `singles` in order. `None` if one is not a single when its turn
    /// comes.
    fn with_all(self, singles: &[Remark]) -> Option<Self> {
        singles.iter().try_fold(self, |told, &single| {
            told.singles().any(|it| it == single).then(|| told.with(single))
        })
    }

    /// The state with the cell at `place` given back its candidates in `stated`, where the reader
    /// saw it last. The tallest is not given back, nor anything to a cell behind it: that there is
    /// one tallest, and that it hides all behind it, goes without saying.
    fn widened(mut self, place: usize, stated: AssumedLine) -> Self {
        let line = self.supposed.line;
        let last = self.supposed.places(line.heights as u8).last();
        if self.counts && last.is_some_and(|last| place <= last) {
            self.supposed.cells[place] |= stated.cells[place] - line.tallest();
        }
        self
    }

    /// Whether the count rests on this single, or uses its value in some other cell.
    fn needs(self, single: Remark, stated: AssumedLine) -> bool {
        let Some(failure) = self.failure().filter(|_| self.counts) else { return false };
        let mut others = failure.stressed(self.supposed);
        others[single.place] = Values::NONE;
        let differs = |other: Self| other.failure() != Some(failure);
        let made = self.with(single);
        let is_used_twice = others.iter().any(|it| it.meets(single.values)) && differs(made);
        made.failure().is_some() && (is_used_twice || differs(self.widened(single.place, stated)))
    }
}
