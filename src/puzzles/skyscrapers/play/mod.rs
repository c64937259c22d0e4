//! A player's entries and marks, the moves that change them, and the rules that they break.

mod broken_rule;
mod pencil;
mod player_grid;

pub(crate) use broken_rule::BrokenRule;
pub(crate) use pencil::Symbol;
pub(crate) use player_grid::{CellColour, PlayerCell, PlayerGrid};
