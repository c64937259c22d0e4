//! The size of a new board.

use egui::Ui;

use super::super::GravityBomb;
use crate::contract::view::{Form, Maker, maker_of};
use crate::engine::Problem;
use crate::ui::{tr, widgets};

#[derive(Clone, Copy)]
pub(crate) struct BoardForm {
    rows: usize,
    columns: usize,
}

impl Default for BoardForm {
    fn default() -> Self {
        Self { rows: 7, columns: 8 }
    }
}

/// Draws the fields for the rows and the columns, and returns whether either changed.
pub(super) fn size_fields(ui: &mut Ui, rows: &mut usize, columns: &mut usize) -> bool {
    widgets::stepper(ui, &tr!("bomb-rows"), rows, 1..=GravityBomb::MAX_SIDE)
        | widgets::stepper(ui, &tr!("bomb-columns"), columns, 1..=GravityBomb::MAX_SIDE)
}

impl Form for BoardForm {
    type Puzzle = GravityBomb;

    fn show(&mut self, ui: &mut Ui) {
        size_fields(ui, &mut self.rows, &mut self.columns);
    }

    fn blank(&self) -> Result<GravityBomb, Problem> {
        GravityBomb::empty(self.rows, self.columns)
    }

    fn maker(&self) -> Maker<GravityBomb> {
        let Self { rows, columns } = *self;
        maker_of(move |seed| GravityBomb::generate(rows, columns, seed))
    }
}
