//! The shape of a solve: its chapters, and the steps that it turns on.

use std::cmp::Reverse;

use super::Step;
use crate::engine::{Message, Order, Outline, msg};
use crate::skyscrapers::rules::{Grade, Rule, Turn};

const MOST_KEYS: usize = 3;
/// A solve gets one more key step for each so many steps that take thought.
const STEPS_TO_A_KEY: usize = 20;
/// The fewest steps, other than tick-offs, that are worth a chapter.
const SHORTEST_CHAPTER: usize = 3;

/// The outline of these steps. With `is_solved` they fill the grid, and so have a finish.
pub(super) fn outline(steps: &[Step], is_solved: bool) -> Outline {
    let hardest = hardest_steps(steps);
    let mut gains = gains(steps, &hardest);
    gains.order_by_key(|&(index, gain)| Reverse((gain, index)));
    let Some(&(best, most)) = gains.first() else {
        return Outline::new(steps.len(), starts(steps, None), Vec::new(), None);
    };
    let count = 1 + steps.iter().filter(|step| takes_thought(step)).count() / STEPS_TO_A_KEY;
    let others = gains[1..].iter().filter(|&&(_, gain)| gain > 1 && 4 * gain >= most);
    let mut keys = Vec::from_iter([best].into_iter().chain(others.map(|it| it.0)));
    keys.truncate(count.min(MOST_KEYS));
    keys.order_by(Ord::cmp);
    let key = &steps[best];
    let effect = key.deduction.effect.clauses(&key.before);
    let summary = msg!("sky-turns-on", rule = key.kind().title(), effect = effect, count = most);
    let finish = hardest.last().map(|last| last + 1).filter(|_| is_solved);
    Outline::new(steps.len(), starts(steps, finish), keys, is_solved.then_some(summary))
}

fn takes_thought(step: &Step) -> bool {
    !step.is_single() && !step.deduction.effect.is_empty()
}

/// The steps of the hardest grade that take thought. If none does, the first that fills a cell.
fn hardest_steps(steps: &[Step]) -> Vec<usize> {
    let thoughtful = || (0..steps.len()).filter(|&index| takes_thought(&steps[index]));
    match thoughtful().map(|index| steps[index].grade()).max() {
        Some(grade) => thoughtful().filter(|&index| steps[index].grade() == grade).collect(),
        None => Vec::from_iter(steps.iter().position(Step::is_single)),
    }
}

/// Each of the `hardest` steps, with how many cells the simpler steps after it fill.
fn gains(steps: &[Step], hardest: &[usize]) -> Vec<(usize, usize)> {
    let ends = hardest.iter().copied().skip(1).chain([steps.len()]);
    let gain = |(&index, end): (&usize, usize)| {
        (index, steps[index + 1..end].iter().map(|step| step.placed().len()).sum())
    };
    hardest.iter().zip(ends).map(gain).collect()
}

/// The first step and the title of each chapter. The first round of the nine moves has three, and
/// each later round is one. In the ladder, one begins wherever the steps first get harder, and the
/// last at `finish`.
fn starts(steps: &[Step], finish: Option<usize>) -> Vec<(usize, Message)> {
    let mut starts: Vec<(usize, Message)> = Vec::new();
    let mut reached = None;
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.is_tick()) {
        let title = match step.turn {
            Some(Turn { round: 1, number: ..=4 }) => msg!("chapter-edges"),
            Some(Turn { round: 1, number: ..=7 }) => msg!("chapter-narrowing"),
            Some(Turn { round: 1, .. }) => msg!("chapter-last-places"),
            Some(Turn { round, .. }) => msg!("chapter-round", number = round),
            None if finish.is_some_and(|finish| index >= finish) => msg!("chapter-finish"),
            None => {
                let is_of_edges =
                    step.is_single() || step.clues().is_empty() || step.needs_one_clue_alone();
                let stage =
                    (step.grade().max(Grade::Medium), !is_of_edges || step.grade() >= Grade::Hard);
                if reached.is_some_and(|reached| stage <= reached) {
                    continue;
                }
                reached = Some(stage);
                match stage {
                    (_, false) if starts.is_empty() => msg!("chapter-edges"),
                    (Grade::Medium, _) => msg!("chapter-narrowing"),
                    _ => step.kind().title(),
                }
            }
        };
        let Some((start, last)) = starts.last_mut() else {
            starts.push((0, title));
            continue;
        };
        let is_short =
            steps[*start..index].iter().filter(|it| !it.is_tick()).count() < SHORTEST_CHAPTER;
        let is_lead_in =
            is_short && steps[*start].turn.is_none() && finish.is_none_or(|it| index < it);
        if is_lead_in {
            *last = title;
        } else if *last != title {
            starts.push((index, title));
        }
    }
    name_hard_chapters(&mut starts, &steps[..finish.unwrap_or(steps.len())]);
    starts
}

/// Names each chapter that has hard steps by their commonest rule, of those that name no earlier
/// chapter. A what-if outweighs all other steps.
fn name_hard_chapters(starts: &mut [(usize, Message)], steps: &[Step]) {
    for index in 0..starts.len() {
        let end = starts.get(index + 1).map_or(steps.len(), |next| next.0.min(steps.len()));
        let own = steps.get(starts[index].0..end).unwrap_or_default();
        let uses = |rule: &Rule| own.iter().filter(|step| step.kind() == rule).count();
        let is_new = |rule: &Rule| starts[..index].iter().all(|it| it.1 != rule.title());
        let hard =
            Rule::all().filter(|rule| rule.grade >= Grade::Hard && uses(rule) > 0 && is_new(rule));
        if let Some(rule) = hard.max_by_key(|rule| (rule.grade == Grade::Master, uses(rule))) {
            starts[index].1 = rule.title();
        }
    }
}
