//! Where a player stands, as the rules see it, and writing a step back into their grid.

use super::{Hint, Step};
use crate::engine::{Control, PlayerSheet, Stopped};
use crate::skyscrapers::model::{Candidate, Grid, Skyscrapers, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::rules::Position;
use crate::skyscrapers::search::{self, Verdict};

/// What a player claims: their entries, and what their entries and marks allow in each cell.
pub(super) struct PlayerClaims<'a> {
    pub(super) puzzle: &'a Skyscrapers,
    pub(super) allowed: Grid<Values>,
    pub(super) entries: Vec<Candidate>,
}

impl<'a> PlayerClaims<'a> {
    pub(super) fn of(player: PlayerGrid<'a>) -> Self {
        let entry = |cell| Some((cell, player.written(cell).entry?));
        let entries = player.puzzle.cells().filter_map(entry).collect();
        Self { puzzle: player.puzzle, allowed: player.allowed_everywhere(), entries }
    }

    /// The position that the player has reached; or, if no solution fits it, the hint that says so.
    pub(super) fn position(&self, control: &Control) -> Result<Result<Position, Hint>, Stopped> {
        let puzzle = self.puzzle;
        if search::find(puzzle, &self.allowed, control)?.is_none() {
            let has_solution = puzzle.solve(control)? != Verdict::None;
            return Ok(Err(if has_solution { Hint::Astray } else { Hint::Unsolvable }));
        }
        let mut position = Position::new(puzzle);
        puzzle.cells().for_each(|cell| position.strike(cell, puzzle.values() - self.allowed[cell]));
        self.entries.iter().for_each(|&(cell, value)| position.place(cell, value));
        Ok(Ok(position))
    }
}

/// Whether some solution fits the player's entries and marks.
pub(crate) fn is_sound(player: PlayerGrid, control: &Control) -> Result<bool, Stopped> {
    Ok(search::find(player.puzzle, &player.allowed_everywhere(), control)?.is_some())
}

impl Step {
    /// Makes the step on a player's sheet. With `strikes`, a placed height leaves the marks of its
    /// houses, as when the player writes it.
    pub(crate) fn make_on(&self, sheet: &mut PlayerSheet, puzzle: &Skyscrapers, strikes: bool) {
        let after = self.after();
        let player = PlayerGrid { puzzle, sheet };
        let filled = self.placed().iter().map(|&(cell, value)| {
            player.write(cell, PlayerCell { entry: Some(value), ..player.written(cell) })
        });
        let narrowed = self.removed().iter().map(|&(cell, _)| {
            let (written, left) = (player.written(cell), after.candidates(cell));
            let only_park = self.before.candidates(cell) - left == Values::PARK;
            let marks = if only_park && written.marks.is_empty() { Values::NONE } else { left };
            let entry = written.entry.filter(|&value| left.contains(value));
            player.write(cell, PlayerCell { entry, marks, building: written.building || only_park })
        });
        let ticked = self.ticked().iter().map(|&clue| player.tick(clue, true));
        let writes: Vec<_> = filled.chain(narrowed).chain(ticked).collect();
        sheet.set_all(writes);
        for &(cell, value) in self.placed().iter().filter(|_| strikes) {
            sheet.set_all(PlayerGrid { puzzle, sheet }.strikes(cell, value));
        }
    }
}
