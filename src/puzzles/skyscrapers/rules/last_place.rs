//! A height with one place left in a line goes there.

use super::frame::{Findings, Sight, Why};
use crate::puzzles::skyscrapers::{PARK, Values};

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    let (mut once, mut twice) = (Values::NONE, Values::only(PARK));
    for &values in &sight.cells[..sight.size] {
        twice |= once & values;
        once |= values;
    }
    for place in sight.open.iter() {
        for height in (sight.cells[place] - twice).iter() {
            out.keep(place, Values::only(height));
            out.because(Why::LastPlace { height, place });
        }
    }
}
