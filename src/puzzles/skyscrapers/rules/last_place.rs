//! A height with one place left in a line goes there.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{Places, Values};

pub(crate) static RULE: Rule =
    Rule::new("last-place", Grade::Easy, "rule-last-place", "rule-last-place-help");

pub(super) fn find(line: &LineState, out: &mut Findings) {
    let (mut once, mut twice) = (Values::NONE, Values::PARK);
    for &values in &line.cells[..line.size] {
        twice |= once & values;
        once |= values;
    }
    for place in line.open.iter() {
        for height in (line.cells[place] - twice).iter() {
            out.keep(place, Values::only(height));
            out.because(|| {
                let reason = LineReason::filling("why-last-place").with("height", height.into());
                reason.resting_on(Places::only(place))
            });
        }
    }
}
