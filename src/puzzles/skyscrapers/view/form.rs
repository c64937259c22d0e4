//! The size, rules and grade of a new grid.

use egui::{ComboBox, Ui};

use super::super::{Grade, Request, Skyscrapers, generate_batch};
use crate::contract::view::{Form, Maker};
use crate::engine::Problem;
use crate::ui::{say, tr, widgets};

/// A puzzle's size and rules.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) diagonals: bool,
    pub(super) sums: bool,
}

impl Shape {
    pub(super) fn of(puzzle: &Skyscrapers) -> Self {
        let (size, heights) = (puzzle.size().into(), puzzle.heights().into());
        Self { size, heights, diagonals: puzzle.diagonals(), sums: puzzle.sums() }
    }

    /// A new size keeps the number of parks. Returns whether anything changed.
    pub(super) fn fields(&mut self, ui: &mut Ui, least_size: usize) -> bool {
        let (before, mut parks) = (*self, self.size - self.heights);
        widgets::stepper(
            ui,
            &tr!("sky-size"),
            &mut self.size,
            least_size..=Skyscrapers::MAX_SIZE.into(),
        );
        parks = parks.min(self.size - 1);
        widgets::stepper(ui, &tr!("sky-parks"), &mut parks, 0..=self.size - 1);
        self.heights = self.size - parks;
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut self.diagonals, tr!("sky-diagonals"));
            ui.checkbox(&mut self.sums, tr!("sky-sums"));
        });
        *self != before
    }
}

pub(crate) struct GridForm {
    shape: Shape,
    grade: Grade,
    edge_clues_only: bool,
}

impl Default for GridForm {
    fn default() -> Self {
        let shape = Shape { size: 5, heights: 4, diagonals: false, sums: false };
        Self { shape, grade: Grade::Easy, edge_clues_only: false }
    }
}

impl Form for GridForm {
    type Puzzle = Skyscrapers;

    fn show(&mut self, ui: &mut Ui) {
        self.shape.fields(ui, Request::MIN_SIZE.into());
        widgets::field(ui, &tr!("sky-grade"), |ui| {
            let menu = ComboBox::from_id_salt("grade")
                .selected_text(say(&self.grade.title()))
                .width(140.0);
            menu.show_ui(ui, |ui| {
                for grade in Grade::ALL {
                    ui.selectable_value(&mut self.grade, grade, say(&grade.title()));
                }
            });
        });
        ui.checkbox(&mut self.edge_clues_only, tr!("sky-edge-clues-only"));
    }

    fn blank(&self) -> Result<Skyscrapers, Problem> {
        let mut puzzle = Skyscrapers::new(self.shape.size, self.shape.heights)?;
        puzzle.set_diagonals(self.shape.diagonals);
        puzzle.set_sums(self.shape.sums);
        Ok(puzzle)
    }

    fn maker(&self) -> Maker<Skyscrapers> {
        let Self { shape: Shape { size, heights, diagonals, sums }, grade, edge_clues_only } =
            *self;
        let request = Request {
            size: size as u8,
            heights: heights as u8,
            diagonals,
            sums,
            grade,
            edge_clues_only,
        };
        Box::new(move |seed, count, control| generate_batch(request, seed, count, 0, control))
    }
}
