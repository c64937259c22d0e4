//! One try at a puzzle: draw a grid, reveal all of it, and take away what the grade can spare.

use super::super::analysis::is_spare;
use super::Request;
use super::latin::random_grid;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Clue, Constraint, Skyscrapers, Solution};
use crate::skyscrapers::rules::{Grade, grade_within, needs};
use crate::skyscrapers::search::Search;

/// A puzzle that costs the search more dead ends than this is seldom within reach of the rules.
const SEARCH_EFFORT: u64 = 40;
/// Finding every step takes about as long as grading so many times.
const EXPLAINING_EFFORT: u64 = 20;

pub(super) struct Attempted {
    pub(super) puzzle: Option<Skyscrapers>,
    /// Grows roughly as the time taken does, and is the same on every machine.
    pub(super) work: u64,
}

pub(super) struct Attempt<'a> {
    puzzle: Skyscrapers,
    solution: Solution,
    work: u64,
    control: &'a Control,
}

impl<'a> Attempt<'a> {
    pub(super) fn run(
        request: Request,
        rules: &Skyscrapers,
        mut random: Random,
        control: &'a Control,
    ) -> Result<Attempted, Stopped> {
        let solution = random_grid(rules, &mut random, control)?;
        let mut attempt =
            Self { puzzle: rules.with_clues_from(&solution), solution, work: 0, control };
        let mut met = attempt.carve(request, &mut random)?;
        if let Some(rule) = request.needs.filter(|_| met) {
            attempt.work += EXPLAINING_EFFORT * u64::from(request.size).pow(3);
            met = needs(&attempt.puzzle, rule, control)?;
        }
        Ok(Attempted { puzzle: met.then_some(attempt.puzzle), work: attempt.work })
    }

    /// True if the puzzle ends with the grade asked for.
    fn carve(&mut self, request: Request, random: &mut Random) -> Result<bool, Stopped> {
        let mut clues: Vec<_> = Clue::all(request.size).map(Constraint::Clue).collect();
        let mut givens: Vec<_> = self.puzzle.cells().map(Constraint::Given).collect();
        random.shuffle(&mut clues);
        random.shuffle(&mut givens);
        // The rules for one line are by far the quickest, so they do most of the carving.
        let quick = request.grade.min(Grade::Hard);
        let mut grade = if request.edge_clues_only {
            givens.clear();
            let Some(grade) = self.unique_grade(None, request.grade)? else { return Ok(false) };
            grade
        } else {
            self.reveal_enough(&mut givens, quick)?
        };
        if request.grade == Grade::Easy {
            clues.truncate(clues.len() / 2);
        }
        let mut constraints = Vec::new();
        for constraint in givens.into_iter().chain(clues) {
            let rest = self.puzzle.without(constraint);
            match if grade > quick { None } else { self.grade(&rest, quick)? } {
                Some(found) => (self.puzzle, grade) = (rest, found),
                None => constraints.push(constraint),
            }
        }
        if request.grade > quick {
            // Stripped to the end, a large puzzle would need its hardest rule at every turn.
            let mut removals_left = 2;
            for constraint in constraints {
                if let Some(found) = self.unique_grade(Some(constraint), request.grade)? {
                    (self.puzzle, grade) = (self.puzzle.without(constraint), found);
                    removals_left -= usize::from(grade == request.grade);
                }
                if removals_left == 0 {
                    break;
                }
            }
        }
        Ok(grade == request.grade)
    }

    /// Gives the shortest start of the list that brings the puzzle within the limit, and drops the
    /// rest of the list. Returns the grade.
    fn reveal_enough(
        &mut self,
        givens: &mut Vec<Constraint>,
        limit: Grade,
    ) -> Result<Grade, Stopped> {
        let (mut too_few, mut enough) = (0, (self.revealing(givens), Grade::Easy));
        while too_few < givens.len() {
            let middle = (2 * too_few + givens.len()) / 3;
            let trial = self.revealing(&givens[..middle]);
            match self.grade(&trial, limit)? {
                Some(grade) => {
                    enough = (trial, grade);
                    givens.truncate(middle);
                }
                None => too_few = middle + 1,
            }
        }
        self.puzzle = enough.0;
        Ok(enough.1)
    }

    fn revealing(&self, constraints: &[Constraint]) -> Skyscrapers {
        let mut puzzle = self.puzzle.clone();
        constraints.iter().for_each(|&constraint| puzzle.reveal(constraint, &self.solution));
        puzzle
    }

    /// The grade without this constraint. The rules take long to give up, so the search goes first.
    fn unique_grade(
        &mut self,
        gone: Option<Constraint>,
        limit: Grade,
    ) -> Result<Option<Grade>, Stopped> {
        let (puzzle, solution, control) = (&self.puzzle, &self.solution, self.control);
        self.work += u64::from(puzzle.size()).pow(3);
        let unique = match gone {
            Some(constraint) => is_spare(puzzle, constraint, solution, SEARCH_EFFORT, control)?,
            None => Search { besides: Some(solution), ..Search::new(puzzle) }
                .refutes(SEARCH_EFFORT, control)?,
        };
        let rest = gone.map_or_else(|| puzzle.clone(), |constraint| puzzle.without(constraint));
        if unique { self.grade(&rest, limit) } else { Ok(None) }
    }

    fn grade(&mut self, puzzle: &Skyscrapers, limit: Grade) -> Result<Option<Grade>, Stopped> {
        self.work += u64::from(puzzle.size()).pow(3);
        grade_within(puzzle, limit, self.control)
    }
}
