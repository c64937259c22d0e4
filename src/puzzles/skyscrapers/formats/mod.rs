//! A Skyscrapers puzzle as text, one file a format.

mod fields;

pub(crate) use fields::Fields;

use super::{Clue, Side, Skyscrapers};

/// The clues of one side, with 0 where there is none.
fn side_clues(puzzle: &Skyscrapers, side: Side) -> Vec<u16> {
    (0..puzzle.size()).map(|index| puzzle.clue(Clue::new(side, index)).unwrap_or(0)).collect()
}
