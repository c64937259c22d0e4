//! A cell with one candidate left takes it.

use super::state::{Deduction, Effect, Evidence, Grade, Passage, Position, Rule, Uses};
use crate::engine::msg;
use crate::skyscrapers::model::{Candidate, Cell, Houses};

pub(crate) static RULE: Rule = Rule::new("single", Grade::Easy, "rule-single", "rule-single-help");

#[derive(Debug)]
struct Single(Candidate);

pub(super) fn at(cell: Cell, position: &Position) -> Option<Deduction> {
    let value = position.candidates(cell).single().filter(|_| position.placed(cell).is_none())?;
    Some(filling((cell, value)))
}

/// The step that fills in a cell's last candidate.
pub(crate) fn filling(candidate: Candidate) -> Deduction {
    Deduction::new(&RULE, Single(candidate), Effect::placing(candidate))
}

impl Evidence for Single {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        let Self((cell, _)) = *self;
        !position.candidates(cell).has_several()
    }

    fn reads(&self, _: &Effect, position: &Position) -> Houses {
        let Self((cell, _)) = *self;
        position.houses_through(cell)
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses::default()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let Self((cell, _)) = *self;
        effect.following(msg!("why-single", cell = cell.to_string()), position)
    }
}
