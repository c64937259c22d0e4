//! The kinds of puzzle, and the one table of them.

pub mod asteroids;
pub(crate) mod coding_tasks;

#[cfg(feature = "gui")]
mod drill;
#[cfg(feature = "gui")]
mod edit_verdict;
pub mod gravity_bomb;
#[cfg(feature = "gui")]
mod guess_adviser;
#[cfg(feature = "gui")]
mod guess_tray;
pub mod skyscrapers;
mod steps;
mod table;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub(crate) use crate::contract::Puzzle;
pub use steps::WordedStep;

// In the order of the tabs. The names of the variants are stored in puzzle files and settings.
table::kinds! {
    /// A Skyscrapers grid.
    Skyscrapers(skyscrapers::Skyscrapers),
    /// A Gravity Bomb board.
    GravityBomb(gravity_bomb::GravityBomb),
    /// A row of asteroids.
    Asteroids(asteroids::Asteroids),
}
