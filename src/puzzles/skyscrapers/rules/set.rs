//! Some cells of a line and as many values belong to each other.

use super::state::{Findings, Grade, LineReason, LineState, Rule, subsets};
use crate::skyscrapers::model::{MAX_SIZE, PARK, Places, Values};

pub(super) static RULE: Rule = Rule::new("set", Grade::Hard, "rule-set", "rule-set-help");

const LARGEST: usize = 4;

pub(super) fn find(line: &LineState, out: &mut Findings) {
    let parks_left = line.parks().saturating_sub((line.all() - line.may_build).len());
    let weight = |values: Values| {
        (values - Values::PARK).len() + usize::from(values.contains(PARK)) * parks_left
    };
    let most = LARGEST.min(line.open.len().saturating_sub(1));
    let reason = |message, cells: Places, values| {
        LineReason::striking(message).resting_on(cells).about(values)
    };

    subsets(&line.cells, line.open, most, &mut |cells, values| {
        if weight(values) == cells.len() {
            out.strike_all(line.open - cells, values);
            out.because(|| reason("why-naked-set", cells, values).taking(2 * cells.len() as u64));
        }
    });

    let mut places = [Places::NONE; MAX_SIZE + 1];
    let mut missing = Values::NONE;
    for value in PARK..=line.heights as u8 {
        let all = line.places(value);
        places[usize::from(value)] = all & line.open;
        let is_missing = if value == PARK { parks_left > 0 } else { all.is_within(line.open) };
        if is_missing {
            missing |= Values::only(value);
        }
    }
    subsets(&places, missing, most, &mut |values, cells| {
        if weight(values) == cells.len() {
            cells.iter().for_each(|place| out.keep(place, values));
            let effort = 2 * cells.len() as u64 + 1;
            out.because(|| reason("why-hidden-set", cells, values).taking(effort));
        }
    });
}
