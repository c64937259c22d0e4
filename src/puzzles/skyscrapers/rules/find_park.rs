//! Where the parks must be, and where a clue cannot spare a cell for one.

use super::frame::{Bounds, Findings, Places, Sight, Why};
use crate::puzzles::skyscrapers::{PARK, Values};

pub(super) fn by_count(sight: &Sight, out: &mut Findings) {
    let places = sight.all() - sight.buildings;
    if !(places & sight.open).is_empty() && places.len() == sight.parks() {
        places.iter().for_each(|place| out.keep(place, Values::only(PARK)));
        out.because(Why::LastParkPlaces(places));
    }
}

pub(super) fn by_clue(sight: &Sight, out: &mut Findings) {
    if (sight.open - sight.buildings).is_empty() {
        return;
    }
    let (mut in_sight, mut peak) = (Places::NONE, 0);
    for (place, values) in sight.cells[..sight.size].iter().enumerate() {
        if values.tallest_height() > peak {
            in_sight |= Places::only(place);
            peak = values.single().map_or(peak, usize::from);
        }
    }
    if in_sight.len() == sight.fewest_visible() {
        out.strike_parks(in_sight);
        out.because(Why::AllMustBeSeen(in_sight));
    }
}
