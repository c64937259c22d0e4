//! A puzzle solved in steps that a person can follow, and hints.

mod example;
mod explanation;
mod hint;
mod lighting;
mod step;
#[cfg(test)]
mod tests;
mod trace;

pub(super) use example::example;
pub use explanation::Explanation;
pub use hint::Hint;
pub(crate) use hint::{hint, is_sound};
pub use step::Step;
