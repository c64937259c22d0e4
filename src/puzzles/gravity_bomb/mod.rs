//! Gravity Bomb: blocks fall, and full rows vanish.

mod model;
mod puzzle;

pub use model::GravityBomb;
