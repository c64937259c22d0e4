//! When no other rule does anything, a cell is filled from the search's solution.

use super::state::{Deduction, Effect, Evidence, Grade, Passage, Position, Rule, Uses};
use crate::engine::msg;
use crate::skyscrapers::model::Solution;

pub(crate) static RULE: Rule =
    Rule::new("search", Grade::Master, "rule-search", "rule-search-help");

#[derive(Debug)]
struct Searched;

/// Fills the open cell with the fewest candidates.
pub(crate) fn find(position: &Position, solution: &Solution) -> Option<Deduction> {
    let open = position.cells().filter(|&cell| position.placed(cell).is_none());
    let cell = open.min_by_key(|&cell| position.candidates(cell).len())?;
    Some(Deduction::new(&RULE, Searched, Effect::placing((cell, solution[cell]))))
}

impl Evidence for Searched {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    /// A step that explains nothing is worse than any argument.
    fn further_words(&self) -> usize {
        10_000
    }

    fn uses(&self, _: &Effect, position: &Position) -> Uses {
        let signs = position.ruleset().inequalities().to_vec();
        Uses { houses: position.houses(), clues: position.clues().collect(), signs }
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        Passage::only(msg!("why-search", claim = effect.clauses(position)))
    }
}
