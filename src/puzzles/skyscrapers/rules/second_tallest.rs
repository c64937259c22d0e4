//! As the first building, the second tallest shows exactly two.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{Measure, Values};

pub(super) static RULE: Rule =
    Rule::new("second-tallest", Grade::Easy, "rule-second-tallest", "rule-second-tallest-help");

fn second_tallest(line: &LineState) -> Values {
    Values::only(line.heights as u8 - 1)
}

/// The first cell that can hold a building, if the second tallest is not the lowest.
fn first_place(line: &LineState) -> Option<usize> {
    line.may_build.first().filter(|_| line.heights > 2)
}

pub(super) fn find(line: &LineState, out: &mut Findings) {
    let Some(first) = first_place(line) else { return };
    if line.clue != line.measure.most(2, line.heights) {
        out.strike(first, second_tallest(line));
        out.because(|| LineReason::striking("why-second-at-edge"));
    } else if line.measure == Measure::Count {
        by_two(line, first, out);
    }
}

/// What a clue of 2 says of its first two buildings.
fn by_two(line: &LineState, first: usize, out: &mut Findings) {
    let Some(next) = line.may_build.iter().nth(1) else { return };
    if line.tallest_places.single() == line.may_build.last() {
        comes_first(line, out);
    }
    if line.cells[first] == Values::only(1) {
        out.keep(next, line.tallest() | Values::PARK);
        out.because(|| LineReason::filling("why-tallest-after-lowest"));
    }
    if line.buildings.contains(first) {
        out.strike(next, second_tallest(line));
        out.because(|| LineReason::striking("why-second-second"));
    }
}

/// Applies the rule to a 2 that faces a 1: the tallest is last, so the second tallest is first.
pub(super) fn facing_one(line: &LineState, out: &mut Findings) {
    if first_place(line).is_some() && line.clue == 2 && line.facing == 1 {
        comes_first(line, out);
    }
}

fn comes_first(line: &LineState, out: &mut Findings) {
    // A cell that cannot be the second tallest is then a park, and the next is the first.
    for place in line.may_build.iter() {
        out.keep(place, second_tallest(line) | Values::PARK);
        if line.cells[place].meets(second_tallest(line)) || line.buildings.contains(place) {
            break;
        }
    }
    out.because(|| LineReason::filling("why-second-first"));
}
