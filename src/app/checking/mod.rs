//! Checking a learner's work: a program, a class's folder of them, or a pasted answer.

mod checker;
mod class_check;
mod finding_card;
mod pasted_answer;
mod subject_form;
mod table_view;

use std::path::Path;

use egui::Context;

use super::dialogs::DialogOutcome;
use super::store::Storage;
use super::tab::{Tab, Tabs};
use crate::engine::Message;
use crate::judge::is_source;
use crate::puzzles::Kind;
use checker::Checker;
use pasted_answer::PastedAnswer;

/// Whether a path that is dropped on this kind's tab is a program to check, or a folder of them.
pub(super) fn takes(kind: Kind, path: &Path) -> bool {
    kind.judge().is_some() && (is_source(path) || path.is_dir())
}

#[derive(Default)]
pub(super) struct Checking {
    /// Each kind's dialog with its last verdicts, in the order of `Kind::ALL`, once it has been opened.
    checkers: [Option<Checker>; Kind::ALL.len()],
    open: Option<OpenDialog>,
}

enum OpenDialog {
    Checker(Kind),
    PastedAnswer(Kind, PastedAnswer),
}

impl Checking {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens Check my program. A path is only filled in: nothing runs until the user says so.
    pub(super) fn open_checker(&mut self, kind: Kind, path: Option<&Path>, storage: &Storage) {
        self.close();
        let slot = &mut self.checkers[kind as usize];
        *slot = slot.take().or_else(|| Checker::new(kind, storage.class_tables(kind)));
        let Some(checker) = slot else { return };
        path.into_iter().for_each(|path| checker.fill_in(path));
        self.open = Some(OpenDialog::Checker(kind));
    }

    /// Asks about a pasted text that could be an answer to the tab's puzzle. Returns whether it could.
    pub(super) fn take_pasted(&mut self, text: &str, tab: &Tab) -> bool {
        let Some(answer) = PastedAnswer::of(text, tab) else { return false };
        self.open = Some(OpenDialog::PastedAnswer(tab.kind(), answer));
        true
    }

    /// Closes the dialog, and ends the check of one program. A class's check goes on.
    pub(super) fn close(&mut self) {
        self.checkers.iter_mut().flatten().for_each(Checker::close);
        self.open = None;
    }

    /// The score of a class whose check has just ended, unless its dialog shows it.
    pub(super) fn finish_class_checks(&mut self) -> Option<Message> {
        let score = self.checkers.iter_mut().flatten().filter_map(Checker::finish_class).last();
        score.filter(|_| !matches!(self.open, Some(OpenDialog::Checker(_))))
    }

    pub(super) fn stop_class_checks(&mut self) {
        self.checkers.iter_mut().flatten().for_each(Checker::stop_class);
    }

    /// Draws the open dialog. Gives an outcome when that closes, or asks for a path.
    pub(super) fn show(&mut self, ctx: &Context, tabs: &mut Tabs) -> Option<DialogOutcome> {
        let outcome = match self.open.as_ref()? {
            OpenDialog::Checker(kind) => self.checkers[*kind as usize].as_mut()?.show(ctx),
            OpenDialog::PastedAnswer(kind, answer) => answer.show(ctx, &mut tabs[*kind]),
        }?;
        ctx.request_repaint();
        if !matches!(outcome, DialogOutcome::Pick(_)) {
            self.close();
        }
        Some(outcome)
    }
}
