//! The size, rules and grade of a new grid.

use egui::{ComboBox, Ui};

use crate::contract::view::{Form, Maker};
use crate::engine::Problem;
use crate::skyscrapers::model::{Skyscrapers, Variant, Variants};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::{Request, generate_batch};
use crate::ui::{say, tr, widgets};

/// A puzzle's size and rules.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RuleFields {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) variants: Variants,
}

impl RuleFields {
    pub(super) fn of(puzzle: &Skyscrapers) -> Self {
        let (size, heights) = (puzzle.size().into(), puzzle.heights().into());
        Self { size, heights, variants: puzzle.variants() }
    }

    /// A new size keeps the number of parks. Returns whether anything changed.
    pub(super) fn show(&mut self, ui: &mut Ui, least_size: usize) -> bool {
        let (before, parks) = (*self, self.size - self.heights);
        widgets::stepper(
            ui,
            &tr!("sky-size"),
            &mut self.size,
            least_size..=Skyscrapers::MAX_SIZE.into(),
        );
        self.heights = self.size - parks.min(self.size - 1);
        self.show_without_size(ui);
        *self != before
    }

    pub(super) fn show_without_size(&mut self, ui: &mut Ui) -> bool {
        let (before, mut parks) = (*self, self.size - self.heights);
        widgets::stepper(ui, &tr!("sky-parks"), &mut parks, 0..=self.size - 1);
        self.heights = self.size - parks;
        ui.horizontal_wrapped(|ui| {
            for &variant in Variant::ALL {
                let mut is_on = self.variants.contains(variant);
                ui.checkbox(&mut is_on, say(&variant.label()));
                self.variants = self.variants.switched(variant, is_on);
            }
        });
        *self != before
    }
}

pub(crate) struct GridForm {
    rules: RuleFields,
    grade: Grade,
    edge_clues_only: bool,
}

impl Default for GridForm {
    fn default() -> Self {
        let rules = RuleFields { size: 5, heights: 4, variants: Variants::NONE };
        Self { rules, grade: Grade::Easy, edge_clues_only: false }
    }
}

impl Form for GridForm {
    type Puzzle = Skyscrapers;

    fn show(&mut self, ui: &mut Ui) {
        self.rules.show(ui, Request::MIN_SIZE.into());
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
        let mut puzzle = Skyscrapers::new(self.rules.size, self.rules.heights)?;
        puzzle.set_variants(self.rules.variants);
        Ok(puzzle)
    }

    fn maker(&self) -> Maker<Skyscrapers> {
        let mut request =
            Request::new(self.rules.size as u8, self.grade).with_variants(self.rules.variants);
        request.heights = self.rules.heights as u8;
        request.edge_clues_only = self.edge_clues_only;
        Box::new(move |seed, count, control| generate_batch(request, seed, count, 0, control))
    }
}
