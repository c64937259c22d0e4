//! The course: from what a clue sees, through the beginner's method, up the whole ladder of rules.

mod answering;
mod exercise;
mod first_grid;
mod layout;
mod method;
mod rule_lesson;
mod street;

use std::collections::{BTreeMap, BTreeSet};

use egui::{ComboBox, ScrollArea, Ui};

use crate::engine::{Message, msg};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::{Grade, Rule};
use crate::skyscrapers::setting::Request;
use crate::ui::{say, tr, widgets};
use method::MethodLesson;
use rule_lesson::{EXERCISES, RuleLesson};
use street::OpeningLesson;

/// What the learner has done so far, by the names of lessons.
#[derive(Clone, Copy)]
pub(crate) struct CourseProgress<'a> {
    pub(crate) finished: &'a BTreeSet<String>,
    pub(crate) exercises: &'a BTreeMap<String, u32>,
}

pub(crate) enum CourseEvent {
    /// An exercise of the rule of this name is done.
    Exercised(&'static str),
    /// Asks for a game made from this request. Solving it finishes the open lesson.
    Game(Request),
}

trait Lesson {
    /// Shows the lesson in all of the available space.
    fn show(&mut self, ui: &mut Ui, progress: CourseProgress) -> Option<CourseEvent>;
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Clues,
    Parks,
    Method,
    Rule(&'static Rule),
}

impl Topic {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Clues, Self::Parks, Self::Method].into_iter().chain(Rule::all().map(Self::Rule))
    }

    /// The name under which the learner's progress in this topic is stored.
    fn name(self) -> &'static str {
        match self {
            Self::Clues => "clues",
            Self::Parks => "parks",
            Self::Method => "nine-moves",
            Self::Rule(rule) => rule.name,
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Rule(rule) => rule.title(),
            other => msg!("lesson-title", lesson = other.name()),
        }
    }

    fn grade(self) -> Option<Grade> {
        if let Self::Rule(rule) = self { Some(rule.grade) } else { None }
    }

    fn lesson(self, example: &Skyscrapers) -> Box<dyn Lesson> {
        match self {
            Self::Clues => Box::new(OpeningLesson::of_clues()),
            Self::Parks => Box::new(OpeningLesson::of_parks()),
            Self::Method => Box::new(MethodLesson::new(example)),
            Self::Rule(rule) => Box::new(RuleLesson::new(rule, false)),
        }
    }
}

pub(crate) struct Course {
    /// The example puzzle of the beginner's method.
    example: Skyscrapers,
    topic: Topic,
    lesson: Box<dyn Lesson>,
}

impl Course {
    /// Opens the course at the exercises of `rule`, or else at the first lesson that is not
    /// finished.
    pub(crate) fn new(
        example: Skyscrapers,
        rule: Option<&'static Rule>,
        progress: CourseProgress,
    ) -> Self {
        let unfinished = Topic::all().find(|topic| !progress.finished.contains(topic.name()));
        let topic = rule.map(Topic::Rule).or(unfinished).unwrap_or(Topic::Clues);
        let lesson = rule
            .map_or_else(|| topic.lesson(&example), |rule| Box::new(RuleLesson::new(rule, true)));
        Self { example, topic, lesson }
    }

    pub(crate) fn has_lesson(name: &str) -> bool {
        Topic::all().any(|topic| topic.name() == name)
    }

    /// The name and the title of the open lesson.
    pub(crate) fn lesson(&self) -> (&'static str, Message) {
        (self.topic.name(), self.topic.title())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, progress: CourseProgress) -> Option<CourseEvent> {
        ui.push_id(self.topic.name(), |ui| self.lesson.show(ui, progress)).inner
    }

    pub(crate) fn list(&mut self, ui: &mut Ui, progress: CourseProgress) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.topics(ui, progress));
    }

    /// Shows the lessons as a drop-down, which stands in for their list in a narrow window.
    pub(crate) fn menu(&mut self, ui: &mut Ui, progress: CourseProgress) {
        let menu = ComboBox::from_id_salt("lesson").selected_text(say(&self.topic.title()));
        let height = ui.ctx().content_rect().height() - 80.0;
        let shown = menu.width(260.0).height(height).show_ui(ui, |ui| self.topics(ui, progress));
        shown.response.accessible_name(tr!("course-lessons"));
    }

    fn topics(&mut self, ui: &mut Ui, progress: CourseProgress) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut section = None;
        for topic in Topic::all() {
            if section.replace(topic.grade()) != Some(topic.grade()) {
                let graded = topic.grade().map(|grade| tr!("course-graded", grade = grade.title()));
                widgets::list_heading(ui, &graded.unwrap_or_else(|| tr!("course-basics")));
            }
            let state = match progress.exercises.get(topic.name()) {
                _ if progress.finished.contains(topic.name()) => "✓".to_owned(),
                Some(&done) => format!("{}/{EXERCISES}", done.min(EXERCISES)),
                None => String::new(),
            };
            let title = say(&topic.title());
            let row = widgets::line_item(ui, 28.0, topic == self.topic, &title, &state);
            if row.accessible_name(format!("{title} {state}").trim_end()).clicked() {
                (self.topic, self.lesson) = (topic, topic.lesson(&self.example));
                // The keys are the lesson's from now on.
                ui.memory_mut(|memory| {
                    memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
                });
            }
        }
    }
}
