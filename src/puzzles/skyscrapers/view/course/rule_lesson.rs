//! The lesson of one rule: its page, then exercises, then a whole puzzle that needs it.

use egui::{CentralPanel, Panel, Ui};

use super::super::rule_page::RulePage;
use super::exercise::{Exercise, Help};
use super::layout::{self, Pressed};
use super::{CourseEvent, CourseProgress, Lesson};
use crate::contract::view::Page;
use crate::engine::{Job, Random, Stopped};
use crate::skyscrapers::explain::Practice;
use crate::skyscrapers::rules::Rule;
use crate::skyscrapers::setting::Request;
use crate::ui::arrange::frame;
use crate::ui::{jobs, palette, say, text, tr, widgets};

/// How many exercises of a rule come before its whole puzzle.
pub(super) const EXERCISES: u32 = 3;

pub(super) struct RuleLesson {
    rule: &'static Rule,
    page: RulePage,
    is_practising: bool,
    finding: Option<Job<Result<Practice, Stopped>>>,
    exercise: Option<Exercise>,
}

impl RuleLesson {
    pub(super) fn new(rule: &'static Rule, is_practising: bool) -> Self {
        Self { rule, page: RulePage::new(rule), is_practising, finding: None, exercise: None }
    }

    fn find_another(&mut self, ui: &Ui) {
        let (rule, seed) = (self.rule, Random::fresh_seed());
        self.finding =
            Some(jobs::spawn(ui.ctx(), move |control| Practice::find(rule, seed, control)));
    }

    fn practise(&mut self, ui: &mut Ui, done: u32) -> Option<CourseEvent> {
        if let Some(Ok(practice)) = Job::finish(&mut self.finding) {
            self.exercise = Some(Exercise::new(practice, Help::None));
        }
        if self.exercise.is_none() && self.finding.is_none() {
            self.find_another(ui);
        }
        let (rule, exercise) = (self.rule, self.exercise.as_mut()?);
        let (pressed, plays) = layout::words(ui, |ui| {
            let pressed = layout::buttons(
                ui,
                ("exercise-another", exercise.is_over()),
                exercise.help_label(),
            );
            text::note(ui, tr!("exercise-score", done = done.min(EXERCISES), wanted = EXERCISES));
            let plays = done >= EXERCISES
                && widgets::wide(ui, true, widgets::button(tr!("exercise-ready"))).clicked();
            let task = exercise.task();
            exercise.card(ui, &task);
            ui.label(say(&rule.help()));
            text::note(ui, tr!("exercise-keys"));
            (pressed, plays)
        });
        let has_found = exercise.board(ui);
        match pressed {
            Some(Pressed::Help) => exercise.help_more(),
            Some(Pressed::Onward) => self.find_another(ui),
            None => {}
        }
        has_found.then_some(CourseEvent::Exercised(rule.name)).or(plays.then(|| self.game()))
    }

    fn game(&self) -> CourseEvent {
        CourseEvent::Game(Request::plainest_for(self.rule, false))
    }
}

impl Lesson for RuleLesson {
    fn show(&mut self, ui: &mut Ui, progress: CourseProgress) -> Option<CourseEvent> {
        let mut part = usize::from(self.is_practising);
        let parts = ["lesson-page", "lesson-exercises", "lesson-puzzle"].map(|id| tr!(id));
        Panel::top("parts").frame(frame(palette().panel, 12, 6)).show(ui, |ui| {
            let choices = Vec::from_iter(parts.into_iter().enumerate());
            widgets::segmented(ui, ui.available_width().min(480.0), &mut part, &choices)
        });
        self.is_practising = part > 0;
        match part {
            0 => {
                let onward = |ui: &mut Ui| layout::onward(ui, "lesson-to-exercises");
                self.is_practising = layout::tray(ui, onward);
                CentralPanel::default()
                    .frame(frame(palette().panel, 12, 12))
                    .show(ui, |ui| self.page.show(ui));
                None
            }
            1 => self.practise(ui, progress.exercises.get(self.rule.name).copied().unwrap_or(0)),
            _ => Some(self.game()),
        }
    }
}
