//! Making puzzles: what a draft lacks or can spare, the editor's tools, and the generator.

mod analysis;
mod editing;
mod generate;

pub use analysis::Analysis;
pub(crate) use analysis::{make_unique, strip};
pub use generate::{Request, generate, generate_batch};
