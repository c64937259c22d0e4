//! The ways in which a position is plainly impossible.

use super::{DirectedLine, LineEvidence, LineState, Position, Uses};
use crate::engine::{Message, msg};
use crate::skyscrapers::model::{Cell, Clue, House, Houses, words};

/// The position has no solution, and nobody has asked why.
pub(crate) struct Impossible;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Contradiction {
    /// No line at all reads this clue.
    ImpossibleClue(Clue),
    NoCandidate(Cell),
    TooFewPlaces(House, u8),
    TooMany(House, u8),
    /// The clue would read too little or too much.
    OutOfReach(Clue),
    /// The technique leaves this cell nothing.
    RuledOut(LineEvidence, Cell),
}

impl Contradiction {
    pub(crate) fn of_clues(position: &Position) -> Option<Self> {
        position.clues().map(Self::ImpossibleClue).find(|found| found.holds(position))
    }

    /// The plainest contradiction in these houses that needs no technique.
    pub(crate) fn among(houses: Houses, position: &Position) -> Option<Self> {
        let in_cells = |house: House| {
            position.cells_of(house).map(Self::NoCandidate).find(|found| found.holds(position))
        };
        let in_values = |house: House| {
            let line = position.read_along(house);
            let values = 0..=position.heights();
            let too_many = values.clone().find(|&value| too_many(&line, value, position));
            let too_few = || values.clone().find(|&value| too_few(&line, value, position));
            let too_many = too_many.map(|value| Self::TooMany(house, value));
            too_many.or_else(|| too_few().map(|value| Self::TooFewPlaces(house, value)))
        };
        let in_clues = |house: House| {
            position.clues_of(house).map(Self::OutOfReach).find(|found| found.holds(position))
        };
        (houses.iter().find_map(in_cells))
            .or_else(|| houses.iter().find_map(in_values))
            .or_else(|| houses.iter().find_map(in_clues))
    }

    pub(crate) fn holds(&self, position: &Position) -> bool {
        match *self {
            Self::ImpossibleClue(clue) => {
                !position.ruleset().readings().contains(&(position.clue(clue) as u16))
            }
            Self::NoCandidate(cell) => position.candidates(cell).is_empty(),
            Self::TooFewPlaces(house, value) => {
                too_few(&position.read_along(house), value, position)
            }
            Self::TooMany(house, value) => too_many(&position.read_along(house), value, position),
            Self::OutOfReach(clue) => {
                let line = position.read(DirectedLine::of(clue));
                let bounds = line.reading_bounds();
                bounds.is_some_and(|(least, most)| !(least..=most).contains(&line.clue))
            }
            Self::RuledOut(evidence, cell) => evidence.emptying(cell, position).is_some(),
        }
    }

    /// The houses beyond whose cells `holds` does not look.
    pub(crate) fn reads(&self, position: &Position) -> Houses {
        match *self {
            Self::NoCandidate(cell) => position.houses_through(cell),
            _ => self.uses(position).houses,
        }
    }

    pub(crate) fn uses(&self, position: &Position) -> Uses {
        match *self {
            Self::NoCandidate(_) => Uses::default(),
            Self::TooFewPlaces(house, _) | Self::TooMany(house, _) => Houses::only(house).into(),
            Self::ImpossibleClue(clue) | Self::OutOfReach(clue) => {
                Uses { houses: Houses::only(clue.house()), clues: vec![clue] }
            }
            Self::RuledOut(evidence, _) => evidence.line_and_clues(position),
        }
    }

    pub(crate) fn sentence(&self, position: &Position) -> Message {
        match *self {
            Self::ImpossibleClue(clue) => {
                let (least, most) = position.ruleset().readings().into_inner();
                let place = words::clue_place(clue);
                msg!("flaw-impossible-clue", place = place, least = least, most = most)
            }
            Self::NoCandidate(cell) => msg!("flaw-no-candidate", cell = cell.to_string()),
            Self::TooFewPlaces(house, value) => {
                msg!("flaw-too-few", line = words::house(house), value = value)
            }
            Self::TooMany(house, value) => {
                msg!("flaw-too-many", line = words::house(house), value = value)
            }
            Self::OutOfReach(clue) => {
                let line = position.read(DirectedLine::of(clue));
                let (least, most) = line.reading_bounds().unwrap_or_default();
                let the_clue = words::the_clue(clue, line.clue);
                if most < line.clue {
                    msg!("flaw-sees-little", clue = the_clue, bound = most)
                } else {
                    msg!("flaw-sees-much", clue = the_clue, bound = least)
                }
            }
            Self::RuledOut(evidence, _) if evidence.finder.exhaustive.is_some() => {
                evidence.words(position)
            }
            Self::RuledOut(evidence, cell) => {
                let reason = evidence.emptying(cell, position).unwrap_or(evidence).words(position);
                msg!("flaw-ruled-out", reason = reason, cell = cell.to_string())
            }
        }
    }
}

fn too_few(line: &LineState, value: u8, position: &Position) -> bool {
    line.places(value).len() < position.quota(value)
}

fn too_many(line: &LineState, value: u8, position: &Position) -> bool {
    (line.places(value) - line.open).len() > position.quota(value)
}
