//! A puzzle solved in steps that a person can follow, and the answers to a player's questions.

mod chapters;
#[cfg(test)]
mod drawing_tests;
mod explanation;
mod figures;
mod folding;
mod hint;
mod json;
mod lighting;
mod mistakes;
mod nine_moves;
#[cfg(test)]
mod nine_moves_tests;
mod on_paper;
mod player_claims;
mod practice;
#[cfg(test)]
mod practice_tests;
#[cfg(test)]
mod question_tests;
mod questions;
mod step;
#[cfg(test)]
mod tests;
mod trace;
mod trail;
mod why_not;
mod wording;

pub use explanation::Explanation;
pub use hint::Hint;
pub(crate) use hint::hint;
pub(crate) use mistakes::{Mistake, mistakes};
pub(super) use nine_moves::TaughtMove;
pub(crate) use player_claims::is_sound;
pub(crate) use practice::{Move, Practice, Ruling};
pub(crate) use questions::{advance, available};
pub use step::Step;
pub(crate) use why_not::{WhyNotAnswer, why_not};
