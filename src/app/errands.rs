//! Commands that are instant at a usual size, and go to a job at a huge one: turning a puzzle into
//! text, reading and checking a pasted answer, and looking for a repeat in the collection.

use egui::{Context, Ui};

use super::App;
use super::checking::PastedAnswer;
use super::files::{PathPurpose, PendingExport};
use crate::contract::Words;
use crate::document::Format;
use crate::engine::{Job, Problem, msg};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::view::Mode;
use crate::ui::{jobs, tr};

/// A paste of so many bytes, or a collection of so many puzzles, is dealt with in the frame.
const MOST_QUICK_BYTES: usize = 100_000;
const MOST_QUICK_PUZZLES: usize = 20;

/// What is left to do on the window's thread once an errand's work is over.
type Ending = Box<dyn FnOnce(&mut App, &Context) + Send>;

/// The one errand that is under way, if any.
#[derive(Default)]
pub(super) struct Errand(Option<Job<Ending>>);

impl Errand {
    pub(super) fn is_slow(&self) -> bool {
        self.0.as_ref().is_some_and(Job::is_slow)
    }

    pub(super) fn show_progress(&mut self, ui: &mut Ui) {
        jobs::progress(ui, &mut self.0, &tr!("assistant-working"));
    }
}

impl App {
    /// Does the work at once if the open puzzle is small, unless the errand `is_large` anyway.
    fn run_errand(
        &mut self,
        ctx: &Context,
        is_large: bool,
        work: Box<dyn FnOnce() -> Ending + Send>,
    ) {
        if self.tabs.front().is_small() && !is_large {
            self.errand = Errand::default();
            work()(self, ctx)
        } else {
            self.errand = Errand(Some(jobs::spawn(ctx, move |_| work())));
        }
    }

    /// An errand's ending may open a dialog, so it waits for other dialogs and for files.
    pub(super) fn finish_errand(&mut self, ctx: &Context) {
        if !(self.is_covered() || self.files.is_busy())
            && let Some(ending) = Job::finish(&mut self.errand.0)
        {
            ending(self, ctx);
            ctx.request_repaint();
        }
    }

    fn with_text(
        &mut self,
        format: Format,
        ctx: &Context,
        then: fn(&mut Self, Format, Result<String, Problem>, &Context),
    ) {
        let document = self.tabs.front().document_in(format);
        let work = move || -> Ending {
            let text = document.to_text(format);
            Box::new(move |app, ctx| then(app, format, text, ctx))
        };
        self.run_errand(ctx, false, Box::new(work));
    }

    pub(super) fn copy_as(&mut self, format: Format, ctx: &Context) {
        self.with_text(format, ctx, |app, format, text, ctx| match text {
            Ok(text) => {
                app.copy(text.trim_end().into(), msg!("copied", format = format.title()), ctx)
            }
            Err(problem) => app.files.tell(problem.message()),
        });
    }

    pub(super) fn export_text(&mut self, format: Format, ctx: &Context) {
        self.with_text(format, ctx, |app, format, text, _| match text {
            Ok(text) => app.pick(PathPurpose::Export(PendingExport::text(format, text))),
            Err(problem) => app.files.fail(&problem),
        });
    }

    /// Adds the open puzzle to the collection, and then says its number and whether it is a repeat.
    pub(super) fn collect(&mut self, ctx: &Context) {
        let builder = self.dialogs.builder(&mut self.storage);
        if let Err(refusal) = builder.add(self.tabs.front().document_for_collecting()) {
            return self.files.tell(refusal);
        }
        let documents = builder.documents();
        let number = documents.len();
        let work = move || -> Ending {
            let mut likenesses = documents.iter().map(|it| it.puzzle.as_dyn().likeness());
            let new = likenesses.next_back();
            let twin = likenesses.position(|it| Some(it) == new).map_or(0, |index| index + 1);
            let added = msg!("collection-added", number = number, twin = twin);
            Box::new(move |app, _| app.notices.toast(added))
        };
        self.run_errand(ctx, number > MOST_QUICK_PUZZLES, Box::new(work));
    }

    fn is_in_front(&self, puzzle: &AnyPuzzle) -> bool {
        self.tabs.front().document().puzzle == *puzzle
    }

    /// Opens the text, or asks what is meant if it could be an answer to the puzzle in Play.
    pub(super) fn take_pasted(&mut self, text: String, ctx: &Context) {
        let tab = self.tabs.front();
        let puzzle = tab.document().puzzle.clone();
        if tab.is_at_home || tab.mode != Mode::Play || puzzle.coding_task().is_none() {
            return self.files.open_pasted(text);
        }
        let is_large = text.len() > MOST_QUICK_BYTES;
        let work = move || -> Ending {
            let words = puzzle.coding_task().and_then(|task| task.answer_in(&text));
            Box::new(move |app, _| match words.filter(|_| app.is_in_front(&puzzle)) {
                Some(words) => app.checking.ask_about(PastedAnswer { text, words }),
                None => app.files.open_pasted(text),
            })
        };
        self.run_errand(ctx, is_large, Box::new(work));
    }

    pub(super) fn check_answer(&mut self, answer: Words, ctx: &Context) {
        let puzzle = self.tabs.front().document().puzzle.clone();
        let work = move || -> Ending {
            let verdict = puzzle.coding_task().map(|task| task.mismatch(answer));
            Box::new(move |app, ctx| {
                if let Some(mismatch) = verdict.filter(|_| app.is_in_front(&puzzle)) {
                    app.tabs.front_mut().take_verdict(mismatch, ctx);
                }
            })
        };
        self.run_errand(ctx, false, Box::new(work));
    }
}
