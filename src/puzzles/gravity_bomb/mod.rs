//! Gravity Bomb: blocks fall, and full rows vanish.

mod code;
mod counting;
mod edit;
mod exercise;
pub(crate) mod formats;
mod guess;
mod lesson;
mod model;
mod parting;
mod picture;
mod piles;
mod print;
mod puzzle;
mod raster;
mod run;
mod simulation;
mod solve;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod view;

pub use model::GravityBomb;
