//! The length of a new row.

use egui::Ui;

use super::super::Asteroids;
use crate::contract::view::{Form, Maker, maker_of};
use crate::engine::Problem;
use crate::ui::{tr, widgets};

pub(super) const USUAL_COUNT: usize = 10;

pub(crate) struct RowForm {
    count: usize,
}

impl Default for RowForm {
    fn default() -> Self {
        Self { count: USUAL_COUNT }
    }
}

/// Draws the field for the number of asteroids, and returns whether the number changed.
pub(super) fn count_field(ui: &mut Ui, count: &mut usize) -> bool {
    widgets::stepper(ui, &tr!("rocks-count"), count, 0..=Asteroids::MAX_COUNT)
}

impl Form for RowForm {
    type Puzzle = Asteroids;

    fn show(&mut self, ui: &mut Ui) {
        count_field(ui, &mut self.count);
    }

    fn blank(&self) -> Result<Asteroids, Problem> {
        Ok(Asteroids::default().resized(self.count))
    }

    fn maker(&self) -> Maker<Asteroids> {
        let count = self.count;
        maker_of(move |seed| Asteroids::generate(count, seed))
    }
}
