//! A rule's page in Help and in the course, with an example to step through.

use egui::Ui;

use super::show_flat;
use crate::contract::view::Page;
use crate::engine::{Job, Message, Stopped};
use crate::scene::Scene;
use crate::skyscrapers::explain::Practice;
use crate::skyscrapers::rules::{Rule, by_search};
use crate::ui::widgets::{self, Button};
use crate::ui::{Presentation, Surface, arrange, jobs, paragraphs, say, text, tr};

pub(super) struct RulePage {
    rule: &'static Rule,
    /// Whether the words speak of parks, and every second example has them.
    covers_parks: bool,
    seed: u64,
    finding: Option<Job<Result<Practice, Stopped>>>,
    example: Option<Practice>,
    is_made: bool,
}

impl RulePage {
    pub(super) fn new(rule: &'static Rule, covers_parks: bool) -> Self {
        Self { rule, covers_parks, seed: 0, finding: None, example: None, is_made: false }
    }

    pub(super) fn find_another(&mut self, ui: &Ui) {
        let (rule, seed) = (self.rule, self.seed);
        let wants_park = self.covers_parks && seed % 2 == 1;
        self.seed += 1;
        self.finding = Some(jobs::spawn(ui.ctx(), move |control| {
            Practice::find(rule, wants_park, seed, control)
        }));
    }

    /// Starts looking for the first example, and takes one that has been found.
    pub(super) fn keep_up(&mut self, ui: &Ui) {
        if self.seed == 0 {
            self.find_another(ui);
        }
        if let Some(Ok(found)) = Job::finish(&mut self.finding) {
            (self.example, self.is_made) = (Some(found), false);
        }
    }

    pub(super) fn grade(&self) -> String {
        tr!("rule-grade", grade = self.rule.grade.title())
    }

    /// The catalogue entry of the button that makes the example's step or takes it back.
    pub(super) fn step_label(&self) -> Option<&'static str> {
        self.example
            .as_ref()
            .map(|_| if self.is_made { "rule-take-back" } else { "rule-make-step" })
    }

    pub(super) fn toggle_step(&mut self) {
        self.is_made ^= true;
    }

    pub(super) fn another_button() -> Button {
        widgets::button(tr!("rule-another"))
    }

    pub(super) fn board(&self, ui: &mut Ui, surface: &Surface) {
        let Some(Practice { puzzle, step, .. }) = &self.example else {
            return surface.paint(ui, &Scene::sky_with_horizon(&surface.stage(Default::default())));
        };
        let seconds = if Presentation::current().motion { 0.3 } else { 0.0 };
        let growth =
            ui.ctx().animate_bool_with_time(ui.scope_id().with("growth"), self.is_made, seconds);
        let picture =
            if self.is_made { step.picture(puzzle, growth) } else { step.question(puzzle) };
        show_flat(ui, surface, &picture, Default::default());
    }

    /// Shows the rule, and once the example's step is made, its reason.
    pub(super) fn words(&self, ui: &mut Ui) {
        if self.finding.as_ref().is_some_and(Job::is_slow) {
            jobs::waiting(ui, &tr!("new-working"));
        }
        ui.label(say(&self.rule.help_for(self.covers_parks.into())));
        let Some(Practice { puzzle, step, .. }) = self.example.as_ref().filter(|_| self.is_made)
        else {
            return;
        };
        widgets::card(ui, |ui| match *self.rule == by_search::RULE {
            true => text::sentence(ui, &tr!("rule-staged-search")),
            false => paragraphs(ui, |stage| step.paragraphs(puzzle, stage)),
        });
    }
}

impl Page for RulePage {
    fn title(&self) -> Message {
        self.rule.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        self.keep_up(ui);
        let board = |ui: &mut Ui| {
            let surface = Surface::new(ui);
            self.board(ui, &surface)
        };
        let mut clicked = None;
        arrange::illustrated(ui, board, |ui| {
            let step = widgets::primary(tr!(self.step_label().unwrap_or("rule-make-step")));
            let row = [step.enabled(self.example.is_some()), Self::another_button()];
            clicked = widgets::buttons(ui, row);
            text::note(ui, self.grade());
            self.words(ui);
        });
        match clicked {
            Some(0) => self.toggle_step(),
            Some(_) => self.find_another(ui),
            None => {}
        }
    }
}
