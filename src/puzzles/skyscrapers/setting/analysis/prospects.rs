//! What each number would do at a site that is empty.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Site, Skyscrapers, Solution};
use crate::skyscrapers::search::Search;

/// The most dead ends in the search for one number, after which its prospect is unknown.
const EFFORT: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    NoSolution,
    OneSolution,
    Several,
    /// A short search does not tell.
    Unknown,
}

/// Each number that fits the site, with how many solutions the puzzle would then have. `known` are
/// solutions of the puzzle, which spare a search where two agree. New solutions are added to it.
pub(crate) fn prospects(
    puzzle: &Skyscrapers,
    site: Site,
    known: &mut Vec<Solution>,
    control: &Control,
) -> Result<Vec<(u16, Prospect)>, Stopped> {
    let readings: Vec<_> = known.iter().map(|grid| puzzle.read(site, grid)).collect();
    let prospect = |number| {
        if readings.iter().filter(|&&reading| reading == number).count() >= 2 {
            return Ok((number, Prospect::Several));
        }
        let mut trial = puzzle.clone();
        trial.put(site, Some(number));
        let found = Search::new(&trial).attempt(2, EFFORT, control)?;
        let prospect = match found.solutions.len() {
            _ if !found.finished => Prospect::Unknown,
            0 => Prospect::NoSolution,
            1 => Prospect::OneSolution,
            _ => Prospect::Several,
        };
        let new = Vec::from_iter(found.solutions.into_iter().filter(|grid| !known.contains(grid)));
        known.extend(new);
        Ok((number, prospect))
    };
    puzzle.numbers_for(site).into_iter().map(prospect).collect()
}
