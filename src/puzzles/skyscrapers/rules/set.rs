//! Some cells of a line and as many values belong to each other.

use super::frame::{Findings, Places, Sight, Why, subsets};
use crate::puzzles::skyscrapers::{PARK, Values};

const LARGEST: usize = 4;

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    let parks_left = sight.parks().saturating_sub((sight.all() - sight.may_build).len());
    let weight = |values: Values| {
        (values - Values::only(PARK)).len() + usize::from(values.contains(PARK)) * parks_left
    };
    let most = LARGEST.min(sight.open.len().saturating_sub(1));

    subsets(&sight.cells.map(|values| values.0), sight.open, most, &mut |cells, values| {
        if weight(Values(values)) == cells.len() {
            out.strike_all(sight.open - cells, Values(values));
            out.because(Why::NakedSet(cells, Values(values)));
        }
    });

    let mut places = [0; 17];
    let mut missing = Places::NONE;
    for (value, places) in places[..=sight.heights].iter_mut().enumerate() {
        let all = sight.places(value as u8);
        *places = (all & sight.open).0;
        if if value == 0 { parks_left > 0 } else { (all - sight.open).is_empty() } {
            missing |= Places::only(value);
        }
    }
    subsets(&places, missing, most, &mut |values, cells| {
        let (values, cells) = (Values(values.0), Places(cells));
        if weight(values) == cells.len() {
            cells.iter().for_each(|place| out.keep(place, values));
            out.because(Why::HiddenSet(cells, values));
        }
    });
}
