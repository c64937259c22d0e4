//! The rules that a player's entries plainly break. Nothing here looks at the solution.

use super::explain::{clue_name, line_name};
use super::{Cell, Clue, Grid, Line, Notes, PARK};
use crate::engine::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooMany(Line, u8),
    Misread { clue: Clue, sees: u16, needs: u16 },
}

impl Fault {
    pub(super) fn message(self) -> Message {
        match self {
            Self::TooMany(line, value) => {
                msg!("flaw-too-many", line = line_name(line), value = value)
            }
            Self::Misread { clue, sees, needs } => {
                msg!("sky-misread", place = clue_name(clue), sees = sees, needs = needs)
            }
        }
    }

    pub(super) fn cells(self, notes: Notes) -> Vec<Cell> {
        let Self::TooMany(line, value) = self else { return Vec::new() };
        line.cells(notes.puzzle.size()).filter(|&cell| notes.value(cell) == Some(value)).collect()
    }
}

impl Notes<'_> {
    pub(super) fn faults(self) -> Vec<Fault> {
        let (puzzle, mut faults) = (self.puzzle, Vec::new());
        for (line, value) in
            puzzle.lines().flat_map(|line| puzzle.values().iter().map(move |value| (line, value)))
        {
            faults.extend((self.lacking(line, value) < 0).then_some(Fault::TooMany(line, value)));
        }
        for (clue, needs) in puzzle.clues() {
            let known = clue.cells(puzzle.size()).map_while(|cell| self.value(cell));
            let is_settled = known.clone().any(|value| value == puzzle.heights());
            // The tallest is always seen, wherever it turns out to stand.
            let sees = puzzle.reading(known.chain([puzzle.heights()]));
            if sees > needs || is_settled && sees != needs {
                faults.push(Fault::Misread { clue, sees, needs });
            }
        }
        faults
    }

    /// Parks need not be written in: what is left empty is a park.
    pub(super) fn is_solved(self) -> bool {
        self.puzzle.is_solved_by(&Grid::from_fn(self.puzzle.size(), |cell| {
            self.value(cell).unwrap_or(PARK)
        }))
    }
}
