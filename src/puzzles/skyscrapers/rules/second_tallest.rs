//! As the first building, the second tallest shows exactly two.

use super::frame::{Findings, Sight, Why};
use crate::puzzles::skyscrapers::{PARK, Values};

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    let mut buildings = sight.may_build;
    let Some(first) = buildings.pop().filter(|_| sight.heights > 2) else { return };
    let second_tallest = Values::only(sight.heights as u8 - 1);
    if sight.clue != sight.worth(sight.heights) + sight.worth(sight.heights - 1) {
        out.strike(first, second_tallest);
        return out.because(Why::SecondTallestAtEdge);
    }
    let Some(next) = buildings.pop().filter(|_| !sight.sums) else { return };
    if sight.tallest_places.single() == sight.may_build.last() {
        comes_first(sight, first, out);
    }
    if sight.cells[first] == Values::only(1) {
        out.keep(next, sight.tallest() | Values::only(PARK));
        out.because(Why::TallestAfterLowest);
    }
    if sight.buildings.contains(first) {
        out.strike(next, second_tallest);
        out.because(Why::SecondTallestSecond);
    }
}

/// A 2 that faces a 1 has the tallest as its last building.
pub(super) fn facing_one(sight: &Sight, out: &mut Findings) {
    let applies = !sight.sums && sight.heights > 2 && (sight.clue, sight.facing) == (2, 1);
    if let Some(first) = sight.may_build.first().filter(|_| applies) {
        comes_first(sight, first, out);
    }
}

fn comes_first(sight: &Sight, first: usize, out: &mut Findings) {
    out.keep(first, Values::only(sight.heights as u8 - 1) | Values::only(PARK));
    out.because(Why::SecondTallestFirst);
}
