//! What a puzzle is: its grid, its rules, and the clues and givens that a solution must meet.

mod bit_set;
mod constraint;
mod geometry;
mod grid;
mod house;
mod measure;
mod puzzle;
mod ruleset;
mod values;
mod variants;
pub(crate) mod words;

pub(crate) use bit_set::{BitSet, Member, ones};
pub use constraint::Constraint;
pub use geometry::{Cell, Clue, Side};
pub(crate) use geometry::{MAX_SIZE, Places};
pub use grid::{Grid, Solution};
pub use house::House;
pub(crate) use house::Houses;
pub(crate) use measure::{Measure, visible};
pub use puzzle::Skyscrapers;
pub(crate) use ruleset::{FurtherHouse, Ruleset, quota};
pub use values::PARK;
pub(crate) use values::{Candidate, Values};
pub(crate) use variants::{Variant, Variants};
