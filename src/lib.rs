//! Gridfall solves, explains and generates Skyscrapers, Gravity Bomb and Asteroids puzzles.
//!
//! The core needs no window system: depend on it with `default-features = false`.
//!
//! ```
//! use gridfall::skyscrapers::{Grade, Verdict};
//! use gridfall::{AnyPuzzle, Control, Document, Language};
//!
//! let document = Document::from_bytes(b"4:2//2//1/////3/2///2/2/3,d2k", None)?;
//! let AnyPuzzle::Skyscrapers(puzzle) = document.puzzle else { unreachable!() };
//! assert!(matches!(puzzle.solve(&Control::default())?, Verdict::Unique(_)));
//!
//! let explanation = puzzle.explain(&Control::default())?;
//! assert_eq!(explanation.grade(), Some(Grade::Easy));
//! for step in explanation.steps() {
//!     println!("{}: {}", step.rule(), Language::Russian.say(&step.sentence()));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The core holds what only the window calls; the default build still finds dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
mod code;
mod contract;
mod document;
mod engine;
mod export;
mod judge;
mod library;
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
// `AnyPuzzle`, `WordedStep` and the module of each kind.
pub use puzzles::*;
