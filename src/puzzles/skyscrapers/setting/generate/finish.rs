//! Completing a setter's draft with as little as can be found.
//!
//! The first attempts take any solution of the draft. Later ones take one of the best results so
//! far, give up a little of what it added, and look among the solutions that then come in.

use super::super::analysis::{with_one_more, with_several_more};
use super::attempt::Recipe;
use crate::engine::{Control, Message, Order, Problem, Random, msg};
use crate::skyscrapers::model::{Constraint, Numbers, Skyscrapers};
use crate::skyscrapers::rules::{
    Grade, Rule, by_search, count_parks, grade_within, needs, single, tick_off,
};
use crate::skyscrapers::search::Verdict;

/// The effort, in the units of `Effort`, that is spent on making the results smaller.
const PATIENCE: u64 = 1_500_000;
/// The search stops early after this many attempts in a row that bring nothing smaller.
const FRUITLESS_ATTEMPTS: usize = 400;
/// How many completions are offered for one grade or rule.
const OFFERS: usize = 4;
/// The fewest attempts to make, whatever they cost. While none has succeeded,
/// `LEAST_FAILED_ATTEMPTS` applies instead.
const LEAST_ATTEMPTS: usize = 5;
const LEAST_FAILED_ATTEMPTS: usize = 25;
/// The most completions by a single number that are graded.
const SINGLE_NUMBERS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Goal {
    #[default]
    AnyGrade,
    Grade(Grade),
    /// The puzzle must need this rule, and have the rule's own grade.
    Needing(&'static Rule),
}

/// A draft, completed to one solution.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub(crate) puzzle: Skyscrapers,
    pub(crate) grade: Grade,
    pub(crate) added: Vec<Constraint>,
}

impl Goal {
    /// The rules that a completion of this draft can be asked to need.
    pub(crate) fn rules_for(draft: &Skyscrapers) -> impl Iterator<Item = &'static Rule> {
        let is_routine =
            |rule: &Rule| [&count_parks::RULE, &single::RULE, &tick_off::RULE].contains(&rule);
        Rule::all().filter(move |rule| {
            rule.applies(draft.ruleset()) && !is_routine(rule) && **rule != by_search::RULE
        })
    }

    fn rule(self) -> Option<&'static Rule> {
        if let Self::Needing(rule) = self { Some(rule) } else { None }
    }

    fn grade(self) -> Option<Grade> {
        if let Self::Grade(grade) = self { Some(grade) } else { self.rule().map(|rule| rule.grade) }
    }
}

impl Finished {
    fn new(draft: &Skyscrapers, puzzle: Skyscrapers, grade: Grade) -> Self {
        let added = puzzle.constraints().filter(|&it| !draft.is_taken(it)).collect();
        Self { puzzle, grade, added }
    }

    /// The key to rank completions by: fewest additions first, then fewest givens.
    fn cost(&self) -> (usize, usize) {
        (self.added.len(), self.puzzle.givens().count())
    }

    /// The puzzle without one or two of the added orbits, chosen at random.
    fn loosened(&self, random: &mut Random) -> Skyscrapers {
        let mut orbits = self.puzzle.removable();
        orbits.retain(|orbit| orbit.iter().all(|it| self.added.contains(it)));
        random.shuffle(&mut orbits);
        orbits.truncate(1 + random.below(2));
        self.puzzle.without_all(&orbits.concat())
    }
}

/// The best few completions of the draft, those that add least first. For [`Goal::AnyGrade`], they
/// are the best one of each grade. The clues and givens that they add have only these `numbers`.
pub(crate) fn finish(
    draft: &Skyscrapers,
    goal: Goal,
    numbers: Numbers,
    seed: u64,
    control: &Control,
) -> Result<Vec<Finished>, Problem> {
    draft.check_theme()?;
    numbers.check_fit(draft)?;
    let mut best: [Vec<Finished>; Grade::ALL.len()] = Default::default();
    let verdict = draft.solve(control)?;
    let with_one_number = match verdict.clone() {
        Verdict::None => return Err(msg!("finish-no-solution").into()),
        Verdict::Unique(_) => Vec::new(),
        Verdict::Multiple(first, second) => {
            with_one_more(draft, vec![first, second], SINGLE_NUMBERS, numbers, control)?
        }
    };
    for puzzle in with_one_number {
        if let Some(grade) = grade_within(&puzzle, goal.grade().unwrap_or(Grade::Master), control)?
            && goal.grade().is_none_or(|wanted| wanted == grade)
            && goal.rule().map_or(Ok(true), |rule| needs(&puzzle, rule, control))?
        {
            keep(&mut best[grade as usize], Finished::new(draft, puzzle, grade));
        }
    }
    let (mut random, mut work, mut last_gain) = (Random::new(seed), 0, 0);
    for number in 0.. {
        let has_any = best.iter().any(|best| !best.is_empty());
        let is_spent = work >= PATIENCE || has_any && number > last_gain + FRUITLESS_ATTEMPTS;
        if is_spent && number >= if has_any { LEAST_ATTEMPTS } else { LEAST_FAILED_ATTEMPTS } {
            break;
        }
        control.report(
            (work.min(PATIENCE) * LEAST_ATTEMPTS.min(number) as u64) as usize,
            PATIENCE as usize * LEAST_ATTEMPTS,
        );
        let limit = goal.grade().unwrap_or(Grade::ALL[number % Grade::ALL.len()]);
        let recipe = Recipe {
            draft,
            known: verdict.solution(),
            variants: draft.variants(),
            cuts_jigsaw: false,
            adds_givens: true,
            numbers,
            is_frugal: true,
            limit,
            least: goal.grade().unwrap_or(Grade::Easy),
            needs: goal.rule(),
        };
        let parent = best[limit as usize].get(random.below(OFFERS + 1));
        let lead = parent.map(|parent| parent.loosened(&mut random));
        let attempted = recipe.attempt(lead.as_ref(), Random::new(random.bits()), control)?;
        work += attempted.effort.units;
        if let Some((puzzle, grade)) = attempted.made
            && keep(&mut best[grade as usize], Finished::new(draft, puzzle, grade))
        {
            last_gain = number;
        }
    }
    let of_each = if goal == Goal::AnyGrade { 1 } else { OFFERS };
    let mut offers =
        Vec::from_iter(best.into_iter().flat_map(|best| best.into_iter().take(of_each)));
    offers.order_by_key(Finished::cost);
    if offers.is_empty() { Err(none_found(numbers).into()) } else { Ok(offers) }
}

/// Says that no completion turned up, and what might help.
pub(super) fn none_found(numbers: Numbers) -> Message {
    if numbers == Numbers::ANY { msg!("finish-none") } else { msg!("numbers-too-few") }
}

/// Inserts `new` into the ranked list `best`, and returns whether it beats all the others. It goes
/// before its equals, so that the search keeps moving among them.
fn keep(best: &mut Vec<Finished>, new: Finished) -> bool {
    let is_gain = best.first().is_none_or(|old| new.cost() < old.cost());
    if !best.contains(&new) {
        best.insert(best.partition_point(|old| old.cost() < new.cost()), new);
        best.truncate(OFFERS);
    }
    is_gain
}

/// Adds to the draft until it has one solution, as quickly as can be. The grade is left to chance.
pub(crate) fn make_unique(draft: &Skyscrapers, control: &Control) -> Result<Skyscrapers, Problem> {
    draft.check_theme()?;
    let (first, second) = match draft.solve(control)? {
        Verdict::None => return Err(msg!("finish-no-solution").into()),
        Verdict::Unique(_) => return Ok(draft.clone()),
        Verdict::Multiple(first, second) => (first, second),
    };
    let known = vec![first.clone(), second];
    if let Some(unique) = with_one_more(draft, known, 1, Numbers::ANY, control)?.pop() {
        return Ok(unique);
    }
    match with_several_more(draft, &first, control)? {
        Some(unique) => Ok(unique),
        None => Ok(finish(draft, Goal::AnyGrade, Numbers::ANY, 0, control)?.swap_remove(0).puzzle),
    }
}
