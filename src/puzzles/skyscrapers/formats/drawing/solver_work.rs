//! A solver's digits in a drawing, as the player's work.

use super::stated::cell_value;
use super::{Drawing, Written};
use crate::engine::PlayerSheet;
use crate::skyscrapers::model::{Skyscrapers, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid, Symbol};

impl Drawing {
    /// Leaves out what the puzzle has no place for, such as a solver's note in the frame.
    pub(super) fn sheet(&self, puzzle: &Skyscrapers) -> PlayerSheet {
        let mut sheet = PlayerSheet::default();
        let value =
            |text: &str| cell_value(text, puzzle.size()).filter(|&it| puzzle.values().contains(it));
        let values =
            |text: &str| Values::from_iter(text.split_inclusive(|_| true).filter_map(value));
        for (point, written) in &self.solver_work {
            let Some(cell) = self.cell_at(*point).filter(|&cell| puzzle.given(cell).is_none())
            else {
                continue;
            };
            let grid = PlayerGrid { puzzle, sheet: &sheet };
            let old = grid.written(cell);
            match written {
                Written::Entry(text) => {
                    sheet.set_all(vec![grid.write(cell, PlayerCell { entry: value(text), ..old })])
                }
                Written::Marks(text) => {
                    sheet.set_all(vec![grid.write(cell, PlayerCell { marks: values(text), ..old })])
                }
                Written::Spots(text) => {
                    for spot in (values(text) - grid.spots(cell)).iter() {
                        sheet.set_all(PlayerGrid { puzzle, sheet: &sheet }.mark_all(
                            &[cell],
                            Symbol::Value(spot),
                            true,
                        ));
                    }
                }
            }
        }
        sheet
    }
}
