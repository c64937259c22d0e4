//! A small board on which a rule applies.

use super::Step;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Skyscrapers, Variant, Variants};
use crate::skyscrapers::rules::{Rule, by_search, what_if};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Request, generate};

/// Tries puzzles from the seed on until one takes the rule. No small puzzle needs a search, so that
/// is shown where a what-if would do.
pub(crate) fn example(
    rule: &'static Rule,
    seed: u64,
    control: &Control,
) -> Result<(Skyscrapers, Step), Stopped> {
    let is_staged = *rule == by_search::RULE;
    let wanted = if is_staged { &what_if::RULE } else { rule };
    let (request, mut random) = (plainest_for(rule), Random::new(seed));
    loop {
        let puzzle = generate(request, random.bits(), control).map_err(|_| Stopped)?;
        let mut steps = puzzle.explain(control)?.steps.into_iter();
        let Some(step) = steps.find(|step| step.kind() == wanted) else { continue };
        let search = match puzzle.solve(control)? {
            Verdict::Unique(solution) if is_staged => by_search::find(&step.before, &solution),
            _ => None,
        };
        return Ok((puzzle, search.map_or(step.clone(), |found| Step::new(found, step.before))));
    }
}

/// A 5×5 with one park, and a variant if the rule needs one.
fn plainest_for(rule: &Rule) -> Request {
    let plain = Request { heights: 4, ..Request::new(5, rule.grade) };
    let varied = Variant::ALL.iter().map(|&variant| plain.with_variants(Variants::only(variant)));
    let suits = |request: &Request| request.rules().is_ok_and(|it| rule.applies(it.ruleset()));
    std::iter::once(plain).chain(varied).find(suits).unwrap_or(plain)
}
