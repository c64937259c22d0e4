//! Learning Skyscrapers: the course, the daily puzzle, practice at a rule, and the player's record.

mod calendar;
mod course_screen;
pub(super) mod daily;
pub(super) mod practice;
mod record_dialog;
pub(super) mod streak;

use std::sync::LazyLock;

use egui::Ui;

use super::command::CommandQueue;
use super::new_game::{Generated, NewGame};
use super::store::{Record, RecordEvent, Storage};
use crate::document::Document;
use crate::engine::{Message, Progress, Random};
use crate::library;
use crate::puzzles::Kind;
use crate::puzzles::skyscrapers::{
    Course, CourseEvent, CourseProgress, Request, Rule, Skyscrapers, generate,
};
use crate::ui::tr;
pub(super) use calendar::Calendar;
pub(super) use record_dialog::RecordDialog;

const TAUGHT: Kind = Kind::Skyscrapers;

/// Whether this kind has a course and a daily puzzle.
pub(super) fn teaches(kind: Kind) -> bool {
    kind == TAUGHT
}

/// A puzzle that is built, as the picture of what the course leads to.
pub(super) fn showpiece(kind: Kind) -> Option<&'static Document> {
    static BUILT: LazyLock<Option<Document>> = LazyLock::new(|| {
        let document = library::named(TAUGHT, "market-square")?.document();
        let sheet = document.puzzle.downcast::<Skyscrapers>()?.solved_sheet()?;
        Some(Document { progress: Progress { sheet, ..Progress::default() }, ..document.clone() })
    });
    teaches(kind).then(|| BUILT.as_ref())?
}

/// The course, which keeps its place when the user leaves it.
#[derive(Default)]
pub(super) struct Learning {
    course: Option<Course>,
    /// Whether the course fills the window.
    is_open: bool,
}

impl Learning {
    pub(super) fn is_in_course(&self) -> bool {
        self.is_open
    }

    /// Opens the course at the exercises of the rule with this name. With none, it goes on with
    /// the lesson that was left, or else opens the first that is not finished.
    pub(super) fn open_course(&mut self, rule: Option<&str>, record: &Record) {
        let is_unfinished = |it: &Course| !record.finished.contains(it.lesson().0);
        let left = self.course.take().filter(|it| rule.is_none() && is_unfinished(it));
        self.course = left.or_else(|| {
            let example = library::named(TAUGHT, "nine-moves")?.document().puzzle.downcast();
            Some(Course::new(example.cloned()?, rule.and_then(Rule::named), progress_in(record)))
        });
        self.is_open = self.course.is_some();
    }

    pub(super) fn leave_course(&mut self) {
        self.is_open = false;
    }

    /// The title of the lesson that fills the window, if one does.
    pub(super) fn lesson_title(&self) -> Option<Message> {
        self.course.as_ref().filter(|_| self.is_open).map(|it| it.lesson().1)
    }

    /// Draws the course. When a lesson comes to its game, the course closes and gives that game.
    pub(super) fn show_course(
        &mut self,
        ui: &mut Ui,
        storage: &mut Storage,
        commands: &mut CommandQueue,
    ) -> Option<NewGame> {
        let course = self.course.as_mut()?;
        match course_screen::show(ui, course, progress_in(storage.record()), commands)? {
            CourseEvent::Exercised(rule) => {
                storage.note(RecordEvent::Exercised(rule));
                None
            }
            CourseEvent::Game(request) => {
                self.is_open = false;
                let (name, title) = course.lesson();
                let title = tr!("course-game", lesson = title);
                Some(game(title, name.into(), request, Random::fresh_seed()))
            }
        }
    }
}

pub(super) fn progress_in(record: &Record) -> CourseProgress<'_> {
    CourseProgress { finished: &record.finished, exercises: &record.exercises }
}

/// The game of a lesson or of a day. Solving it ticks that `occasion` off in the record.
fn game(title: String, occasion: String, request: Request, seed: u64) -> NewGame {
    let make = Box::new(move |control: &_| {
        let document = Document { title, ..Document::new(generate(request, seed, control)?) };
        Ok(Generated { document, grade: None })
    });
    NewGame { occasion: Some(occasion), make }
}
