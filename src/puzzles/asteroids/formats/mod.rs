//! A row of asteroids as text.

mod fields;
pub(crate) mod list;

pub(crate) use fields::Fields;

use super::Asteroids;
