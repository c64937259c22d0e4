//! What a Skyscrapers puzzle can have and a format can lack.

use super::{PARK, Skyscrapers};
use crate::contract::Feature;

pub(super) const PARKS: Feature = Feature("out-parks");
pub(super) const DIAGONALS: Feature = Feature("out-diagonals");
pub(super) const SUMS: Feature = Feature("out-sums");
pub(super) const LARGE_CLUES: Feature = Feature("out-large-clues");
pub(super) const GIVENS: Feature = Feature("out-givens");
pub(super) const ABSENT_CLUES: Feature = Feature("out-absent-clues");

pub(crate) fn of(puzzle: &Skyscrapers) -> Vec<Feature> {
    let size = u16::from(puzzle.size());
    let features = [
        (PARKS, puzzle.parks() > 0 || puzzle.givens().any(|(_, value)| value == PARK)),
        (DIAGONALS, puzzle.diagonals()),
        (SUMS, puzzle.sums()),
        (LARGE_CLUES, puzzle.clues().any(|(_, value)| value > size)),
        (GIVENS, puzzle.givens().next().is_some()),
        (ABSENT_CLUES, puzzle.clues().count() < usize::from(4 * size)),
    ];
    features.into_iter().filter_map(|(feature, is_present)| is_present.then_some(feature)).collect()
}
