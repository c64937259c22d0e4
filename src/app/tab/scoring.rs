//! What a player does in a tab that goes into their record, and the grade that it goes under.

use egui::Context;

use super::{Origin, Tab};
use crate::app::store::{RecordEvent, TimeClass};
use crate::document::Document;
use crate::engine::{Job, Message, PlayerSheet, Progress, Stopped};
use crate::puzzles::AnyPuzzle;
use crate::ui::jobs;

#[derive(Default)]
pub(super) struct Scoring {
    /// What is still to be added to the record.
    pub(super) unrecorded: Vec<RecordEvent>,
    /// The rule of each hint that was taken since the puzzle was opened.
    hints: Vec<&'static str>,
    grading: Option<Job<Result<Option<&'static str>, Stopped>>>,
    /// The name of the puzzle's grade, if it has one; the outer `None` until that is worked out.
    grade: Option<Option<&'static str>>,
    /// Whether the player has had help. It goes into the progress only where that is kept or has
    /// moves, so that a setter's file gets none.
    is_helped: bool,
    /// The last win, which Redo or an undone edit can bring back.
    won: Option<Win>,
    /// How many steps there were to undo when a solved puzzle was begun anew. Beyond them lies
    /// another attempt, whose win is its own though it has the same sheet.
    restarted_at: Option<usize>,
}

struct Win {
    puzzle: AnyPuzzle,
    sheet: PlayerSheet,
    seconds: u32,
    solved_before: bool,
}

impl Win {
    fn of(Document { puzzle, progress, .. }: &Document) -> Self {
        let Progress { seconds, solved_before, .. } = *progress;
        Self { puzzle: puzzle.clone(), sheet: progress.sheet.clone(), seconds, solved_before }
    }
}

impl Scoring {
    pub(super) fn at_start_of(document: &Document, known_grade: Option<&'static str>) -> Self {
        let progress = &document.progress;
        // Entries from a picture or another program were made with no clock.
        let has_head_start =
            !progress.sheet.is_empty() && progress.undo.is_empty() && progress.seconds == 0;
        let won = is_won(document).then(|| Win::of(document));
        let grade = known_grade.map(Some);
        Self { is_helped: progress.helped || has_head_start, won, grade, ..Self::default() }
    }

    pub(super) fn note_restart(&mut self, steps: usize) {
        self.restarted_at = Some(steps);
    }

    /// Forgets the grade. An edit counts as help, since the editor's verdicts tell about the solution.
    pub(super) fn note_edit(&mut self) {
        (self.grading, self.grade, self.is_helped) = (None, None, true);
    }
}

/// A file may call a sheet solved that is not, as after it was changed by hand.
fn is_won(Document { puzzle, progress, .. }: &Document) -> bool {
    progress.solved && puzzle.as_dyn().is_won_by(&progress.sheet) != Some(false)
}

impl Tab {
    /// The title of the puzzle's grade, once that is known. The first call starts the work.
    pub(crate) fn grade(&mut self, ctx: &Context) -> Option<Message> {
        let Scoring { grading, grade, .. } = &mut self.scoring;
        if grade.is_none() && grading.is_none() {
            let puzzle = self.document.puzzle.clone();
            *grading = Some(jobs::spawn(ctx, move |control| puzzle.as_dyn().grade(control)));
        }
        *grade = grade.or(Job::finish(grading).map(|found| found.ok().flatten()));
        self.document.puzzle.as_dyn().grade_title((*grade)??)
    }

    pub(crate) fn class(&self) -> TimeClass {
        let (size, grade) =
            (self.document.puzzle.as_dyn().size_class(), self.scoring.grade.flatten());
        let helped = self.document.progress.helped;
        TimeClass { kind: self.kind(), size, grade: grade.map(String::from), helped }
    }

    pub(crate) fn is_won(&self) -> bool {
        is_won(&self.document)
    }

    /// Keeps what the progress says of a win and of help true, after a change.
    pub(super) fn review_progress(&mut self) {
        let (Document { puzzle, progress, .. }, scoring) = (&mut self.document, &self.scoring);
        let is_anew = scoring.restarted_at.is_some_and(|steps| progress.undo.len() >= steps);
        let is_same = |it: &&Win| it.puzzle == *puzzle && it.sheet == progress.sheet;
        let as_won = scoring.won.as_ref().filter(is_same).filter(|_| !is_anew);
        // A win that comes back has the time that the record has of it.
        if let Some(win) = as_won {
            (progress.seconds, progress.solved_before) = (win.seconds, win.solved_before);
        }
        let was_solved = progress.solved;
        progress.solved = as_won.is_some()
            || was_solved && puzzle.as_dyn().is_won_by(&progress.sheet) == Some(true);
        progress.solved_before |= was_solved && !progress.solved;
        let is_timed = puzzle.as_dyn().size_class().is_some();
        let is_counted = progress.solved || progress.solved_before;
        let is_kept = progress.has_moves() || self.origin.keeps_progress();
        progress.helped |= scoring.is_helped && is_timed && !is_counted && is_kept;
    }

    pub(super) fn note_help(&mut self) {
        if !std::mem::replace(&mut self.scoring.is_helped, true) {
            self.review_progress();
            self.touch();
        }
    }

    pub(crate) fn hints(&self) -> &[&'static str] {
        &self.scoring.hints
    }

    /// The lesson or the date that its game is for.
    pub(crate) fn occasion(&self) -> Option<&str> {
        if let Origin::Game(name) = &self.origin { name.occasion() } else { None }
    }

    /// Marks the puzzle as solved. Only its first win adds a time to the record.
    pub(super) fn note_win(&mut self) {
        self.review_progress();
        let is_as_set = self.saved.as_ref().is_some_and(|it| it.puzzle == self.document.puzzle);
        let finished =
            self.occasion().filter(|_| is_as_set).map(|it| RecordEvent::Finished(it.into()));
        let progress = &self.document.progress;
        let is_first = !progress.solved && !progress.solved_before;
        let solved = is_first.then(|| RecordEvent::Solved(self.class(), progress.seconds));
        self.scoring.unrecorded.extend(solved.into_iter().chain(finished));
        (self.scoring.won, self.scoring.restarted_at) = (Some(Win::of(&self.document)), None);
        self.document.progress.solved = true;
    }

    pub(super) fn note_hint(&mut self, rule: &'static str) {
        self.scoring.hints.push(rule);
        self.scoring.unrecorded.push(RecordEvent::Hinted(rule));
        self.needs_keeping = true;
    }
}
