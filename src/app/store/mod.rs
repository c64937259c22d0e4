//! What the program keeps for itself between runs.

mod places;
mod scribe;
mod settings;
mod shelf;

pub(super) use places::Places;
pub(super) use scribe::Scribe;
pub(super) use settings::{Opened, Settings, ThemeChoice};
pub(super) use shelf::Shelf;
