//! Gravity Bomb: blocks fall, and full rows vanish.

mod model;
mod puzzle;
mod solve;

pub use model::GravityBomb;
