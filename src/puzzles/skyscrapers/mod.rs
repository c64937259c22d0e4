//! Skyscrapers, with parks, diagonals and sums.

pub(crate) mod analysis;
mod editing;
pub(crate) mod formats;
mod geometry;
mod grid;
mod model;
mod notes;
mod piece;
mod puzzle;
pub(crate) mod search;
mod values;

pub(crate) use analysis::{Analysis, analyse, make_unique, strip};
pub use geometry::{Cell, Clue, Line, Side};
pub use grid::{Grid, Solution};
pub use model::{PARK, Skyscrapers};
pub(crate) use notes::{Note, Notes};
pub(crate) use piece::Piece;
pub use search::Verdict;
pub(crate) use values::Values;
