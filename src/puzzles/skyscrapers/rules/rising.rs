//! A clue that sees every building has them in rising order, with parks anywhere between.
//!
//! The building at a place then has the height one above the number of buildings before it. A pass
//! from each end finds the numbers that the cells on that side allow, and a cell keeps what fits both.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{MAX_SIZE, PARK, Values};

pub(super) static RULE: Rule = Rule::new("rising", Grade::Easy, "rule-rising", "rule-rising-help");

pub(super) fn applies(line: &LineState) -> bool {
    line.clue == line.measure.most(line.heights, line.heights)
}

pub(super) fn find(line: &LineState, out: &mut Findings) {
    if !applies(line) {
        return;
    }
    let as_park = |place: usize, counts: u32| counts * u32::from(line.cells[place].contains(PARK));
    // Bit `n` says that `n` buildings can stand before this place.
    let mut before = [1; MAX_SIZE + 1];
    for place in 0..line.size {
        before[place + 1] =
            before[place] << 1 & line.cells[place].bits() | as_park(place, before[place]);
    }
    let mut after = 1 << line.heights;
    for place in (0..line.size).rev() {
        let heights = before[place] << 1 & line.cells[place].bits() & after;
        let park = as_park(place, before[place] & after);
        out.keep(place, Values::from_bits(heights | u32::from(park != 0)));
        after = heights >> 1 | park;
    }
    out.because(|| LineReason::filling("why-rising"));
}
