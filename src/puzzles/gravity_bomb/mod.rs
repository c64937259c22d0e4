//! Gravity Bomb: blocks fall, and full rows vanish.

pub(crate) mod formats;
mod model;
mod puzzle;
mod solve;

pub use model::GravityBomb;
