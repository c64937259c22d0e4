//! Gridfall solves, explains and generates Skyscrapers, Gravity Bomb and Asteroids puzzles.

// The core holds what only the window calls; the default build still finds dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
mod document;
mod engine;
mod export;
mod puzzles;
mod scene;
mod text;
#[cfg(feature = "gui")]
mod ui;

pub use document::{Document, Format};
pub use engine::{Control, Language, Message, Problem, Stopped};
pub use puzzles::{AnyPuzzle, asteroids, gravity_bomb, skyscrapers};
