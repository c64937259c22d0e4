//! The rules that a person uses, one file a rule, and the table that lists them.

pub(super) mod by_search;
mod chain;
mod clue_bound;
pub(super) mod count_parks;
mod crossing;
mod edge;
mod find_park;
mod fish;
mod inequality;
pub(super) mod last_place;
pub(super) mod line;
mod locked_sets;
mod nine_moves;
pub(crate) mod order;
mod rising;
mod room;
mod second_tallest;
mod set;
pub(super) mod single;
mod solver;
mod state;
mod sum_bound;
mod techniques;
#[cfg(test)]
mod tests;
pub(super) mod tick_off;
pub(super) mod what_if;

use super::model::{Grid, PARK, Ruleset, Skyscrapers};
use crate::engine::{Control, Stopped};
pub(super) use nine_moves::{ANY_EDGE, Turn, nine_moves};
use solver::Propagator;
pub(super) use solver::{Purpose, Stepper, prune, prune_numbered, short_way};
pub use state::Grade;
pub(crate) use state::Rule;
pub(super) use state::{CaseSketch, Effect, Evidence, Highlights, Inside, Passage, Sketch, Uses};
pub(super) use state::{Contradiction, Deduction, Finder, Ladder, Need, Position};

/// The techniques that apply under this ruleset.
pub(super) fn ladder(ruleset: &Ruleset) -> Ladder {
    Ladder::new(techniques::TECHNIQUES, ruleset)
}

/// The position once the rules up to `limit` have done all that they can.
pub(super) fn settled(
    position: Position,
    limit: Grade,
    control: &Control,
) -> Result<Position, Stopped> {
    let ladder = ladder(position.ruleset());
    let mut propagator = Propagator::new(position);
    solver::grade_by(ladder, &mut propagator, limit, control)?;
    Ok(propagator.position)
}

/// The grade that [`Skyscrapers::explain`] gives, if the rules up to `limit` finish the puzzle
/// with no search. That also proves that it has exactly one solution.
pub(super) fn grade_within(
    puzzle: &Skyscrapers,
    limit: Grade,
    control: &Control,
) -> Result<Option<Grade>, Stopped> {
    let mut propagator = Propagator::new(Position::new(puzzle));
    let grade = solver::grade_by(ladder(puzzle.ruleset()), &mut propagator, limit, control)?;
    let value = |cell| propagator.position.placed(cell).unwrap_or(PARK);
    Ok(grade.filter(|_| puzzle.is_solved_by(&Grid::from_fn(puzzle.size(), value))))
}

/// Whether the explanation of a puzzle that the rules can finish has a step by this rule.
pub(super) fn needs(puzzle: &Skyscrapers, rule: &Rule, control: &Control) -> Result<bool, Stopped> {
    let (start, ladder) = (Position::new(puzzle), ladder(puzzle.ruleset()));
    for technique in ladder.techniques_of(rule.name) {
        match technique.finder {
            Finder::Opening(_) => return Ok(true),
            Finder::Afterwards(_) => return Ok(puzzle.clues().next().is_some()),
            _ => {}
        }
    }
    let steps = Stepper::new(start.clone(), ladder).run(control)?;
    let has_it = |steps: &[Deduction]| steps.iter().any(|step| step.rule == rule);
    // The simplest way is quick to find, and is the one that hints take.
    if !has_it(&steps) {
        return Ok(false);
    }
    let mut end = start.clone();
    steps.iter().for_each(|step| step.apply(&mut end));
    let solution = Grid::from_fn(puzzle.size(), |cell| end.placed(cell).unwrap_or(PARK));
    Ok(has_it(&prune(&start, steps, Purpose::Cells, control)?)
        && has_it(&short_way(&start, &solution, ladder, control)?))
}
