//! The lesson of one rule: its page, then exercises, then a whole puzzle that needs it.

use egui::{Ui, vec2};

use super::super::rule_page::RulePage;
use super::exercise::{Exercise, Help};
use super::layout::{self, LessonFrame, Pressed};
use super::topic::Topic;
use super::{CourseEvent, CourseProgress, Lesson};
use crate::engine::{Job, Random, Stopped};
use crate::scene::Scene;
use crate::skyscrapers::explain::Practice;
use crate::skyscrapers::rules::Rule;
use crate::skyscrapers::setting::Request;
use crate::ui::tokens::{BODY, CONTROL_HEIGHT};
use crate::ui::widgets::{self, Segment};
use crate::ui::{jobs, say, text, tr};

/// How many exercises of a rule come before its whole puzzle.
pub(super) const EXERCISES: u32 = 3;

pub(super) struct RuleLesson {
    rule: &'static Rule,
    /// Whether the learner has finished the lesson on parks. Until then, a rule that needs no parks
    /// is taught without them.
    knows_parks: bool,
    page: RulePage,
    is_practising: bool,
    finding: Option<Job<Result<Practice, Stopped>>>,
    exercise: Option<Exercise>,
}

impl RuleLesson {
    pub(super) fn new(rule: &'static Rule, progress: CourseProgress) -> Self {
        let knows_parks = progress.has_finished(Topic::Parks);
        let page = RulePage::new(rule, knows_parks);
        Self { rule, knows_parks, page, is_practising: false, finding: None, exercise: None }
    }

    pub(super) fn at_exercises(self) -> Self {
        Self { is_practising: true, ..self }
    }

    fn find_another(&mut self, ui: &Ui) {
        let (rule, seed) = (self.rule, Random::fresh_seed());
        let wants_park = self.knows_parks && seed % 2 == 1;
        self.finding = Some(jobs::spawn(ui.ctx(), move |control| {
            Practice::find(rule, wants_park, seed, control)
        }));
    }

    fn read(&mut self, ui: &mut Ui) {
        self.page.keep_up(ui);
        let mut frame = LessonFrame::new(ui);
        match frame.buttons(ui, ("lesson-next", true), self.page.step_label()) {
            Some(Pressed::Onward) => self.is_practising = true,
            Some(Pressed::Help) => self.page.toggle_step(),
            None => {}
        }
        frame.board(ui, |ui, surface| self.page.board(ui, surface));
        frame.words(ui, "page", |ui| {
            layout::heading(ui, &self.page.grade(), &say(&self.rule.title()));
            self.page.words(ui);
            if ui.add(RulePage::another_button().small()).clicked() {
                self.page.find_another(ui);
            }
        });
    }

    fn practise(&mut self, ui: &mut Ui, done: u32) -> Option<CourseEvent> {
        if let Some(Ok(practice)) = Job::finish(&mut self.finding) {
            self.exercise = Some(Exercise::new(practice, Help::None));
        }
        if self.exercise.is_none() && self.finding.is_none() {
            self.find_another(ui);
        }
        let mut frame = LessonFrame::new(ui);
        let is_over = self.exercise.as_ref().is_some_and(Exercise::is_over);
        let help = self.exercise.as_ref().and_then(Exercise::help_label);
        let pressed = frame.buttons(ui, ("exercise-another", is_over), help);
        let Some(exercise) = &mut self.exercise else {
            frame.board(ui, |ui, surface| {
                surface.paint(ui, &Scene::sky_with_horizon(&surface.stage(Default::default())))
            });
            if self.finding.as_ref().is_some_and(Job::is_slow) {
                frame.words(ui, "task", |ui| jobs::waiting(ui, &tr!("new-working")));
            }
            return None;
        };
        let has_found = exercise.board(ui, &mut frame);
        let plays = frame.words(ui, if is_over { "step" } else { "task" }, |ui| {
            jobs::progress(ui, &mut self.finding, &tr!("new-working"));
            let score = tr!("exercise-score", done = done.min(EXERCISES), wanted = EXERCISES);
            let plays = done >= EXERCISES
                && widgets::wide(ui, widgets::button(tr!("exercise-ready"))).clicked();
            exercise.words(ui, &score, None, &exercise.task());
            if !is_over {
                text::note(ui, say(&self.rule.help_for(self.knows_parks.into())));
                text::note(ui, tr!("exercise-keys"));
            }
            plays
        });
        match pressed {
            Some(Pressed::Help) => exercise.help_more(),
            Some(Pressed::Onward) => self.find_another(ui),
            None => {}
        }
        has_found.then_some(CourseEvent::Exercised(self.rule.name)).or(plays.then(|| self.game()))
    }

    fn game(&self) -> CourseEvent {
        CourseEvent::Game(Request::plainest_for(self.rule, false))
    }
}

impl Lesson for RuleLesson {
    fn show(&mut self, ui: &mut Ui, progress: CourseProgress) -> Option<CourseEvent> {
        if self.is_practising {
            return self.practise(ui, progress.exercises.get(self.rule.name).copied().unwrap_or(0));
        }
        self.read(ui);
        None
    }

    fn show_parts(&mut self, ui: &mut Ui) -> Option<CourseEvent> {
        let parts =
            ["lesson-page", "lesson-exercises", "lesson-puzzle"].map(|id| Segment::new(tr!(id)));
        let padding = if ui.available_width() < 600.0 { 12.0 } else { 32.0 };
        let width: f32 = parts.iter().map(|part| part.width(ui, BODY) + padding).sum();
        let size = vec2(width.round(), CONTROL_HEIGHT + 2.0);
        let part = widgets::segments(ui, size, Some(self.is_practising.into()), &parts)?;
        self.is_practising = part > 0;
        (part == 2).then(|| self.game())
    }
}
