//! "Where did I go wrong?"

use super::{WhyNotAnswer, why_not};
use crate::engine::{Control, Message, Order, PlayerSheet, Stopped, msg};
use crate::skyscrapers::model::{Cell, Grid, PARK, Skyscrapers, Solution, Values, words};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::search::{self, Verdict};

/// A cell in which the player has ruled out the right value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) cell: Cell,
    /// The wrong entry. `None` if the mistake is that the marks lack the right value.
    pub(crate) entry: Option<u8>,
    right: u8,
}

/// The player's mistakes, the wrong entries first. Of several solutions, one is taken that keeps
/// as much of the player's work as it can. `None` if the puzzle has no solution.
pub(crate) fn mistakes(
    player: PlayerGrid,
    control: &Control,
) -> Result<Option<Vec<Mistake>>, Stopped> {
    let solution = match player.puzzle.solve(control)? {
        Verdict::None => return Ok(None),
        Verdict::Unique(solution) => solution,
        Verdict::Multiple(first, _) => nearest(player, first, control)?,
    };
    let wrong =
        player.puzzle.cells().filter(|&cell| !player.allowed(cell).contains(solution[cell]));
    let mistake = |cell| Mistake { cell, entry: player.value(cell), right: solution[cell] };
    let (mut entries, mut marks): (Vec<_>, Vec<_>) =
        wrong.map(mistake).partition(|it| it.entry.is_some());
    // A wrong entry takes its height from the marks of its houses, which is no second mistake.
    let ruleset = player.puzzle.ruleset();
    marks.retain(|lacking| {
        let took_it = |it: &Mistake| {
            it.entry == Some(lacking.right)
                && ruleset.neighbours(it.cell).any(|cell| cell == lacking.cell)
        };
        lacking.right == PARK || !entries.iter().any(took_it)
    });
    entries.append(&mut marks);
    Ok(Some(entries))
}

/// A solution that is close to the player's work. It accepts each cell in turn, entries before
/// marks, unless that would leave no solution.
fn nearest(
    player: PlayerGrid,
    mut solution: Solution,
    control: &Control,
) -> Result<Solution, Stopped> {
    let puzzle = player.puzzle;
    let mut allowed = Grid::from_fn(puzzle.size(), |_| puzzle.values());
    let mut cells: Vec<Cell> = puzzle.cells().collect();
    cells.order_by_key(|&cell| player.value(cell).is_none());
    for cell in cells {
        allowed[cell] = player.allowed(cell);
        if !allowed[cell].contains(solution[cell]) {
            match search::find(puzzle, &allowed, control)? {
                Some(other) => solution = other,
                None => allowed[cell] = puzzle.values(),
            }
        }
    }
    Ok(solution)
}

impl Mistake {
    pub(crate) fn words(&self) -> Message {
        let cell = self.cell.to_string();
        match self.entry {
            Some(value) => msg!("mistake-entry", claim = words::claim((self.cell, value), false)),
            None => msg!("mistake-marks", cell = cell, value = self.right),
        }
    }

    /// Takes the entry back, or lets the marks allow the right value again. A height goes back to
    /// all the marks that it may have been taken from, since choosing among them would tell its place.
    pub(crate) fn mend(&self, sheet: &mut PlayerSheet, puzzle: &Skyscrapers) {
        let allowing = |player: PlayerGrid, cell: Cell, value: u8| {
            let written = player.written(cell);
            let added = if written.marks.is_empty() { Values::NONE } else { Values::only(value) };
            let building = written.building && value != PARK;
            player.write(cell, PlayerCell { entry: None, marks: written.marks | added, building })
        };
        let player = PlayerGrid { puzzle, sheet };
        sheet.set_all(player.with_marks_back(vec![allowing(player, self.cell, self.right)]));
        let Some(height) = self.entry.filter(|&value| value != PARK) else { return };
        let player = PlayerGrid { puzzle, sheet };
        let is_free = |&cell: &Cell| player.value(cell).is_none() && player.has_room(cell, height);
        let free = puzzle.ruleset().neighbours(self.cell).filter(is_free);
        sheet.set_all(free.map(|cell| allowing(player, cell, height)).collect());
    }

    /// Explains why the mistake is wrong, from only what the player has right. `all` is the list of
    /// their mistakes.
    pub(crate) fn why(
        &self,
        all: &[Self],
        player: PlayerGrid,
        control: &Control,
    ) -> Result<WhyNotAnswer, Stopped> {
        let mut sheet = player.sheet.clone();
        all.iter().for_each(|mistake| mistake.mend(&mut sheet, player.puzzle));
        let mended = PlayerGrid { puzzle: player.puzzle, sheet: &sheet };
        why_not(mended, self.cell, self.entry.or(Some(self.right)), control)
    }
}
