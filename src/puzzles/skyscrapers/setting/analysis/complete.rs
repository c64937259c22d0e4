//! Adding clues or givens until one solution is left.

use super::spare::is_spare;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Constraint, Skyscrapers, Solution};
use crate::skyscrapers::search::{Search, Verdict};

/// A question that takes more dead ends than this is settled by one constraint more.
const EFFORT: u64 = 300;
/// How many other solutions vote on the next constraint.
const RIVALS: usize = 8;

/// The puzzle with as few constraints added as can readily be found, clues before givens.
/// `None` if it has no solution.
pub(crate) fn make_unique(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let mut known = match puzzle.solve(control)? {
        Verdict::None => return Ok(None),
        Verdict::Unique(_) => return Ok(Some(puzzle.clone())),
        Verdict::Multiple(first, second) => vec![first, second],
    };
    match with_one_more(puzzle, &mut known, control)? {
        Some(unique) => Ok(Some(unique)),
        None => with_several_more(puzzle, &known[0], control).map(Some),
    }
}

fn vacancies(puzzle: &Skyscrapers) -> impl Iterator<Item = Constraint> {
    Constraint::all(puzzle.size()).filter(|&constraint| puzzle.value_of(constraint).is_none())
}

/// Tries every value of every constraint, except those that two known solutions share.
fn with_one_more(
    puzzle: &Skyscrapers,
    known: &mut Vec<Solution>,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let mut unanswered = 0;
    for constraint in vacancies(puzzle) {
        let values = match constraint {
            Constraint::Clue(_) => 1..=*puzzle.ruleset().readings().end(),
            Constraint::Given(_) => 0..=puzzle.heights().into(),
        };
        let readings: Vec<_> = known.iter().map(|grid| puzzle.read(constraint, grid)).collect();
        for value in values {
            if readings.iter().filter(|&&reading| reading == value).count() >= 2 {
                continue;
            }
            let mut trial = puzzle.clone();
            trial.put(constraint, Some(value));
            let found = Search::new(&trial).attempt(2, 10 * EFFORT, control)?;
            if found.finished && found.solutions.len() == 1 {
                return Ok(Some(trial));
            }
            unanswered += usize::from(!found.finished);
            for grid in found.solutions {
                if !known.contains(&grid) {
                    known.push(grid);
                }
            }
            // So many solutions, or so hard a draft, leave little hope for one constraint.
            if known.len() > 200 || unanswered > 3 {
                return Ok(None);
            }
        }
    }
    Ok(None)
}

/// Adds the constraint that refutes most rivals until none is left, then takes back any spare.
fn with_several_more(
    puzzle: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Skyscrapers, Stopped> {
    let (mut unique, mut added, mut random) = (puzzle.clone(), Vec::new(), Random::new(0));
    loop {
        let search = Search { besides: Some(solution), ..Search::new(&unique) };
        let found = search.attempt(RIVALS, EFFORT, control)?;
        let mut constraints: Vec<_> = vacancies(&unique).collect();
        random.shuffle(&mut constraints);
        let best = constraints.into_iter().max_by_key(|&constraint| {
            let truth = unique.read(constraint, solution);
            let refuted =
                found.solutions.iter().filter(|grid| unique.read(constraint, grid) != truth);
            let refuted = refuted.count();
            (refuted > 0, matches!(constraint, Constraint::Clue(_)) == (refuted > 0), refuted)
        });
        let Some(constraint) = best.filter(|_| !found.finished || !found.solutions.is_empty())
        else {
            break;
        };
        unique.reveal(constraint, solution);
        added.push(constraint);
    }
    added.sort_by_key(|constraint| matches!(constraint, Constraint::Clue(_)));
    for constraint in added {
        if is_spare(&unique, constraint, solution, EFFORT, control)? {
            unique.put(constraint, None);
        }
    }
    Ok(unique)
}
