//! Making puzzles: what a draft lacks or can spare, the editor's tools, and the generator.

mod analysis;
mod editing;
mod generate;
#[cfg(test)]
mod theme_tests;

#[cfg(feature = "gui")]
pub(crate) use analysis::is_spare;
pub(crate) use analysis::{
    Analysis, Prospect, SolutionCount, Stripping, count_solutions, prospects, strip,
};
pub(crate) use generate::generate_from;
pub(crate) use generate::{Finished, Goal, any_jigsaw, finish, make_unique, random_jigsaw};
pub use generate::{RegionShape, Request, generate, generate_batch};
