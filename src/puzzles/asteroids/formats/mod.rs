//! A row of asteroids as text.

mod fields;
pub(crate) mod list;

use super::Asteroids;
