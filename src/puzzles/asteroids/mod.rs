//! Asteroids: of two that meet, the smaller explodes.

mod analysis;
mod burst;
mod code;
mod coding_task;
mod divergence;
mod edit;
mod figure;
mod flight;
mod flight_scene;
pub(crate) mod formats;
mod guess;
mod guess_scene;
mod heap_log;
mod layout;
mod model;
mod outline;
mod own_run;
mod picture;
mod print;
mod puzzle;
mod rack;
mod rock;
mod run;
mod solve;
mod stack;
mod stack_scene;
#[cfg(test)]
mod tests;
mod thumbnail;
#[cfg(feature = "gui")]
mod view;
mod wrapped;
mod write_log;

pub use model::Asteroids;
