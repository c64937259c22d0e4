//! What a puzzle is: its grid, its rules, and the clues and givens that a solution must meet.

mod bit_set;
mod constraint;
mod geometry;
mod grid;
mod house;
mod measure;
mod numbers;
mod puzzle;
mod ruleset;
mod site;
mod symmetry;
mod theme;
mod values;
mod variants;
pub(crate) mod words;

pub(crate) use bit_set::{BitSet, Member, ones};
pub(crate) use constraint::Constraint;
pub use geometry::{Cell, Clue, Side};
pub(crate) use geometry::{MAX_SIZE, Places};
pub use grid::{Grid, Solution};
pub(crate) use house::{House, Houses};
pub(crate) use measure::{Measure, visible};
pub(crate) use numbers::Numbers;
pub use puzzle::Skyscrapers;
pub(crate) use ruleset::{FurtherHouse, Ruleset, quota};
pub(crate) use site::Site;
pub(crate) use symmetry::{GridTransform, Symmetry};
pub(crate) use theme::{Additions, Orbit, Theme};
pub use values::PARK;
pub(crate) use values::{Candidate, Values, symbol_of, symbol_or_dot};
pub use variants::Variant;
pub(crate) use variants::{Inequality, Parity, Regions, Variants};
