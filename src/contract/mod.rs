//! What a kind of puzzle implements. It stands below the kinds, and names none of them.

mod fields;
mod import;
mod puzzle;
mod report;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub(crate) use fields::{Fields, Storable};
pub(crate) use import::Import;
pub(crate) use puzzle::{KindNames, Method, Puzzle};
pub(crate) use report::Report;
