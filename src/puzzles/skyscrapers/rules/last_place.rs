//! A height with one place left in a line goes there.

use super::find_park;
use super::state::{Deduction, Effect, Evidence, Findings, Grade, LineReason, LineState};
use super::state::{Passage, Position, Rule, Uses};
use crate::engine::msg;
use crate::skyscrapers::model::{Candidate, House, Houses, PARK, Places, Values, words};

pub(crate) static RULE: Rule =
    Rule::new("last-place", Grade::Easy, "rule-last-place", "rule-last-place-help");

/// A value has no place to spare in this house, however many candidates those places have.
#[derive(Debug)]
struct NoOtherPlace(House);

/// The step that fills in a candidate because the house has no other place for its value.
pub(super) fn filling(candidate: Candidate, house: House) -> Deduction {
    let rule = if candidate.1 == PARK { &find_park::RULE } else { &RULE };
    Deduction::new(rule, NoOtherPlace(house), Effect::placing(candidate))
}

/// The step that fills in a candidate, if the house has no place to spare for its value.
pub(crate) fn within(candidate: Candidate, house: House, position: &Position) -> Option<Deduction> {
    let (_, value) = candidate;
    (position.is_open(candidate) && position.places(house, value).len() == position.quota(value))
        .then(|| filling(candidate, house))
}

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

impl Evidence for NoOtherPlace {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        let (_, value) = effect.placed[0];
        position.places(self.0, value).len() <= position.quota(value)
    }

    fn reads(&self, _: &Effect, _: &Position) -> Houses {
        Houses::only(self.0)
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Houses::only(self.0).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let (_, value) = effect.placed[0];
        let id = if value == PARK { "why-last-park" } else { "why-last-place" };
        effect.following(msg!(id, line = words::house(self.0), height = value), position)
    }
}
