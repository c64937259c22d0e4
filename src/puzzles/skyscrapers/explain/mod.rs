//! A puzzle solved in steps that a person can follow.

mod effect;
mod example;
mod hint;
mod lighting;
mod names;
mod orders;
mod sentence;
mod step;
#[cfg(test)]
mod tests;
mod trace;

use super::rules::{Deduction, Flaw, Goal, Next, Reason, Solver, prune, tick_off};
use super::{Grade, Position, Skyscrapers, Solution, Verdict};
use crate::engine::{Control, Stopped};
pub(super) use example::example;
pub(crate) use hint::{Hint, hint, is_sound};
pub(super) use names::{clue_name, line_name, value as value_name};
pub use step::Step;

/// The steps that solve a puzzle, or that go as far as logic does on a draft.
#[derive(Clone, Debug)]
pub struct Explanation {
    puzzle: Skyscrapers,
    steps: Vec<Step>,
    /// After the last step.
    end: Position,
    ending: Ending,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Solved,
    /// The puzzle has several solutions.
    Open,
    Contradiction(Flaw),
    /// It has no solution, but only a search shows that.
    Refuted,
    /// These steps are the proof of a what-if.
    Disproved(Flaw),
}

impl Skyscrapers {
    /// Explains the puzzle, always with the simplest step that can be made.
    ///
    /// # Errors
    /// If `control` stops the work.
    pub fn explain(&self, control: &Control) -> Result<Explanation, Stopped> {
        let (start, verdict) = (Position::new(self), self.solve(control)?);
        if let Some(flaw) = Flaw::of_clues(&start) {
            return Ok(Explanation::new(self, start, Vec::new(), Ending::Contradiction(flaw)));
        }
        let (mut solver, mut deductions) = (Solver::new(start.clone()), Vec::new());
        let ending = loop {
            control.report(solver.position.placed_count(), usize::from(self.size()).pow(2));
            let deduction = match (solver.next(control)?, &verdict) {
                (Next::Deduction(deduction), _) => deduction,
                (Next::Flaw(flaw), _) => break Ending::Contradiction(flaw),
                (Next::Nothing, Verdict::None) => break Ending::Refuted,
                (Next::Nothing, Verdict::Multiple(..)) => break Ending::Open,
                (Next::Nothing, Verdict::Unique(solution)) => {
                    let Some(found) = searched(&solver.position, solution) else {
                        break Ending::Solved;
                    };
                    found
                }
            };
            deduction.apply(&mut solver.position);
            deductions.push(deduction);
        };
        let needed = match &ending {
            Ending::Contradiction(flaw) => prune(&start, deductions, Goal::Flaw(flaw), control)?,
            // What is struck is all that logic has to say about the open cells.
            Ending::Open => deductions,
            _ => prune(&start, deductions, Goal::Cells, control)?,
        };
        let narrated = with_bookkeeping(self, &start, needed);
        Ok(Explanation::new(self, start, narrated, ending))
    }
}

impl Explanation {
    fn new(
        puzzle: &Skyscrapers,
        mut position: Position,
        deductions: Vec<Deduction>,
        ending: Ending,
    ) -> Self {
        let make = |deduction: Deduction| {
            let before = position.clone();
            deduction.apply(&mut position);
            Step::new(deduction, before)
        };
        let steps = deductions.into_iter().map(make).collect();
        Self { puzzle: puzzle.clone(), steps, end: position, ending }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grade of the hardest step, if the puzzle has exactly one solution.
    pub fn grade(&self) -> Option<Grade> {
        let hardest = self.steps.iter().map(|step| step.kind().grade()).max();
        matches!(self.ending, Ending::Solved).then(|| hardest.unwrap_or(Grade::Easy))
    }
}

/// Fills the open cell with the fewest candidates from the search's solution.
fn searched(position: &Position, solution: &Solution) -> Option<Deduction> {
    let open = position.cells().filter(|&cell| position.placed(cell).is_none());
    let cell = open.min_by_key(|&cell| position.candidates(cell).len())?;
    Some(Deduction::placing(Reason::Search, (cell, solution[cell])))
}

/// Adds the steps that change no cell: counting the parks, and ticking off each clue once it is met.
fn with_bookkeeping(
    puzzle: &Skyscrapers,
    start: &Position,
    deductions: Vec<Deduction>,
) -> Vec<Deduction> {
    let count_parks = Deduction::striking(Reason::CountParks, Vec::new());
    let (mut position, mut all) = (start.clone(), Vec::new());
    for deduction in (puzzle.parks() > 0).then_some(count_parks).into_iter().chain(deductions) {
        deduction.apply(&mut position);
        all.push(deduction);
        for line in position.take_changed().iter() {
            if let Some(tick) = tick_off::find(line, &position) {
                tick.apply(&mut position);
                all.push(tick);
            }
        }
    }
    all
}
