//! Asteroids: of two that meet, the smaller explodes.

mod model;
mod puzzle;

pub use model::Asteroids;
