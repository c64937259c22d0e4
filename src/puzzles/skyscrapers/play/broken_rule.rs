//! The rules that a player's entries plainly break. Nothing here looks at the solution.

use super::PlayerGrid;
use crate::engine::{Message, msg};
use crate::skyscrapers::model::{Cell, Clue, Grid, House, Inequality, PARK, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenRule {
    TooMany(House, u8),
    /// Until the line `is_settled` up to its tallest, the clue may come to see more still.
    Misread {
        clue: Clue,
        sees: u16,
        needs: u16,
        is_settled: bool,
    },
    WrongParity(Cell),
    WrongWay(Inequality),
}

impl BrokenRule {
    pub(crate) fn message(self, player: PlayerGrid) -> Message {
        match self {
            Self::TooMany(house, value) => {
                msg!("flaw-too-many", line = words::house(house), value = value)
            }
            Self::Misread { clue, sees, needs, is_settled } => {
                let id = if is_settled { "sky-misread" } else { "sky-misread-at-least" };
                msg!(id, place = words::clue_place(clue), sees = sees, needs = needs)
            }
            Self::WrongParity(cell) => words::wrong_parity(cell, player.puzzle.ruleset()),
            Self::WrongWay(Inequality { lower, higher }) => {
                msg!("sky-wrong-way", lower = lower.to_string(), higher = higher.to_string())
            }
        }
    }

    pub(crate) fn cells(self, player: PlayerGrid) -> Vec<Cell> {
        let (house, value) = match self {
            Self::TooMany(house, value) => (house, value),
            Self::Misread { .. } => return Vec::new(),
            Self::WrongParity(cell) => return vec![cell],
            Self::WrongWay(sign) => {
                let cells = [sign.lower, sign.higher].into_iter();
                return cells.filter(|&cell| player.value(cell).is_some()).collect();
            }
        };
        player
            .puzzle
            .ruleset()
            .cells(house)
            .filter(|&cell| player.value(cell) == Some(value))
            .collect()
    }
}

impl PlayerGrid<'_> {
    pub(crate) fn broken_rules(self) -> Vec<BrokenRule> {
        let (puzzle, mut broken) = (self.puzzle, Vec::new());
        for house in puzzle.ruleset().houses().iter() {
            let surplus = puzzle.values().iter().filter(|&value| self.lacking(house, value) < 0);
            broken.extend(surplus.map(|value| BrokenRule::TooMany(house, value)));
        }
        for (clue, needs) in puzzle.clues() {
            let known = clue.cells(puzzle.size()).map_while(|cell| self.value(cell));
            let is_settled = known.clone().any(|value| value == puzzle.heights());
            // The tallest is always seen, wherever it turns out to stand.
            let sees = puzzle.reading(known.chain([puzzle.heights()]));
            if sees > needs || is_settled && sees != needs {
                broken.push(BrokenRule::Misread { clue, sees, needs, is_settled });
            }
        }
        for &(cell, parity) in puzzle.ruleset().parities() {
            let is_wrong = self.value(cell).is_some_and(|value| !parity.values().contains(value));
            broken.extend(is_wrong.then_some(BrokenRule::WrongParity(cell)));
        }
        for &sign in puzzle.ruleset().inequalities() {
            // An open cell is taken to be as low, or as tall, as any can be.
            let lower = self.value(sign.lower).or(puzzle.values().first());
            let higher = self.value(sign.higher).or(puzzle.values().last());
            broken.extend((lower >= higher).then_some(BrokenRule::WrongWay(sign)));
        }
        broken
    }

    /// Whether the entries solve the puzzle. Parks need not be written in: an empty cell is a park.
    pub(crate) fn is_solved(self) -> bool {
        self.puzzle.is_solved_by(&Grid::from_fn(self.puzzle.size(), |cell| {
            self.value(cell).unwrap_or(PARK)
        }))
    }
}
