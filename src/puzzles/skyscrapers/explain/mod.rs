//! A puzzle solved in steps that a person can follow, and the answers to a player's questions.

mod example;
mod explanation;
mod folding;
mod hint;
mod json;
mod lighting;
mod mistakes;
#[cfg(test)]
mod question_tests;
mod questions;
mod standing;
mod step;
#[cfg(test)]
mod tests;
mod trace;
mod why_not;

pub(super) use example::example;
pub use explanation::Explanation;
pub use hint::Hint;
pub(crate) use hint::hint;
pub(crate) use mistakes::{Mistake, mistakes};
pub(crate) use questions::{advance, available};
pub(crate) use standing::is_sound;
pub use step::{Case, Step};
pub(crate) use why_not::{Settling, why_not};
