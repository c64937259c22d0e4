#![doc = include_str!("../docs/library.md")]
// The core holds what only the window calls; the default build still finds dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
mod code;
mod contract;
mod document;
mod engine;
mod export;
mod judge;
mod library;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod measure;
mod puzzles;
mod scene;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "gui")]
mod ui;
mod vision;

pub use document::{Collection, Document, Format, Reading};
pub use engine::{Control, Language, Message, Problem, ProblemKind, Stopped};
pub use puzzles::{AnyPuzzle, WordedStep, asteroids, gravity_bomb, skyscrapers};
