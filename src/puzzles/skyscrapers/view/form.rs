//! The size, rules and grade of a new grid.

use egui::Ui;

use crate::contract::form::{Choices, Form, Maker, Preset};
use crate::engine::{Problem, Random, msg};
use crate::skyscrapers::model::{Regions, Skyscrapers, Symmetry, Variant, Variants};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::{RegionShape, Request, any_jigsaw, generate_batch};
use crate::ui::{say, text, tr, widgets};

/// A puzzle's size and rules.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RuleFields {
    pub(super) size: usize,
    pub(super) heights: usize,
    pub(super) variants: Variants,
    /// The variants that have a button.
    pub(super) offered: Variants,
}

pub(super) fn choose_symmetry(ui: &mut Ui, symmetry: &mut Symmetry) -> bool {
    widgets::choice(ui, &tr!("sky-symmetry"), symmetry, Symmetry::ALL, |it| {
        (say(&it.title()), true)
    })
}

impl RuleFields {
    /// The fields for a puzzle in the editor. Marks and signs get no button, since the editor
    /// has pens for them.
    pub(super) fn of(puzzle: &Skyscrapers) -> Self {
        let (size, heights) = (puzzle.size().into(), puzzle.heights().into());
        let offered = Variants::switches();
        Self { size, heights, variants: puzzle.variants(), offered }
    }

    /// Shows the fields, and returns whether anything changed. A new size keeps the number of
    /// parks.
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
            for variant in self.offered.iter() {
                let mut is_on = self.variants.contains(variant);
                is_on ^= ui.add(widgets::button(say(&variant.label())).on(is_on).small()).clicked();
                self.variants = self.variants.switched(variant, is_on);
            }
        });
        *self != before
    }
}

pub(crate) struct GridForm {
    rules: RuleFields,
    /// The rest of the request. Its own size and rules are ignored in favour of `rules`.
    rest: Request,
}

impl Default for GridForm {
    fn default() -> Self {
        let offered = Variant::ALL.iter().copied().collect();
        let rules = RuleFields { size: 5, heights: 5, variants: Variants::NONE, offered };
        Self { rules, rest: Request::new(5, Grade::Easy) }
    }
}

impl GridForm {
    fn request(&self) -> Request {
        let (size, heights) = (self.rules.size as u8, self.rules.heights as u8);
        let has_boxes = Regions::box_height(size).is_some();
        let region_shape = if has_boxes { self.rest.region_shape } else { RegionShape::Jigsaw };
        Request { size, heights, region_shape, ..self.rest.with_variants(self.rules.variants) }
    }
}

impl Form for GridForm {
    type Puzzle = Skyscrapers;

    fn show(&mut self, ui: &mut Ui) {
        self.rules.show(ui, Request::MIN_SIZE.into());
        let request = self.request();
        let is_in_reach = |request: Request| request.rules().is_ok();
        if request.has(Variant::Regions) {
            let mut shape = request.region_shape;
            let describe = |shape: RegionShape| {
                let is_possible =
                    shape == RegionShape::Jigsaw || Regions::box_height(request.size).is_some();
                (tr!("sky-region-shape", shape = shape.name()), is_possible)
            };
            if widgets::choice(ui, &tr!("sky-regions-are"), &mut shape, RegionShape::ALL, describe)
            {
                self.rest.region_shape = shape;
            }
        }
        let describe =
            |grade: Grade| (say(&grade.title()), is_in_reach(Request { grade, ..request }));
        widgets::choice(ui, &tr!("sky-grade"), &mut self.rest.grade, Grade::ALL, describe);
        choose_symmetry(ui, &mut self.rest.symmetry);
        let can_switch =
            request.edge_clues_only || is_in_reach(Request { edge_clues_only: true, ..request });
        let edges = |ui: &mut Ui| {
            widgets::switch(ui, &mut self.rest.edge_clues_only, &tr!("sky-edge-clues-only"))
        };
        ui.add_enabled(can_switch, edges)
            .on_disabled_hover_text(tr!("generate-edges-out-of-reach"));
        if let Err(problem) = request.rules() {
            text::note(ui, say(&problem.message()));
        }
    }

    fn choices(&self) -> Choices {
        let Self { rules, rest } = self;
        let choices = Choices::default()
            .with("size", rules.size)
            .with("parks", rules.size - rules.heights)
            .with("grade", rest.grade.name())
            .with("symmetry", rest.symmetry.name())
            .with("region-shape", rest.region_shape.name())
            .with("edge-clues-only", rest.edge_clues_only);
        Variant::ALL
            .iter()
            .fold(choices, |choices, &it| choices.with(it.name(), rules.variants.contains(it)))
    }

    fn choose(&mut self, choices: &Choices) {
        let Self { rules, rest } = self;
        let sizes = Request::MIN_SIZE.into()..=Skyscrapers::MAX_SIZE.into();
        rules.size = choices.number("size", sizes).unwrap_or(rules.size);
        rules.heights = rules.size - choices.number("parks", 0..=rules.size - 1).unwrap_or(0);
        rules.variants =
            Variant::ALL.iter().copied().filter(|it| choices.is_on(it.name())).collect();
        rest.grade = choices.among("grade", Grade::ALL, Grade::name).unwrap_or(rest.grade);
        rest.symmetry =
            choices.among("symmetry", Symmetry::ALL, Symmetry::name).unwrap_or(rest.symmetry);
        rest.region_shape = choices
            .among("region-shape", RegionShape::ALL, RegionShape::name)
            .unwrap_or(rest.region_shape);
        rest.edge_clues_only = choices.is_on("edge-clues-only");
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |(grade, size): (Grade, usize)| Preset {
            size: msg!("dimensions-grid", rows = size, columns = size),
            level: grade.title(),
            choices: Choices::default().with("size", size).with("grade", grade.name()),
        };
        Grade::ALL.into_iter().zip([4, 5, 6, 7, 7]).map(preset).collect()
    }

    fn can_make(&self) -> bool {
        self.request().rules().is_ok()
    }

    fn blank(&self) -> Result<Skyscrapers, Problem> {
        let mut puzzle = Skyscrapers::new(self.rules.size, self.rules.heights)?;
        puzzle.set_variants(self.rules.variants);
        if self.request().has(Variant::Regions)
            && self.request().region_shape == RegionShape::Jigsaw
        {
            puzzle.set_regions(&any_jigsaw(puzzle.size(), Random::fresh_seed()))?;
        }
        puzzle.theme.symmetry = self.rest.symmetry;
        Ok(puzzle)
    }

    fn maker(&self) -> Maker<Skyscrapers> {
        let request = self.request();
        Box::new(move |seed, count, control| generate_batch(request, seed, count, 0, control))
    }
}
