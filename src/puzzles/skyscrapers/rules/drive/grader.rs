//! A puzzle's grade, with no explanation.

use super::{Broken, Closure};
use crate::engine::{Control, Stopped};
use crate::puzzles::skyscrapers::rules::frame::{Candidate, Position};
use crate::puzzles::skyscrapers::rules::{Grade, chain, crossing, fish, locked_sets, what_if};
use crate::puzzles::skyscrapers::{Grid, PARK, Skyscrapers, Values};

/// The grade that [`Skyscrapers::explain`] gives, if the rules up to `limit` finish the puzzle
/// with no search. That also proves that it has exactly one solution.
pub(crate) fn grade_within(
    puzzle: &Skyscrapers,
    limit: Grade,
    control: &Control,
) -> Result<Option<Grade>, Stopped> {
    let mut closure = Closure::new(Position::new(puzzle));
    for grade in Grade::ALL.into_iter().take_while(|&grade| grade <= limit) {
        if grade <= Grade::Hard {
            closure.reread();
        }
        loop {
            control.check()?;
            if let Err(Broken) = closure.settle(grade) {
                return Ok(None);
            }
            let position = &closure.position;
            if position.is_full() {
                let grid =
                    Grid::from_fn(puzzle.size(), |cell| position.placed(cell).unwrap_or(PARK));
                return Ok(puzzle.is_solved_by(&grid).then_some(grade));
            }
            if grade == Grade::Master {
                match what_if::strike_all(&mut closure, control)? {
                    Ok(true) => continue,
                    Ok(false) => {}
                    Err(Broken) => return Ok(None),
                }
            }
            let struck = across_lines(&closure.position, grade);
            if struck.is_empty() {
                break;
            }
            for (cell, value) in struck {
                closure.position.strike(cell, Values::only(value));
            }
        }
    }
    Ok(None)
}

/// Strikes of the first rule for several lines that finds any.
fn across_lines(position: &Position, grade: Grade) -> Vec<Candidate> {
    if grade < Grade::Hard {
        return Vec::new();
    }
    let found = crossing::find(position);
    if found.is_some() || grade < Grade::Expert {
        return found.map_or_else(Vec::new, |deduction| deduction.removed);
    }
    let struck = chain::targets(position);
    if !struck.is_empty() {
        return struck;
    }
    let found = fish::find(position).or_else(|| locked_sets::find(position));
    found.map_or_else(Vec::new, |deduction| deduction.removed)
}
