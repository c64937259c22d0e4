//! Gravity Bomb: blocks fall, and full rows vanish.

mod analysis;
mod code;
mod coding_task;
mod counting;
mod counting_scene;
mod divergence;
mod edit;
mod fall;
mod figure;
pub(crate) mod formats;
mod guess;
mod guess_scene;
mod layout;
mod model;
mod own_run;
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
mod thumbnail;
mod tile;
#[cfg(feature = "gui")]
mod view;
mod well;

pub use model::GravityBomb;
