//! Skyscrapers, with parks, diagonals and sums.

pub(crate) mod analysis;
mod editing;
mod explain;
mod faults;
pub(crate) mod formats;
mod generate;
mod geometry;
mod grid;
mod model;
mod notes;
mod pencil;
mod picture;
mod piece;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod search;
mod values;
#[cfg(feature = "gui")]
pub(super) mod view;

pub(crate) use analysis::{Analysis, analyse, make_unique, strip};
pub use explain::{Explanation, Step};
pub(crate) use explain::{Hint, hint};
pub use generate::{Request, generate, generate_batch};
pub(crate) use geometry::Line;
pub use geometry::{Cell, Clue, Side};
pub use grid::{Grid, Solution};
pub use model::{PARK, Skyscrapers};
pub(crate) use notes::{Note, Notes};
pub(crate) use piece::Piece;
pub use rules::Grade;
pub(crate) use rules::{Position, Rule};
pub use search::Verdict;
pub(crate) use values::Values;
