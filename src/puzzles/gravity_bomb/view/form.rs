//! The size of a new board.

use egui::Ui;

use super::super::GravityBomb;
use crate::contract::form::{Choices, Form, Maker, Preset, maker_of};
use crate::engine::{Problem, msg};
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

    fn choices(&self) -> Choices {
        Choices::default().with("rows", self.rows).with("columns", self.columns)
    }

    fn choose(&mut self, choices: &Choices) {
        self.rows = choices.number("rows", 1..=GravityBomb::MAX_SIDE).unwrap_or(self.rows);
        self.columns = choices.number("columns", 1..=GravityBomb::MAX_SIDE).unwrap_or(self.columns);
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |(level, (rows, columns)): (usize, (usize, usize))| Preset {
            size: msg!("dimensions-grid", rows = rows, columns = columns),
            level: msg!("preset-size", level = level),
            choices: Self { rows, columns }.choices(),
        };
        [(4, 5), (6, 7), (8, 10), (12, 16), (30, 40)].into_iter().enumerate().map(preset).collect()
    }

    fn blank(&self) -> Result<GravityBomb, Problem> {
        GravityBomb::empty(self.rows, self.columns)
    }

    fn maker(&self) -> Maker<GravityBomb> {
        let Self { rows, columns } = *self;
        maker_of(move |seed| GravityBomb::generate(rows, columns, seed))
    }
}
