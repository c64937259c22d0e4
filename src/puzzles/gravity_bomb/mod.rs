//! Gravity Bomb: blocks fall, and full rows vanish.

mod analysis;
mod code;
mod coding_task;
mod counting;
mod divergence;
mod edit;
pub(crate) mod formats;
mod guess;
mod model;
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
