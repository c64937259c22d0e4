//! Which numbers are wrong, where a clear reading has no solution.

use std::collections::BTreeSet;

use super::mend::EFFORT;
use super::scanned::Solutions;
use crate::engine::{Argument, Control, Message, Stopped, msg};
use crate::skyscrapers::model::{Cell, Site, Skyscrapers};
use crate::skyscrapers::search::Search;

/// The number of solves after which the search for wrong digits gives up.
const MOST_SOLVES: usize = 2000;
/// Dead ends for showing that a conflict outlasts the removal of a digit.
const QUICK_EFFORT: u64 = 30;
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
        let mut search = DigitSearch { puzzle, control, solves: 0, suspects: BTreeSet::new() };
        for count in 1..=most {
            search.remove(&BTreeSet::new(), count)?;
            if !search.suspects.is_empty() {
                return Ok(Some(Self::Digits(Vec::from_iter(search.suspects))));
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
    pub(super) fn suspects(&self) -> Vec<Site> {
        match self {
            Self::Digits(cells) => cells.iter().copied().map(Site::Cell).collect(),
            Self::Clues(clues) if clues.len() <= MOST_SUSPECT_CLUES => clues.clone(),
            Self::Entries(_) | Self::Clues(_) => Vec::new(),
        }
    }

    pub(super) fn warning(&self) -> Message {
        let names = Vec::from_iter(self.suspects().iter().map(Site::to_string));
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

/// Looks for sets of digits without which the puzzle has one solution.
struct DigitSearch<'a> {
    puzzle: &'a Skyscrapers,
    control: &'a Control,
    solves: usize,
    /// The digits of every set that was found.
    suspects: BTreeSet<Cell>,
}

impl DigitSearch<'_> {
    /// Takes up to `more` digits out as well as those that are `removed`. Some digit of any conflict
    /// must go, so only those of one conflict are tried.
    fn remove(&mut self, removed: &BTreeSet<Cell>, more: usize) -> Result<(), Stopped> {
        let rest = without(self.puzzle, removed);
        self.solves += 1;
        match Solutions::of(&rest, EFFORT, self.control)? {
            Solutions::One => self.suspects.extend(removed),
            Solutions::None if more > 0 && self.solves < MOST_SOLVES => {
                for cell in self.conflict(rest)? {
                    self.remove(&(removed | &BTreeSet::from([cell])), more - 1)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Some digits of a puzzle with no solution, which leave it none by themselves.
    fn conflict(&mut self, mut core: Skyscrapers) -> Result<Vec<Cell>, Stopped> {
        for (cell, _) in Vec::from_iter(core.givens()) {
            let rest = core.without(Site::Cell(cell));
            self.solves += 1;
            if Search::new(&rest).refutes(QUICK_EFFORT, self.control)? {
                core = rest;
            }
        }
        Ok(core.givens().map(|(cell, _)| cell).collect())
    }
}
