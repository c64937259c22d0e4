//! The length of a new row.

use egui::Ui;

use super::super::Asteroids;
use crate::contract::form::{Choices, Form, Maker, Preset, maker_of};
use crate::engine::{Problem, msg};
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

    fn choices(&self) -> Choices {
        Choices::default().with("count", self.count)
    }

    fn choose(&mut self, choices: &Choices) {
        self.count = choices.number("count", 0..=Asteroids::MAX_COUNT).unwrap_or(self.count);
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |count: usize| Preset {
            size: msg!("verbatim", text = count),
            level: msg!("preset-asteroids", count = count),
            choices: Self { count }.choices(),
        };
        [4, 7, 10, 16, 40].map(preset).into()
    }

    fn blank(&self) -> Result<Asteroids, Problem> {
        Ok(Asteroids::default().resized(self.count))
    }

    fn maker(&self) -> Maker<Asteroids> {
        let count = self.count;
        maker_of(move |seed| Asteroids::generate(count, seed))
    }
}
