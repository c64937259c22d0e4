//! The tallest building stands at an edge only by a clue of 1.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{Places, Values};

pub(super) static RULE: Rule =
    Rule::new("edge", Grade::Easy, "rule-edge", "rule-edge-help").recalling("reminder-tallest");

pub(super) fn find(line: &LineState, out: &mut Findings) {
    match (line.fewest_visible(), line.may_build.first()) {
        (1, Some(first)) => {
            out.keep(first, line.tallest() | Values::PARK);
            let last = line.buildings.first().unwrap_or(line.size).min(line.parks());
            out.strike_all(line.tallest_places - Places::before(last + 1), line.tallest());
            out.because(|| LineReason::filling("why-sees-only-tallest"));
        }
        // A higher clue keeps the tallest further off, which is the rule of room.
        (2, _) => by_any_higher_clue(line, out),
        _ => {}
    }
}

/// Keeps the tallest from the edge at any clue above 1, as the beginner's method does in one look.
pub(super) fn by_any_higher_clue(line: &LineState, out: &mut Findings) {
    if line.fewest_visible() > 1 {
        out.strike(0, line.tallest());
        out.because(|| LineReason::striking("why-tallest-at-edge"));
    }
}

/// Where a side has one more clue of 1 than a line has parks, the cells next to those clues use up
/// the tallest and the parks, so both are struck from the line's other cells.
pub(super) fn several_ones(line: &LineState, out: &mut Findings) {
    let ones: Places = line.by_ones.iter().take(line.parks() + 1).collect();
    if ones.len() > line.parks() {
        out.strike_all(line.all() - ones, line.tallest() | Values::PARK);
        out.because(|| LineReason::striking("why-several-ones").resting_on(ones));
    }
}
