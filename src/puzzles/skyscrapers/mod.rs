//! Skyscrapers, with parks, diagonals and sums.

mod explain;
pub(crate) mod formats;
mod model;
mod picture;
mod play;
mod puzzle;
mod report;
mod rules;
mod search;
mod setting;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod view;

pub(crate) use explain::hint;
pub use explain::{Explanation, Hint, Step};
pub(crate) use model::Values;
pub use model::{Cell, Clue, Grid, House, PARK, Piece, Side, Skyscrapers, Solution};
pub(crate) use play::{Note, Notes};
pub use rules::Grade;
pub(crate) use rules::Rule;
pub use search::Verdict;
pub use setting::{Analysis, Request, generate, generate_batch};
