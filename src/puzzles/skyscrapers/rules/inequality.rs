//! Along a run of signs each cell is taller than the one before, so its ends limit all the others.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{PARK, Places, Values};

pub(super) static RULE: Rule =
    Rule::new("inequality", Grade::Easy, "rule-inequality", "rule-inequality-help");

pub(super) fn find(line: &LineState, out: &mut Findings) {
    for start in line.rises.iter() {
        let higher = (start + 1..line.size).take_while(|place| line.rises.contains(place - 1));
        let least = usize::from(line.cells[start].first().unwrap_or(PARK));
        let too_low = |place| Values::up_to(least + (place - start) - 1) | Values::PARK;
        limit(line, start, higher, too_low, ("why-sign-floor", least), out);

        let end = start + 1;
        let lower = (0..end).rev().take_while(|&place| line.rises.contains(place));
        let most = line.cells[end].tallest_height();
        let too_tall = |place| most.checked_sub(end - place).map_or(Values::ANY, Values::above);
        limit(line, end, lower, too_tall, ("why-sign-ceiling", most), out);
    }
}

/// Strikes along a run of signs that leads away from `anchor`. The reason rests on as much of the
/// run as is needed.
fn limit(
    line: &LineState,
    anchor: usize,
    run: impl Iterator<Item = usize>,
    struck: impl Fn(usize) -> Values,
    (message, bound): (&'static str, usize),
    out: &mut Findings,
) {
    let (mut passed, mut needed) = (Places::only(anchor), Places::NONE);
    for place in run {
        passed |= Places::only(place);
        if line.cells[place].meets(struck(place)) {
            out.strike(place, struck(place));
            needed = passed;
        }
    }
    if !needed.is_empty() {
        let reason = LineReason::striking(message).resting_on(needed).with("bound", bound);
        let is_known = usize::from(!line.open.contains(anchor));
        // One long run says what several short ones would.
        out.because(|| reason.with("known", is_known).taking((line.size - needed.len()) as u64));
    }
}
