//! Each line has as many parks as the size exceeds the tallest height.

use super::state::{Deduction, Effect, Evidence, Grade, Position, Rule, Uses};
use crate::engine::{Message, msg};

pub(super) static RULE: Rule =
    Rule::new("count-parks", Grade::Easy, "rule-count-parks", "rule-count-parks-help");

#[derive(Debug)]
struct ParkCount;

pub(super) fn remark() -> Deduction {
    Deduction::new(&RULE, ParkCount, Effect::default())
}

impl Evidence for ParkCount {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses::default()
    }

    fn sentence(&self, _: &Effect, position: &Position) -> Message {
        let rules = position.ruleset();
        msg!(
            "why-count-parks",
            size = rules.size(),
            heights = rules.heights(),
            parks = rules.parks()
        )
    }
}
