//! What a player does in a tab that goes into their record, and the grade that it goes under.

use egui::Context;

use super::{Origin, Tab};
use crate::app::store::{Class, Deed};
use crate::engine::{Job, Message, Stopped};
use crate::ui::jobs;

#[derive(Default)]
pub(super) struct Deeds {
    unrecorded: Vec<Deed>,
    /// The rule of each hint that was taken since the puzzle was opened.
    hints: Vec<&'static str>,
    grading: Option<Job<Result<Option<&'static str>, Stopped>>>,
    /// `None` until it has been worked out.
    grade: Option<Option<&'static str>>,
}

impl Deeds {
    pub(super) fn forget_grade(&mut self) {
        (self.grading, self.grade) = (None, None);
    }
}

impl Tab {
    /// The title of the puzzle's grade, once that is known. The first call starts the work.
    pub(crate) fn grade(&mut self, ctx: &Context) -> Option<Message> {
        let Deeds { grading, grade, .. } = &mut self.deeds;
        if grade.is_none() && grading.is_none() {
            let puzzle = self.document.puzzle.clone();
            *grading = Some(jobs::spawn(ctx, move |control| puzzle.shared().grade(control)));
        }
        *grade = grade.or(Job::finish(grading).map(|found| found.ok().flatten()));
        self.document.puzzle.shared().grade_title((*grade)??)
    }

    pub(crate) fn class(&self) -> Class {
        let (size, grade) =
            (self.document.puzzle.shared().size_class(), self.deeds.grade.flatten());
        Class { kind: self.kind(), size, grade: grade.map(String::from) }
    }

    pub(crate) fn hints(&self) -> &[&'static str] {
        &self.deeds.hints
    }

    /// The lesson or the date that its game is for.
    pub(crate) fn occasion(&self) -> Option<&str> {
        if let Origin::Game(name) = &self.origin { name.occasion() } else { None }
    }

    pub(super) fn note_win(&mut self) {
        let is_as_set = self.saved.as_ref().is_some_and(|it| it.puzzle == self.document.puzzle);
        let finished = self.occasion().filter(|_| is_as_set).map(|it| Deed::Finished(it.into()));
        let solved = Deed::Solved(self.class(), self.document.progress.seconds);
        self.deeds.unrecorded.extend([solved].into_iter().chain(finished));
    }

    pub(super) fn note_hint(&mut self, rule: &'static str) {
        self.deeds.hints.push(rule);
        self.deeds.unrecorded.push(Deed::Hinted(rule));
        self.needs_keeping = true;
    }

    pub(crate) fn take_deeds(&mut self) -> Vec<Deed> {
        std::mem::take(&mut self.deeds.unrecorded)
    }
}
