//! Suppose a candidate and count; where one count is not enough, split into cases.
//!
//! Trying every order of the line says what can be struck, and is all that the grader does. A step
//! must also say why, so it takes a few of those strikes and argues for them. The four techniques
//! here differ in how long an argument they will make, and each strike shortens the rest.

mod argument;
mod evidence;
#[cfg(test)]
mod tests;

use super::state::{AssumedLine, Effect, Position, Rule, Scope, Supposition, supported};
use super::state::{Deduction, Exhaustive, Finder, Findings, Grade, LineFinder, LineState, Offer};
use crate::skyscrapers::model::{Candidate, House, Houses, Measure, Places, Values};
use argument::{Argument, Branch};
pub(crate) use evidence::Cases;

pub(crate) static RULE: Rule = Rule::new("line", Grade::Hard, "rule-line", "rule-line-help");

/// The most cases of an argument that counts as short. Each of so few gets a sketch.
pub(super) const FEW_CASES: usize = 3;

pub(super) const BY_COUNTS: Finder = finder(by_counts, false);
pub(super) const BY_ONE_SPLIT: Finder = finder(|it, at| by_splits(it, at, one_split), false);
pub(super) const BY_TWO_SPLITS: Finder = finder(|it, at| by_splits(it, at, two_splits), true);
pub(super) const AT_ANY_LENGTH: Finder =
    finder(|it, at| Vec::from_iter(at_any_length(it, at)), true);

const fn finder(find: fn(House, &Position) -> Vec<Offer>, is_slow: bool) -> Finder {
    let exhaustive = Some(Exhaustive { applies, evidence: None });
    let grading = LineFinder { scope: Scope::AnyClues, find: by_every_order, exhaustive };
    Finder::Argued { find, is_slow, grading, against: against_at_any_length, proving }
}

/// Whether the line is small enough to try every order. The work doubles with each open cell, and
/// sums have many more readings than counts.
fn applies(line: &LineState) -> bool {
    line.size <= 10 || line.open.len() <= if line.measure == Measure::Count { 12 } else { 10 }
}

fn by_every_order(line: &LineState, out: &mut Findings) {
    if applies(line) {
        out.keep_all(&supported(line, [line.clue, line.facing]));
    }
}

/// What there is to argue for in a line.
enum Task {
    /// No order fits.
    Refute,
    /// No order uses these candidates, the tallest first.
    Strike(Vec<Supposition>),
}

impl Task {
    fn of(line: &LineState) -> Option<Self> {
        let left = applies(line).then(|| supported(line, [line.clue, line.facing]))?;
        if left[0].is_empty() {
            return Some(Self::Refute);
        }
        let mut struck = Vec::new();
        for value in (0..=line.heights as u8).rev() {
            let places = line.places(value).iter().filter(|&place| !left[place].contains(value));
            struck.extend(places.map(|place| Supposition::of(place, value)));
        }
        (!struck.is_empty()).then_some(Self::Strike(struck))
    }

    fn suppositions(self) -> Vec<Supposition> {
        match self {
            Self::Refute => vec![Supposition::default()],
            Self::Strike(struck) => struck,
        }
    }
}

/// The steps in which each supposition fails by itself: in one cell, or for one value.
fn by_counts(house: House, position: &Position) -> Vec<Offer> {
    let line = position.read_along(house);
    let start = AssumedLine::new(&line);
    let mut failing = Task::of(&line).map_or(Vec::new(), Task::suppositions);
    failing.retain(|supposition| supposition.apply(start).culprit().is_some());
    if failing.first().is_some_and(|it| it.places.is_empty()) {
        return vec![offer(house, Argument::of_glances(start, &failing), position)];
    }
    let places: Places = failing.iter().map(|it| it.places).collect();
    let values: Values = failing.iter().map(|it| it.values).collect();
    let among = |wanted: &dyn Fn(&Supposition) -> bool| -> Vec<Supposition> {
        failing.iter().copied().filter(wanted).collect()
    };
    let by_cell = places.iter().map(|place| among(&|it| it.places.contains(place)));
    let once = values.iter().filter(|&value| line.quota(value) == 1);
    let by_value = once.map(|value| among(&|it| it.values.contains(value)));
    let arguments = by_cell.chain(by_value.filter(|atoms| atoms.len() > 1)).map(|atoms| {
        let mut argument = Argument::of_glances(start, &atoms);
        if !argument.fills(&line) || argument.cases() > FEW_CASES {
            argument.keep_widest();
        }
        argument
    });
    arguments.map(|argument| offer(house, argument, position)).collect()
}

fn one_split(start: AssumedLine) -> Option<Branch> {
    argument::shortest(start, FEW_CASES, 1)
}

fn two_splits(start: AssumedLine) -> Option<Branch> {
    argument::shortest(start, FEW_CASES, 2)
}

fn by_splits(
    house: House,
    position: &Position,
    argue: fn(AssumedLine) -> Option<Branch>,
) -> Vec<Offer> {
    let line = position.read_along(house);
    let suppositions = Task::of(&line).map_or(Vec::new(), Task::suppositions);
    let arguments = suppositions.iter().filter_map(|&supposition| {
        let branch = argue(supposition.apply(AssumedLine::new(&line)))?;
        Some(Argument::widened(&line, supposition, branch, &suppositions))
    });
    arguments.map(|argument| offer(house, argument, position)).collect()
}

/// The house's step with the fewest cases found, however many. There is always one if there is
/// anything to strike, since a full line is judged at a glance.
fn at_any_length(house: House, position: &Position) -> Option<Offer> {
    let line = position.read_along(house);
    let suppositions = Task::of(&line)?.suppositions();
    // A limit that grows keeps one hopeless supposition from taking all the time.
    std::iter::successors(Some(4 * FEW_CASES), |limit| limit.checked_mul(8)).find_map(
        |mut limit| {
            let mut best = None;
            for &supposition in &suppositions {
                if let Some(branch) =
                    argument::greedy(supposition.apply(AssumedLine::new(&line)), limit)
                {
                    limit = branch.cases() - 1;
                    best = Some(Argument::widened(&line, supposition, branch, &suppositions));
                }
            }
            Some(offer(house, best?, position))
        },
    )
}

fn offer(house: House, argument: Argument, position: &Position) -> Offer {
    let effort = argument.effort(&position.read_along(house));
    let cases = Cases { house, argument };
    Offer { effort, deduction: cases.into_deduction(position) }
}

/// The contradiction that the house cannot be filled, if a few cases show it.
pub(super) fn refutation(house: House, position: &Position) -> Option<Deduction> {
    let line = position.read_along(house);
    let start = AssumedLine::new(&line);
    let is_hopeless = applies(&line) && supported(&line, [line.clue, line.facing])[0].is_empty();
    let branch = argument::shortest(start, FEW_CASES, usize::from(is_hopeless))?;
    let argument = Argument::widened(&line, Supposition::default(), branch, &[]);
    Some(offer(house, argument, position).deduction)
}

/// A step that strikes this very candidate, if a few cases in one of these houses can.
pub(crate) fn against(
    candidate: Candidate,
    houses: Houses,
    position: &Position,
) -> Option<Deduction> {
    argued_against(candidate, houses, position, two_splits)
}

fn proving(effect: &Effect, house: House, position: &Position) -> Option<Deduction> {
    let line = position.read_along(house);
    let Task::Strike(struck) = Task::of(&line)? else { return None };
    let gone = effect.gone(position);
    let gone =
        Vec::from_iter(gone.map(|(cell, it)| Supposition::of(position.place_of(cell, house), it)));
    let all = gone.iter().copied().reduce(Supposition::or)?;
    let is_one = all.places.single().is_some()
        || all.values.single().is_some_and(|value| line.quota(value) == 1);
    if !is_one || !gone.iter().all(|it| struck.contains(it)) {
        return None;
    }
    let branch = one_split(all.apply(AssumedLine::new(&line)))?;
    Some(Deduction::new(
        &RULE,
        Cases { house, argument: Argument(vec![(all, branch)]) },
        effect.clone(),
    ))
}

fn against_at_any_length(candidate: Candidate, position: &Position) -> Option<Deduction> {
    let argue =
        |start: AssumedLine| two_splits(start).or_else(|| argument::greedy(start, u16::MAX.into()));
    argued_against(candidate, position.houses(), position, argue)
}

fn argued_against(
    (cell, value): Candidate,
    houses: Houses,
    position: &Position,
    argue: fn(AssumedLine) -> Option<Branch>,
) -> Option<Deduction> {
    let offers = (position.houses_through(cell) & houses).iter().filter_map(|house| {
        let line = position.read_along(house);
        let supposition = Supposition::of(position.place_of(cell, house), value);
        let struck = Task::of(&line)?.suppositions();
        let start = supposition.apply(AssumedLine::new(&line));
        let branch = struck.contains(&supposition).then(|| argue(start))??;
        Some(offer(house, Argument::widened(&line, supposition, branch, &struck), position))
    });
    offers.min_by_key(|offer| offer.effort).map(|offer| offer.deduction)
}
