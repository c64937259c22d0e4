//! A clue is the sum of the visible heights.

use crate::skyscrapers::model::{Measure, Ruleset};

pub(super) fn is_in(ruleset: &Ruleset) -> bool {
    ruleset.measure == Measure::Sum
}

pub(super) fn switch(ruleset: &mut Ruleset, is_on: bool) {
    ruleset.measure = if is_on { Measure::Sum } else { Measure::Count };
}
