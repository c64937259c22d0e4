//! Asteroids: of two that meet, the smaller explodes.

mod analysis;
mod code;
mod coding_task;
mod divergence;
mod edit;
mod flight;
pub(crate) mod formats;
mod guess;
mod model;
mod picture;
mod print;
mod puzzle;
mod rock;
mod run;
mod solve;
mod stack;
mod stack_scene;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod view;
mod wrapped;

pub use model::Asteroids;
