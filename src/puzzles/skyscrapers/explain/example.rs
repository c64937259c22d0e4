//! A small board on which a rule applies.

use super::super::{Request, Rule, Skyscrapers, Verdict, generate};
use super::{Step, searched};
use crate::engine::{Control, Random, Stopped};

/// Tries puzzles from the seed on until one takes the rule. No small puzzle needs a search, so that
/// is shown where a what-if would do.
pub(crate) fn example(
    rule: Rule,
    seed: u64,
    control: &Control,
) -> Result<(Skyscrapers, Step), Stopped> {
    let (wanted, mut random) =
        (if rule == Rule::Search { Rule::WhatIf } else { rule }, Random::new(seed));
    let request =
        Request { heights: 4, diagonals: rule == Rule::Crossing, ..Request::new(5, rule.grade()) };
    loop {
        let puzzle = generate(request, random.bits(), control).map_err(|_| Stopped)?;
        let mut steps = puzzle.explain(control)?.steps.into_iter();
        let Some(step) = steps.find(|step| step.kind() == wanted) else { continue };
        let search = match puzzle.solve(control)? {
            Verdict::Unique(solution) if rule == Rule::Search => searched(&step.before, &solution),
            _ => None,
        };
        return Ok((puzzle, search.map_or(step.clone(), |found| Step::new(found, step.before))));
    }
}
