//! A row of asteroids as text.

mod column;
mod fields;
mod likely_clues;
pub(crate) mod list;
mod named_numbers;
mod questions;
mod row;

use super::Asteroids;
