//! The next step from where a player stands.

use super::Step;
use crate::engine::{Argument, Control, Message, Problem, Stopped, msg};
use crate::skyscrapers::model::{Cell, Grid, Skyscrapers, Values, words};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::rules::{Next, Position, Purpose, Stepper, ladder, prune};
use crate::skyscrapers::search::{self, Verdict};

/// What a player can be told next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The first of the steps that the next cell to be filled depends on.
    Step(Box<Step>),
    /// No solution fits the player's entries and marks.
    Astray,
    /// The puzzle has no solution.
    Unsolvable,
    /// Logic goes no further in a puzzle with several solutions.
    Open,
    /// Every cell is filled rightly.
    Finished,
}

impl Skyscrapers {
    /// The hint for a player who has `placed` these values and `removed` these candidates, as the
    /// window gives it. Adding a step's own [`Step::placed`] and [`Step::removed`] to the lists
    /// leads to the next.
    ///
    /// # Errors
    /// If a cell is outside the grid or a height above the tallest; or if `control` stops the work.
    pub fn hint(
        &self,
        placed: &[(Cell, u8)],
        removed: &[(Cell, u8)],
        control: &Control,
    ) -> Result<Hint, Problem> {
        for &(cell, value) in placed.iter().chain(removed) {
            self.check_fits(cell, Some(value))?;
        }
        let mut allowed = Grid::from_fn(self.size(), |_| self.values());
        placed.iter().for_each(|&(cell, value)| allowed[cell] &= Values::only(value));
        removed.iter().for_each(|&(cell, value)| allowed[cell] -= Values::only(value));
        Ok(hint_within(self, &allowed, placed, control)?)
    }
}

/// Whether some solution fits the player's entries and marks.
pub(crate) fn is_sound(player: PlayerGrid, control: &Control) -> Result<bool, Stopped> {
    Ok(search::find(player.puzzle, &player.allowed_everywhere(), control)?.is_some())
}

pub(crate) fn hint(player: PlayerGrid, control: &Control) -> Result<Hint, Stopped> {
    let entry = |cell| Some((cell, player.written(cell).entry?));
    let entries: Vec<_> = player.puzzle.cells().filter_map(entry).collect();
    hint_within(player.puzzle, &player.allowed_everywhere(), &entries, control)
}

fn hint_within(
    puzzle: &Skyscrapers,
    allowed: &Grid<Values>,
    entries: &[(Cell, u8)],
    control: &Control,
) -> Result<Hint, Stopped> {
    if search::find(puzzle, allowed, control)?.is_none() {
        let has_solution = puzzle.solve(control)? != Verdict::None;
        return Ok(if has_solution { Hint::Astray } else { Hint::Unsolvable });
    }
    let mut start = Position::new(puzzle);
    puzzle.cells().for_each(|cell| start.strike(cell, puzzle.values() - allowed[cell]));
    entries.iter().for_each(|&(cell, value)| start.place(cell, value));
    let mut stepper = Stepper::new(start.clone(), ladder(puzzle.ruleset()));
    let mut deductions = Vec::new();
    while stepper.position.placed_count() == start.placed_count() {
        let Next::Deduction(deduction) = stepper.next(control)? else { break };
        deduction.apply(&mut stepper.position);
        deductions.push(deduction);
    }
    if stepper.position.placed_count() > start.placed_count() {
        deductions = prune(&start, deductions, Purpose::Cells, control)?;
    }
    let first = match deductions.into_iter().next() {
        Some(deduction) => Some(deduction),
        None if start.is_full() => return Ok(Hint::Finished),
        None => match puzzle.solve(control)? {
            Verdict::Unique(solution) => stepper.last_resort(&solution),
            _ => None,
        },
    };
    Ok(first.map_or(Hint::Open, |deduction| Hint::Step(Box::new(Step::new(deduction, start)))))
}

impl Step {
    /// Where to look, with nothing of what is found there.
    pub(crate) fn pointer(&self) -> Message {
        match self.houses() {
            [house] => msg!("hint-look-at-line", within = words::in_house(*house)),
            _ => {
                let cell = self.deduction.effect.cells().take(1).map(|cell| cell.to_string());
                msg!("hint-look-at-cell", cell = Argument::all_of(cell))
            }
        }
    }

    /// What a player writes to make this step.
    pub(crate) fn writes(&self, player: PlayerGrid) -> Vec<(usize, u32)> {
        let after = self.after();
        let filled = self.placed().iter().map(|&(cell, value)| {
            player.write(cell, PlayerCell { entry: Some(value), ..player.written(cell) })
        });
        let narrowed = self.removed().iter().map(|&(cell, _)| {
            let (written, left) = (player.written(cell), after.candidates(cell));
            let only_park = self.before.candidates(cell) - left == Values::PARK;
            let marks = if only_park && written.marks.is_empty() { Values::NONE } else { left };
            player.write(
                cell,
                PlayerCell { marks, building: written.building || only_park, ..written },
            )
        });
        let ticked = self.ticked().iter().map(|&clue| player.tick(clue, true));
        filled.chain(narrowed).chain(ticked).collect()
    }
}
