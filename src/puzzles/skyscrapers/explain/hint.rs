//! The next step from where a player stands.

use super::super::rules::{Goal, Next, Solver, prune};
use super::super::{Grid, Note, Notes, PARK, Position, Values, Verdict, search};
use super::{Step, names, searched};
use crate::engine::{Argument, Control, Message, Stopped, msg};

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    Step(Box<Step>),
    /// No solution fits the player's entries and marks.
    Astray,
    Unsolvable,
    /// Logic goes no further in a puzzle with several solutions.
    Open,
    Finished,
}

/// Whether some solution fits the player's entries and marks.
pub(crate) fn is_sound(notes: Notes, control: &Control) -> Result<bool, Stopped> {
    let allowed = Grid::from_fn(notes.puzzle.size(), |cell| notes.allowed(cell));
    Ok(search::find(notes.puzzle, &allowed, control)?.is_some())
}

/// The first of the steps that the next cell to be filled depends on.
pub(crate) fn hint(notes: Notes, control: &Control) -> Result<Hint, Stopped> {
    let puzzle = notes.puzzle;
    if !is_sound(notes, control)? {
        let has_solution = puzzle.solve(control)? != Verdict::None;
        return Ok(if has_solution { Hint::Astray } else { Hint::Unsolvable });
    }
    let mut start = Position::new(puzzle);
    for cell in puzzle.cells() {
        match notes.note(cell).entry {
            Some(value) => start.place(cell, value),
            None => start.strike(cell, puzzle.values() - notes.allowed(cell)),
        }
    }
    let (mut solver, mut deductions) = (Solver::new(start.clone()), Vec::new());
    while solver.position.placed_count() == start.placed_count() {
        let Next::Deduction(deduction) = solver.next(control)? else { break };
        deduction.apply(&mut solver.position);
        deductions.push(deduction);
    }
    if solver.position.placed_count() > start.placed_count() {
        deductions = prune(&start, deductions, Goal::Cells, control)?;
    }
    let first = match deductions.into_iter().next() {
        Some(deduction) => Some(deduction),
        None if start.is_full() => return Ok(Hint::Finished),
        None => match puzzle.solve(control)? {
            Verdict::Unique(solution) => searched(&start, &solution),
            _ => None,
        },
    };
    Ok(first.map_or(Hint::Open, |deduction| Hint::Step(Box::new(Step::new(deduction, start)))))
}

impl Step {
    /// Where to look, with nothing of what is found there.
    pub(crate) fn pointer(&self) -> Message {
        match self.lines.as_slice() {
            [line] => msg!("hint-look-at-line", within = names::in_line(*line)),
            _ => {
                let changed = self.placed().iter().chain(self.removed());
                let cell = changed.take(1).map(|(cell, _)| cell.to_string());
                msg!("hint-look-at-cell", cell = Argument::all_of(cell))
            }
        }
    }

    /// What a player writes to make this step.
    pub(crate) fn writes(&self, notes: Notes) -> Vec<(usize, u32)> {
        let after = self.after();
        let filled = self.placed().iter().map(|&(cell, value)| {
            notes.write(cell, Note { entry: Some(value), ..notes.note(cell) })
        });
        let narrowed = self.removed().iter().map(|&(cell, _)| {
            let (note, left) = (notes.note(cell), after.candidates(cell));
            let only_park = self.before.candidates(cell) - left == Values::only(PARK);
            let marks = if only_park && note.marks.is_empty() { Values::NONE } else { left };
            notes.write(cell, Note { marks, building: note.building || only_park, ..note })
        });
        let ticked = self.ticked().iter().map(|&clue| notes.tick(clue, true));
        filled.chain(narrowed).chain(ticked).collect()
    }
}
