//! Asteroids: of two that meet, the smaller explodes.

mod code;
mod edit;
mod exercise;
mod flight;
pub(crate) mod formats;
mod guess;
mod lesson;
mod model;
mod parting;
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
