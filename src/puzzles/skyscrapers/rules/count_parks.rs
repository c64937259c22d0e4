//! Each line has as many parks as the size exceeds the tallest height.

use super::state::{Deduction, Effect, Evidence, Grade, Passage, Position, Rule, Uses};
use crate::engine::msg;

pub(crate) static RULE: Rule =
    Rule::new("count-parks", Grade::Easy, "rule-count-parks", "rule-count-parks-help")
        .recalling("reminder-park");

#[derive(Debug)]
struct ParkCount;

pub(crate) fn remark() -> Deduction {
    Deduction::new(&RULE, ParkCount, Effect::default())
}

impl Evidence for ParkCount {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses::default()
    }

    fn passages(&self, _: &Effect, position: &Position) -> Vec<Passage> {
        let rules = position.ruleset();
        Passage::only(msg!(
            "why-count-parks",
            size = rules.size(),
            heights = rules.heights(),
            parks = rules.parks()
        ))
    }
}
