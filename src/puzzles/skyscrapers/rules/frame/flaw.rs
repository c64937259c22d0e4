//! The ways in which a position is plainly impossible.

use super::{Lines, Local, Position, Sight, View};
use crate::puzzles::skyscrapers::{Cell, Clue, Line, PARK};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Flaw {
    /// No line at all reads this clue.
    ImpossibleClue(Clue),
    NoCandidate(Cell),
    TooFewPlaces(Line, u8),
    TooMany(Line, u8),
    /// The clue would read too little or too much.
    OutOfReach(Clue),
    /// The rule leaves this cell nothing.
    RuledOut(Local, Cell),
}

impl Flaw {
    pub(crate) fn of_clues(position: &Position) -> Option<Self> {
        let clues = position.lines().iter().flat_map(|line| position.clues_of(line));
        clues.map(Self::ImpossibleClue).find(|flaw| flaw.holds(position))
    }

    /// The plainest flaw of these lines that needs no rule.
    pub(crate) fn among(lines: Lines, position: &Position) -> Option<Self> {
        let in_cells = |line: Line| {
            line.cells(position.size()).map(Self::NoCandidate).find(|flaw| flaw.holds(position))
        };
        let in_values = |line: Line| {
            let sight = position.sight(View::along(line));
            let values = 0..=position.heights();
            let too_many = values.clone().find(|&value| too_many(&sight, value));
            let too_few = || values.clone().find(|&value| too_few(&sight, value));
            let too_many = too_many.map(|value| Self::TooMany(line, value));
            too_many.or_else(|| too_few().map(|value| Self::TooFewPlaces(line, value)))
        };
        let in_clues = |line: Line| {
            position.clues_of(line).map(Self::OutOfReach).find(|flaw| flaw.holds(position))
        };
        let lines = || lines.iter();
        (lines().find_map(in_cells))
            .or_else(|| lines().find_map(in_values))
            .or_else(|| lines().find_map(in_clues))
    }

    pub(crate) fn holds(&self, position: &Position) -> bool {
        match *self {
            Self::ImpossibleClue(clue) => {
                let sight = position.sight(View::of(clue));
                !(sight.worth(sight.heights)..=sight.fullest_reading()).contains(&sight.clue)
            }
            Self::NoCandidate(cell) => position.candidates(cell).is_empty(),
            Self::TooFewPlaces(line, value) => too_few(&position.sight(View::along(line)), value),
            Self::TooMany(line, value) => too_many(&position.sight(View::along(line)), value),
            Self::OutOfReach(clue) => {
                let sight = position.sight(View::of(clue));
                let bounds = sight.reading_bounds();
                bounds.is_some_and(|(least, most)| !(least..=most).contains(&sight.clue))
            }
            Self::RuledOut(local, cell) => {
                let place = local.view.place(cell, position.size());
                local.findings(position).any(|finding| finding.left[place].is_empty())
            }
        }
    }

    pub(crate) fn uses(&self, position: &Position) -> (Lines, Vec<Clue>) {
        match *self {
            Self::NoCandidate(_) => (Lines::NONE, Vec::new()),
            Self::TooFewPlaces(line, _) | Self::TooMany(line, _) => (Lines::only(line), Vec::new()),
            Self::ImpossibleClue(clue) | Self::OutOfReach(clue) => {
                (Lines::only(clue.line()), vec![clue])
            }
            Self::RuledOut(local, _) => local.uses(position),
        }
    }
}

fn quota(sight: &Sight, value: u8) -> usize {
    if value == PARK { sight.parks() } else { 1 }
}

fn too_few(sight: &Sight, value: u8) -> bool {
    sight.places(value).len() < quota(sight, value)
}

fn too_many(sight: &Sight, value: u8) -> bool {
    (sight.places(value) - sight.open).len() > quota(sight, value)
}
