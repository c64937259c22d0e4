//! To see `n` buildings, `n - 1` must stand in front of the tallest.

use super::rising;
use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::Places;

pub(super) static RULE: Rule =
    Rule::new("room", Grade::Easy, "rule-room", "rule-room-help").recalling("reminder-tallest");

pub(super) fn find(line: &LineState, out: &mut Findings) {
    let in_front = line.fewest_visible() - 1;
    // A rising line says all of this and more, and is the plainer reason.
    if in_front == 0 || rising::applies(line) {
        return;
    }
    let nearest = line.may_build.iter().nth(in_front).unwrap_or(line.size);
    out.strike_all(line.tallest_places & Places::before(nearest), line.tallest());
    out.because(|| LineReason::striking("why-too-little-room").with("number", in_front));

    if line.tallest_places.single() == Some(nearest) {
        let run = line.room(nearest);
        out.strike_parks(run);
        out.because(|| LineReason::striking("why-just-enough-room").resting_on(run));
        if in_front > 1 && run.is_within(line.buildings) {
            out.keep_all(&line.ascending(run));
            out.because(|| LineReason::filling("why-rises-to-tallest").resting_on(run));
        }
    }
}
