//! The ways in which a position is plainly impossible. Each is evidence with no effect.

use super::glance::{AssumedLine, Culprit};
use super::{Case, Effect, Evidence, Highlights, LineEvidence, LineState, Passage, Position, Uses};
use crate::engine::{StatementKind, msg};
use crate::skyscrapers::model::{Cell, Clue, House, Houses, Values, words};

/// The position has no solution, and nobody has asked why.
pub(crate) struct Impossible;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Contradiction {
    /// No line at all reads this clue.
    ImpossibleClue(Clue),
    /// The value given in this cell is not what its mark asks for.
    WrongParity(Cell),
    NoCandidate(Cell),
    TooFewPlaces(House, u8),
    TooMany(House, u8),
    /// One count shows that the clue would read too little or too much.
    OutOfReach(Clue),
    /// The evidence's technique leaves this cell no candidate.
    RuledOut(LineEvidence, Cell),
}

impl Contradiction {
    /// A contradiction in the puzzle as it is set: an impossible clue, or a given of the wrong
    /// parity.
    pub(crate) fn at_start(position: &Position) -> Option<Self> {
        let clues = position.clues().map(Self::ImpossibleClue);
        clues.chain(position.cells().map(Self::WrongParity)).find(|found| found.is_in(position))
    }

    /// The plainest contradiction in these houses that needs no technique.
    pub(crate) fn among(houses: Houses, position: &Position) -> Option<Self> {
        let in_cells = |house: House| {
            position.cells_of(house).map(Self::NoCandidate).find(|found| found.is_in(position))
        };
        let in_values = |house: House| {
            let line = position.read_along(house);
            let values = 0..=position.heights();
            let too_many = values.clone().find(|&value| too_many(&line, value));
            let too_few = || values.clone().find(|&value| too_few(&line, value));
            let too_many = too_many.map(|value| Self::TooMany(house, value));
            too_many.or_else(|| too_few().map(|value| Self::TooFewPlaces(house, value)))
        };
        let in_clues = |house: House| {
            position.clues_of(house).map(Self::OutOfReach).find(|found| found.is_in(position))
        };
        (houses.iter().find_map(in_cells))
            .or_else(|| houses.iter().find_map(in_values))
            .or_else(|| houses.iter().find_map(in_clues))
    }

    fn is_in(&self, position: &Position) -> bool {
        match *self {
            Self::ImpossibleClue(clue) => {
                !position.ruleset().readings().contains(&(position.clue(clue) as u16))
            }
            Self::WrongParity(cell) => {
                Option::zip(position.placed(cell), position.ruleset().parity(cell))
                    .is_some_and(|(value, parity)| !parity.values().contains(value))
            }
            Self::NoCandidate(cell) => position.candidates(cell).is_empty(),
            Self::TooFewPlaces(house, value) => too_few(&position.read_along(house), value),
            Self::TooMany(house, value) => too_many(&position.read_along(house), value),
            Self::OutOfReach(clue) => {
                let line = position.read_along(clue.house());
                let as_it_is = AssumedLine::new(&line);
                as_it_is.misses(Culprit::of(clue)) && as_it_is.fails_by(Culprit::of(clue))
            }
            Self::RuledOut(evidence, cell) => evidence.emptying(cell, position).is_some(),
        }
    }

    /// The case whose count shows that a clue is out of reach. `None` for any other contradiction.
    pub(crate) fn case(&self) -> Option<Case> {
        let Self::OutOfReach(clue) = *self else { return None };
        Some(Case { house: clue.house(), suppositions: Vec::new(), culprit: Culprit::of(clue) })
    }
}

impl Evidence for Contradiction {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        self.is_in(position)
    }

    fn reads(&self, effect: &Effect, position: &Position) -> Houses {
        match *self {
            Self::NoCandidate(cell) | Self::WrongParity(cell) => position.houses_through(cell),
            _ => self.uses(effect, position).houses,
        }
    }

    fn uses(&self, _: &Effect, position: &Position) -> Uses {
        match *self {
            Self::NoCandidate(_) | Self::WrongParity(_) => Uses::default(),
            Self::TooFewPlaces(house, _) | Self::TooMany(house, _) => Houses::only(house).into(),
            Self::ImpossibleClue(clue) | Self::OutOfReach(clue) => {
                Uses { clues: vec![clue], ..Houses::only(clue.house()).into() }
            }
            Self::RuledOut(evidence, cell) => {
                evidence.emptying(cell, position).unwrap_or(evidence).line_and_clues(position)
            }
        }
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let words = match *self {
            Self::ImpossibleClue(clue) => {
                let (least, most) = position.ruleset().readings().into_inner();
                let place = words::clue_place(clue);
                msg!("flaw-impossible-clue", place = place, least = least, most = most)
            }
            Self::WrongParity(cell) => words::wrong_parity(cell, position.ruleset()),
            Self::NoCandidate(cell) => {
                msg!("case-but", ending = msg!("case-no-candidate", cell = cell.to_string()))
            }
            Self::TooFewPlaces(house, value) => {
                let ending = msg!("case-too-few", within = words::in_house(house), value = value);
                msg!("case-but", ending = ending)
            }
            Self::TooMany(house, value)
                if position.placed_in(house, value).count() <= position.quota(value) =>
            {
                let cells = position
                    .cells_of(house)
                    .filter(|&it| position.candidates(it) == Values::only(value));
                msg!("flaw-all-must-be", cells = words::cells(cells), value = words::value(value))
            }
            Self::TooMany(house, value) => {
                msg!("flaw-too-many", line = words::house(house), value = value)
            }
            Self::OutOfReach(_) => {
                return self.case().map_or(Vec::new(), |it| it.passages(position));
            }
            Self::RuledOut(evidence, cell) => {
                if let Some(orders) = evidence.orders() {
                    return orders.passages(effect, position);
                }
                let reason = evidence.emptying(cell, position).unwrap_or(evidence).words(position);
                msg!("flaw-ruled-out", reason = reason, cell = cell.to_string())
            }
        };
        vec![Passage::new(StatementKind::Breach, words)]
    }

    fn highlights(&self, _: &Effect, position: &Position) -> Highlights {
        let houses = self.uses(&Effect::default(), position).houses;
        let cells = houses.iter().flat_map(|house| position.cells_of(house));
        let broken_cell = match *self {
            Self::NoCandidate(cell) | Self::WrongParity(cell) | Self::RuledOut(_, cell) => {
                Some(cell)
            }
            _ => None,
        };
        let homeless = if let Self::TooFewPlaces(_, value) = *self { Some(value) } else { None };
        Highlights { broken_cell, homeless, ..Highlights::ringing(cells, Values::NONE) }
    }
}

fn too_few(line: &LineState, value: u8) -> bool {
    line.places(value).len() < line.quota(value)
}

fn too_many(line: &LineState, value: u8) -> bool {
    (line.places(value) - line.open).len() > line.quota(value)
}
