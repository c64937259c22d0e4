//! Where the parks must be, and where a clue cannot spare a cell for one.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{Places, Values};

pub(super) static RULE: Rule =
    Rule::new("find-park", Grade::Easy, "rule-find-park", "rule-find-park-help");

pub(super) fn by_count(line: &LineState, out: &mut Findings) {
    let places = line.all() - line.buildings;
    if places.meets(line.open) && places.len() == line.parks() {
        places.iter().for_each(|place| out.keep(place, Values::PARK));
        out.because(|| LineReason::filling("why-last-park-places").resting_on(places));
    }
}

pub(super) fn by_clue(line: &LineState, out: &mut Findings) {
    if line.open.is_within(line.buildings) {
        return;
    }
    let (mut in_sight, mut peak) = (Places::NONE, 0);
    for (place, values) in line.cells[..line.size].iter().enumerate() {
        if values.tallest_height() > peak {
            in_sight |= Places::only(place);
            peak = values.single().map_or(peak, usize::from);
        }
    }
    if in_sight.len() == line.fewest_visible() {
        out.strike_parks(in_sight);
        out.because(|| LineReason::striking("why-all-must-be-seen").resting_on(in_sight));
    }
}
