//! A clue is the sum of the visible heights.

use crate::skyscrapers::model::{Measure, Ruleset};

pub(super) fn apply(ruleset: &mut Ruleset) {
    ruleset.measure = Measure::Sum;
}
