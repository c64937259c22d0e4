//! What the tabs share in which the player predicts how a puzzle ends: Gravity Bomb and Asteroids.

mod adviser;
mod drill;
mod tray;
mod verdict;

pub(super) use adviser::{Adviser, Fault};
pub(super) use drill::Drill;
pub(super) use tray::{choose_game, legend};
pub(super) use verdict::{EditVerdict, Refill};
