//! A row of asteroids as text.

mod column;
mod fields;
pub(crate) mod list;

use super::Asteroids;
