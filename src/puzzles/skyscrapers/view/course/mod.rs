//! The course: from what a clue sees, up the classic puzzle's ladder of rules, and on to parks.

mod answering;
mod candidates;
mod exercise;
mod first_grid;
mod layout;
mod method;
mod rule_lesson;
mod street;
mod topic;

use std::collections::{BTreeMap, BTreeSet};

use egui::Ui;

use crate::engine::Message;
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::Rule;
use crate::skyscrapers::setting::Request;
use crate::ui::contents::ContentsRow;
use crate::ui::say;
use candidates::CandidatesLesson;
use method::MethodLesson;
use rule_lesson::{EXERCISES, RuleLesson};
use street::OpeningLesson;
use topic::{SYLLABUS, Section, Topic};

/// What the learner has done so far, by the names of lessons.
#[derive(Clone, Copy)]
pub(crate) struct CourseProgress<'a> {
    pub(crate) finished: &'a BTreeSet<String>,
    pub(crate) exercises: &'a BTreeMap<String, u32>,
}

impl CourseProgress<'_> {
    fn has_finished(self, topic: Topic) -> bool {
        self.finished.contains(topic.name())
    }

    /// How many lessons are finished, and how many there are.
    pub(crate) fn score(self) -> [usize; 2] {
        [Topic::all().filter(|&topic| self.has_finished(topic)).count(), SYLLABUS.len()]
    }

    /// The lessons as a table of contents, with how far each has come.
    pub(crate) fn contents(self) -> Vec<ContentsRow> {
        let row = |&(section, topic): &(Section, Topic)| ContentsRow {
            section: say(&section.title()),
            title: say(&topic.title()),
            aside: match self.exercises.get(topic.name()) {
                _ if self.has_finished(topic) => "✓".to_owned(),
                Some(&done) => format!("{}/{EXERCISES}", done.min(EXERCISES)),
                None => String::new(),
            },
        };
        SYLLABUS.iter().map(row).collect()
    }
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

    /// Shows the choice between the lesson's parts, if it has parts.
    fn show_parts(&mut self, _: &mut Ui) -> Option<CourseEvent> {
        None
    }
}

fn lesson_of(topic: Topic, example: &Skyscrapers, progress: CourseProgress) -> Box<dyn Lesson> {
    match topic {
        Topic::Clues => Box::new(OpeningLesson::of_clues()),
        Topic::Candidates => Box::new(CandidatesLesson::new()),
        Topic::Parks => Box::new(OpeningLesson::of_parks()),
        Topic::Method => Box::new(MethodLesson::new(example)),
        Topic::Rule(rule) => Box::new(RuleLesson::new(rule, progress)),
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
        let unfinished = Topic::all().find(|&topic| !progress.has_finished(topic));
        let topic = rule.map(Topic::Rule).or(unfinished).unwrap_or(Topic::Clues);
        let lesson = match rule {
            Some(rule) => Box::new(RuleLesson::new(rule, progress).at_exercises()),
            None => lesson_of(topic, &example, progress),
        };
        Self { example, topic, lesson }
    }

    pub(crate) fn has_lesson(name: &str) -> bool {
        Topic::all().any(|topic| topic.name() == name)
    }

    /// The name and the title of the open lesson.
    pub(crate) fn lesson(&self) -> (&'static str, Message) {
        (self.topic.name(), self.topic.title())
    }

    /// The open lesson's index in [`CourseProgress::contents`].
    pub(crate) fn place(&self) -> usize {
        Topic::all().take_while(|&topic| topic != self.topic).count()
    }

    /// Begins the lesson at this index in [`CourseProgress::contents`].
    pub(crate) fn turn_to(&mut self, place: usize, progress: CourseProgress) {
        self.topic = SYLLABUS[place].1;
        self.lesson = lesson_of(self.topic, &self.example, progress);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, progress: CourseProgress) -> Option<CourseEvent> {
        ui.push_id(self.topic.name(), |ui| self.lesson.show(ui, progress)).inner
    }

    /// Shows the choice between the open lesson's parts, if it has parts.
    pub(crate) fn show_parts(&mut self, ui: &mut Ui) -> Option<CourseEvent> {
        self.lesson.show_parts(ui)
    }
}
