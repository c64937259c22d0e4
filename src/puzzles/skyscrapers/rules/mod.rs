//! The ladder of rules that a person uses, one file a rule. None looks at the solution.

mod chain;
mod clue_bound;
mod crossing;
mod drive;
mod edge;
mod find_park;
mod fish;
mod frame;
mod ladder;
mod last_place;
mod line;
mod locked_sets;
mod order;
mod rising;
mod room;
mod second_tallest;
mod set;
mod single;
mod tactics;
#[cfg(test)]
mod tests;
pub(super) mod tick_off;
mod what_if;

pub(crate) use drive::grade_within;
pub(super) use drive::{Goal, Next, Solver, prune};
pub(crate) use frame::Position;
pub(super) use frame::{Candidate, Deduction, Flaw, Local, Reason, View, Why, fillings};
pub use ladder::Grade;
pub(crate) use ladder::Rule;
pub(super) use line::MOST_LISTED;
