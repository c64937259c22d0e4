//! Asteroids: of two that meet, the smaller explodes.

mod model;
mod puzzle;
mod solve;

pub use model::Asteroids;
