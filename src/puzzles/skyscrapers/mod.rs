//! Skyscrapers, with parks, diagonals and sums.

mod geometry;
mod grid;
mod model;
mod notes;
mod puzzle;
pub(crate) mod search;
mod values;

pub use geometry::{Cell, Clue, Line, Side};
pub use grid::{Grid, Solution};
pub use model::{PARK, Skyscrapers};
pub(crate) use notes::{Note, Notes};
pub use search::Verdict;
pub(crate) use values::Values;
