//! Which numbers are wrong, where a clear reading has no solution.

use std::collections::BTreeSet;

use super::conflicts::Removals;
use super::mend::EFFORT;
use super::scanned::Solutions;
use crate::engine::{Argument, Control, Message, Stopped, msg};
use crate::skyscrapers::model::{Cell, Constraint, Site, Skyscrapers};
use crate::skyscrapers::search::Search;

/// The number of solves after which the search for wrong digits gives up.
const MOST_SOLVES: usize = 2000;
/// The most clues to name as suspects. To name more is no help.
const MOST_SUSPECT_CLUES: usize = 4;

#[derive(Clone, Debug)]
pub(super) enum Mistake {
    /// Without the player's entries the puzzle has one solution, and these entries differ from it.
    /// They are unknown if the puzzle is too hard to solve quickly.
    Entries(Vec<Cell>),
    /// Nothing tells entries from givens, but without some of these digits there is one solution.
    Digits(Vec<Cell>),
    /// Without any one of these clues there is a solution.
    Clues(Vec<Site>),
    /// Some of these signs and odd or even marks are wrong, and nothing tells which.
    Annotations(Vec<Constraint>),
}

impl Mistake {
    pub(super) fn among_entries(
        puzzle: &Skyscrapers,
        entries: &BTreeSet<Cell>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let as_set = without(puzzle, entries);
        let found = Search::new(&as_set).attempt(2, 20 * EFFORT, control)?;
        let solution = found.solutions.first().filter(|_| found.finished);
        let is_wrong =
            |&cell: &Cell| solution.is_some_and(|it| puzzle.given(cell) != Some(it[cell]));
        Ok(Self::Entries(entries.iter().copied().filter(is_wrong).collect()))
    }

    /// Blames as few digits as it can, and no more than `most`.
    pub(super) fn among_digits(
        puzzle: &Skyscrapers,
        most: usize,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let is_digit = |it: &Constraint| matches!(it, Constraint::Given(_));
        let mut removals = Removals::new(puzzle, is_digit, MOST_SOLVES, control);
        for count in 1..=most {
            let sets = removals.of_up_to(count)?.into_iter().filter(|it| it.1 == Solutions::One);
            let digits = sets.flat_map(|(set, _)| set);
            let suspects = BTreeSet::from_iter(digits.filter_map(|it| it.sites()[0].cell()));
            if !suspects.is_empty() {
                return Ok(Some(Self::Digits(Vec::from_iter(suspects))));
            }
        }
        Ok(None)
    }

    pub(super) fn among_clues(
        puzzle: &Skyscrapers,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let mut clues = Vec::new();
        for site in puzzle.clues().map(|(clue, _)| Site::Clue(clue)) {
            let found = Search::new(&puzzle.without(site)).attempt(1, EFFORT, control)?;
            clues.extend(found.solutions.first().map(|_| site));
        }
        Ok((!clues.is_empty()).then_some(Self::Clues(clues)))
    }

    /// The places that the solver only suspects, which the user should look at.
    pub(super) fn suspects(&self) -> Vec<Constraint> {
        match self {
            Self::Digits(cells) => cells.iter().copied().map(Constraint::Given).collect(),
            Self::Clues(clues) if clues.len() <= MOST_SUSPECT_CLUES => {
                clues.iter().map(|&it| it.into()).collect()
            }
            Self::Annotations(all) => all.clone(),
            Self::Entries(_) | Self::Clues(_) => Vec::new(),
        }
    }

    pub(super) fn warning(&self) -> Message {
        let names = Vec::from_iter(self.suspects().iter().map(Constraint::to_string));
        match self {
            Self::Entries(cells) => {
                let places = Argument::all_of(cells.iter().map(Cell::to_string));
                msg!("scan-wrong-entry", count = cells.len(), places = places)
            }
            _ if names.is_empty() => msg!("scan-no-solution"),
            _ => msg!("scan-suspects", count = names.len(), places = Argument::all_of(names)),
        }
    }
}

pub(super) fn without(puzzle: &Skyscrapers, cells: &BTreeSet<Cell>) -> Skyscrapers {
    cells.iter().fold(puzzle.clone(), |rest, &cell| rest.without(Site::Cell(cell)))
}
