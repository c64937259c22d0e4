//! Making puzzles: what a draft lacks or can spare, the editor's tools, and the generator.

mod analysis;
mod editing;
mod generate;
#[cfg(test)]
mod theme_tests;

pub use analysis::Analysis;
pub(crate) use analysis::{Prospect, Stripping, prospects, strip};
pub(crate) use generate::{Finished, Goal, any_jigsaw, finish, make_unique, random_jigsaw};
pub(crate) use generate::{RegionShape, generate_from};
pub use generate::{Request, generate, generate_batch};
