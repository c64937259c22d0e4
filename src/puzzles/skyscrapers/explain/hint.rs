//! The next step from where a player stands.

use super::Step;
use super::player_claims::PlayerClaims;
use crate::engine::{Argument, Control, Message, Problem, Stopped, msg};
use crate::skyscrapers::model::{Cell, Grid, Skyscrapers, Values, words};
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::rules::{Deduction, Grade, Position, Purpose, Stepper, ladder, prune};
use crate::skyscrapers::search::Verdict;

/// What a player can be told next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The first of the steps that the next cell to be filled depends on, with all that its
    /// reason strikes.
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
        Ok(PlayerClaims { puzzle: self, allowed, entries: placed.to_vec() }.hint(control)?)
    }
}

pub(crate) fn hint(player: PlayerGrid, control: &Control) -> Result<Hint, Stopped> {
    PlayerClaims::of(player).hint(control)
}

impl PlayerClaims<'_> {
    fn hint(&self, control: &Control) -> Result<Hint, Stopped> {
        match self.position(control)? {
            Ok(start) => hint_from(start, self.puzzle, control),
            Err(trouble) => Ok(trouble),
        }
    }
}

fn hint_from(start: Position, puzzle: &Skyscrapers, control: &Control) -> Result<Hint, Stopped> {
    let mut stepper = Stepper::new(start.clone(), ladder(puzzle.ruleset()));
    let mut deductions = Vec::new();
    while stepper.position.placed_count() == start.placed_count() {
        let Some(deduction) = stepper.next(control)? else { break };
        deduction.apply(&mut stepper.position);
        // The next cell may be many what-ifs away, and each takes long to find.
        let is_far_enough = deduction.rule.grade == Grade::Master;
        deductions.push(deduction);
        if is_far_enough {
            break;
        }
    }
    if stepper.position.placed_count() > start.placed_count() {
        deductions = prune(&start, deductions, Purpose::Cells, control)?;
    } else if let Some(last) = deductions.last().filter(|last| last.rule.grade == Grade::Master) {
        let purpose = Purpose::Striking(last.effect.removed[0]);
        deductions = prune(&start, deductions, purpose, control)?;
    }
    let first = match deductions.into_iter().next() {
        Some(deduction) => Some(deduction),
        None if start.is_full() => return Ok(Hint::Finished),
        None => match puzzle.solve(control)? {
            Verdict::Unique(solution) => stepper.last_resort(&solution),
            _ => None,
        },
    };
    Ok(first.map_or(Hint::Open, |deduction| Hint::Step(Box::new(Step::whole(deduction, start)))))
}

impl Step {
    /// A step that makes all that its reason proves, and not just what later steps would need.
    pub(super) fn whole(deduction: Deduction, before: Position) -> Self {
        Self { reminds: true, ..Self::new(deduction.whole(&before), before) }
    }

    /// A sentence that says where to look for the step, and nothing of what is found there.
    pub(crate) fn pointer(&self) -> Message {
        match self.houses() {
            [house] => msg!("hint-look-at-line", within = words::in_house(*house)),
            _ => {
                let cell = self.deduction.effect.cells().take(1).map(|cell| cell.to_string());
                msg!("hint-look-at-cell", cell = Argument::all_of(cell))
            }
        }
    }
}
