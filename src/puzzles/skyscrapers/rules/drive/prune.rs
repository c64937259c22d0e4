//! Leaves out what nothing later needs.
//!
//! From the last step back, each step that stays is tried with earlier strikes undone, the latest
//! first. The strikes that it cannot do without make their own steps stay.

use crate::engine::{Control, Stopped};
use crate::puzzles::skyscrapers::rules::Grade;
use crate::puzzles::skyscrapers::rules::frame::{
    Candidate, Deduction, Flaw, Lines, Position, Reason,
};
use crate::puzzles::skyscrapers::{Cell, Grid, Values};

/// What the steps are for.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// Every cell that they fill.
    Cells,
    /// The contradiction after the last step.
    Flaw(&'a Flaw),
}

pub(crate) fn prune(
    start: &Position,
    mut deductions: Vec<Deduction>,
    goal: Goal,
    control: &Control,
) -> Result<Vec<Deduction>, Stopped> {
    let mut positions = vec![start.clone()];
    for deduction in &deductions {
        let mut position = positions[positions.len() - 1].clone();
        deduction.apply(&mut position);
        positions.push(position);
    }
    let mut needs = Needs {
        positions: &positions,
        strikes: Grid::from_fn(start.size(), |_| Values::NONE),
        cells: Grid::from_fn(start.size(), |_| matches!(goal, Goal::Cells)),
    };
    if let Goal::Flaw(flaw) = goal {
        let lines = match *flaw {
            Flaw::NoCandidate(cell) => start.lines_through(cell),
            _ => flaw.uses(start).0,
        };
        needs.add(&deductions, lines, |position| flaw.holds(position));
    }
    let mut kept = Vec::new();
    while let Some(mut deduction) = deductions.pop() {
        let position = &positions[deductions.len()];
        if !needs.trim(&mut deduction) {
            continue;
        }
        control.check()?;
        deduction.keep_list_short(position);
        let lines = match &deduction.reason {
            Reason::Local(local) => Lines::only(local.view.line),
            Reason::Single => position.lines_through(deduction.placed[0].0),
            _ => position.lines(),
        };
        needs.add(&deductions, lines, |position| deduction.holds(position));
        kept.push(deduction);
    }
    kept.reverse();
    Ok(kept)
}

/// The effects that later steps have been found to need.
struct Needs<'a> {
    /// Before each step, and after the last, with nothing left out.
    positions: &'a [Position],
    strikes: Grid<Values>,
    cells: Grid<bool>,
}

impl Needs<'_> {
    /// Cuts the step down to what is needed, and returns whether it stays.
    fn trim(&self, deduction: &mut Deduction) -> bool {
        // A beginner's move says all that it knows of a cell, or its sentence would not fit.
        let whole_cells = deduction.rule().grade() == Grade::Easy;
        let is_needed = |&(cell, value): &Candidate| self.strikes[cell].contains(value);
        let needed: Vec<_> = deduction.removed.iter().copied().filter(is_needed).collect();
        deduction.removed.retain(|strike| {
            is_needed(strike) || whole_cells && needed.iter().any(|&(cell, _)| cell == strike.0)
        });
        deduction.placed.retain(|&(cell, _)| self.cells[cell]);
        !(deduction.placed.is_empty() && deduction.removed.is_empty())
    }

    /// Adds what `holds` needs of the `earlier` steps. It reads only cells of these lines.
    fn add(&mut self, earlier: &[Deduction], lines: Lines, holds: impl Fn(&Position) -> bool) {
        let mut least = self.positions[0].clone();
        for deduction in earlier {
            for &(cell, value) in &deduction.removed {
                least.strike(cell, self.strikes[cell] & Values::only(value));
            }
            for &(cell, value) in deduction.placed.iter().filter(|&&(cell, _)| self.cells[cell]) {
                least.place(cell, value);
            }
        }
        if holds(&least) {
            return;
        }
        let mut trial = self.positions[earlier.len()].clone();
        let mut spare = Vec::new();
        for cell in trial.cells().filter(|&cell| !(trial.lines_through(cell) & lines).is_empty()) {
            for value in (least.candidates(cell) - trial.candidates(cell)).iter() {
                let had = |position: &Position| position.candidates(cell).contains(value);
                spare.push((self.positions.partition_point(had) - 1, (cell, value)));
            }
        }
        spare.sort_by_key(|&(step, _)| std::cmp::Reverse(step));
        let mut needed = Vec::new();
        undo(&spare, &mut trial, &holds, &mut needed);
        for (step, strike) in needed {
            self.need(&earlier[step], &self.positions[step + 1], strike);
        }
    }

    /// Records the effect of this step that took the candidate away.
    fn need(&mut self, deduction: &Deduction, after: &Position, (cell, value): Candidate) {
        if deduction.removed.contains(&(cell, value)) {
            self.strikes[cell] |= Values::only(value);
        } else if deduction.placed.iter().any(|&(filled, _)| filled == cell) {
            self.cells[cell] = true;
        } else {
            let lines = after.lines_through(cell).iter();
            let mut placed = lines.map(|line| after.placed_in(line, value).collect::<Vec<Cell>>());
            let enough = placed.find(|cells| cells.len() >= after.quota(value));
            enough.into_iter().flatten().for_each(|cell| self.cells[cell] = true);
        }
    }
}

/// Undoes all of these strikes if it can, else each half in turn; lists those that must stay.
fn undo(
    strikes: &[(usize, Candidate)],
    trial: &mut Position,
    holds: &impl Fn(&Position) -> bool,
    needed: &mut Vec<(usize, Candidate)>,
) {
    for &(_, (cell, value)) in strikes {
        trial.set(cell, trial.candidates(cell) | Values::only(value));
    }
    if strikes.is_empty() || holds(trial) {
        return;
    }
    strikes.iter().for_each(|&(_, (cell, value))| trial.strike(cell, Values::only(value)));
    if let [strike] = strikes {
        return needed.push(*strike);
    }
    let (later, earlier) = strikes.split_at(strikes.len() / 2);
    undo(later, trial, holds, needed);
    undo(earlier, trial, holds, needed);
}
