//! A clue that sees every building has them in rising order, with parks anywhere between.

use super::frame::{Findings, Sight, Why};
use crate::puzzles::skyscrapers::{PARK, Values};

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    if sight.clue != sight.fullest_reading() {
        return;
    }
    let as_park = |place: usize, counts: u32| counts * u32::from(sight.cells[place].contains(PARK));
    // Bit `n` says that `n` buildings can stand before this place.
    let mut before = [1; 17];
    for place in 0..sight.size {
        before[place + 1] =
            before[place] << 1 & sight.cells[place].0 | as_park(place, before[place]);
    }
    let mut after = 1 << sight.heights;
    for place in (0..sight.size).rev() {
        let heights = before[place] << 1 & sight.cells[place].0 & after;
        let park = as_park(place, before[place] & after);
        out.keep(place, Values(heights | u32::from(park != 0)));
        after = heights >> 1 | park;
    }
    out.because(Why::Rising);
}
