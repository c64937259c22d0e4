//! A row of asteroids as text.

mod fields;
mod list;

pub(crate) use fields::Fields;
pub(crate) use list::parse_list;

use super::Asteroids;
