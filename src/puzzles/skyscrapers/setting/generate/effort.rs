//! How much an attempt has done, counted and not timed, so that a seed gives the same puzzles and
//! the same refusals on every machine. A unit is about a microsecond on a laptop.

use crate::skyscrapers::model::Ruleset;
use crate::skyscrapers::rules::Grade;

/// The most effort that an attempt spends on finding a suitable grid before it gives up.
const MOST_CLIMBING: u64 = 200_000;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) units: u64,
    /// The effort of one pass of the easy rules over a puzzle of this size.
    pass: u64,
}

impl Effort {
    pub(super) fn new(ruleset: &Ruleset) -> Self {
        let heights = u64::from(ruleset.heights());
        let houses = ruleset.houses().len() as u64;
        Self { units: 0, pass: 5 + (heights + 1) * houses * houses / 48 }
    }

    pub(super) fn add_drawing(&mut self, with_jigsaw: bool) {
        self.units += self.pass * if with_jigsaw { 20 } else { 2 };
    }

    /// Counts the effort of a search for a grid that ran to its limit.
    pub(super) fn add_failed_drawing(&mut self) {
        self.units += self.pass * self.pass.min(100);
    }

    pub(super) fn add_searching(&mut self) {
        self.units += self.pass;
    }

    pub(super) fn add_grading(&mut self, limit: Grade) {
        self.units += self.pass * [1, 1, 2, 4, 6][limit as usize];
    }

    pub(super) fn add_explaining(&mut self) {
        self.units += 20 * self.pass;
    }

    pub(super) fn may_climb(self) -> bool {
        self.units < MOST_CLIMBING.min(1000 * self.pass)
    }
}
