//! A cell with one candidate left takes it.

use super::frame::{Deduction, Position, Reason};
use crate::puzzles::skyscrapers::Cell;

pub(super) fn at(cell: Cell, position: &Position) -> Option<Deduction> {
    let value = position.candidates(cell).single().filter(|_| position.placed(cell).is_none())?;
    Some(Deduction::placing(Reason::Single, (cell, value)))
}
