//! A rule's page in Help, with an example to step through.

use egui::Ui;

use super::show_flat;
use crate::contract::view::Page;
use crate::engine::{Job, Message, Stopped};
use crate::skyscrapers::explain::Practice;
use crate::skyscrapers::rules::{Rule, by_search};
use crate::ui::{Presentation, Surface, arrange, jobs, paragraphs, say, text, tr, widgets};

pub(super) struct RulePage {
    rule: &'static Rule,
    seed: u64,
    finding: Option<Job<Result<Practice, Stopped>>>,
    example: Option<Practice>,
    is_made: bool,
}

impl RulePage {
    pub(super) fn new(rule: &'static Rule) -> Self {
        Self { rule, seed: 0, finding: None, example: None, is_made: false }
    }

    fn find_another(&mut self, ui: &Ui) {
        let (rule, seed) = (self.rule, self.seed);
        self.seed += 1;
        self.finding =
            Some(jobs::spawn(ui.ctx(), move |control| Practice::find(rule, seed, control)));
    }
}

impl Page for RulePage {
    fn title(&self) -> Message {
        self.rule.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        if self.seed == 0 {
            self.find_another(ui);
        }
        if let Some(Ok(found)) = Job::finish(&mut self.finding) {
            (self.example, self.is_made) = (Some(found), false);
        }
        let (example, is_made) = (self.example.clone(), self.is_made);
        let board = |ui: &mut Ui| {
            let Some(Practice { puzzle, step, .. }) = &example else { return };
            let seconds = if Presentation::current().motion { 0.3 } else { 0.0 };
            let growth =
                ui.ctx().animate_bool_with_time(ui.scope_id().with("growth"), is_made, seconds);
            let picture =
                if is_made { step.picture(puzzle, growth) } else { step.question(puzzle) };
            let surface = Surface::new(ui);
            show_flat(ui, &surface, &picture, Default::default());
        };
        arrange::illustrated(ui, board, |ui| {
            text::note(ui, tr!("rule-grade", grade = self.rule.grade.title()));
            ui.label(say(&self.rule.help()));
            let toggle = if is_made { tr!("rule-take-back") } else { tr!("rule-make-step") };
            match widgets::button_row(
                ui,
                true,
                &[(toggle, example.is_some()), (tr!("rule-another"), true)],
            ) {
                Some(0) => self.is_made = !is_made,
                Some(_) => self.find_another(ui),
                None => {}
            }
            if let Some(Practice { puzzle, step, .. }) = example.as_ref().filter(|_| is_made) {
                widgets::card(ui, |ui| {
                    if *self.rule == by_search::RULE {
                        text::announced(ui, tr!("rule-staged-search"));
                    } else {
                        paragraphs(ui, |stage| step.paragraphs(puzzle, stage));
                    }
                });
            }
        });
    }
}
