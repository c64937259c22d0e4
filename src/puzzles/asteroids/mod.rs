//! Asteroids: of two that meet, the smaller explodes.

pub(crate) mod formats;
mod model;
mod puzzle;
mod solve;

pub(crate) use formats::parse_list;
pub use model::Asteroids;
