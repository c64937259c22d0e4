//! Checking a learner's work: a program, a class's folder of them, or a pasted answer. The
//! workbench is where a program is written, and its run is watched.

mod checker;
mod class_check;
mod class_watch;
mod consent;
mod finding_card;
mod pasted_answer;
mod subject_form;
mod table_view;
mod workbench;

use std::path::Path;

use egui::Context;

use super::dialogs::DialogOutcome;
use super::store::Storage;
use super::tab::{Tab, Tabs};
use crate::engine::Message;
use crate::judge::is_source;
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;
use checker::Checker;
pub(super) use pasted_answer::PastedAnswer;
pub(super) use workbench::{Notice, RunRequest, Workbench};

/// Whether a path that is dropped on this kind's tab is a program to check, or a folder of them.
pub(super) fn takes(kind: Kind, path: &Path) -> bool {
    kind.judge().is_some() && (is_source(path) || path.is_dir())
}

#[derive(Default)]
pub(super) struct Checking {
    /// Each kind's dialog with its last verdicts, in the order of `Kind::ALL`, once it has been opened.
    checkers: [Option<Checker>; Kind::ALL.len()],
    /// Each kind's workbench, once it has been opened.
    workbenches: [Option<Workbench>; Kind::ALL.len()],
    open: Option<OpenDialog>,
}

enum OpenDialog {
    Checker(Kind),
    PastedAnswer(PastedAnswer),
    /// Asks whether the program on this kind's workbench may run unconfined.
    Consent(Kind),
}

impl Checking {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn open_workbench(
        &mut self,
        kind: Kind,
        storage: &Storage,
    ) -> Option<&mut Workbench> {
        let slot = &mut self.workbenches[kind as usize];
        *slot = slot.take().or_else(|| Workbench::new(kind, storage));
        slot.iter_mut().for_each(|it| it.is_open = true);
        slot.as_mut()
    }

    /// Has every tab show its puzzle. The programs and their runs stay as they are.
    pub(super) fn leave_workbenches(&mut self) {
        self.workbenches.iter_mut().flatten().for_each(|it| it.is_open = false);
    }

    /// Whether this tab shows its workbench.
    pub(super) fn has_workbench(&self, tab: &Tab) -> bool {
        let is_open = self.workbenches[tab.kind() as usize].as_ref().is_some_and(|it| it.is_open);
        is_open && tab.mode == Mode::Watch && !tab.is_at_home
    }

    /// The workbench that this tab shows.
    pub(super) fn workbench_mut(&mut self, tab: &Tab) -> Option<&mut Workbench> {
        let is_shown = self.has_workbench(tab);
        self.workbenches[tab.kind() as usize].as_mut().filter(|_| is_shown)
    }

    /// Moves the workbenches on, and gives what they have to tell.
    pub(super) fn catch_up(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
    ) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (tab, workbench) in tabs.iter().zip(&mut self.workbenches) {
            let Some(workbench) = workbench else { continue };
            workbench.catch_up(ctx, &tab.document().puzzle, tab.mode == Mode::Watch, storage);
            notices.append(&mut workbench.notices);
            if self.open.is_none() && workbench.needs_consent() {
                self.open = Some(OpenDialog::Consent(tab.kind()));
                ctx.request_repaint();
            }
        }
        notices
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

    /// Offers a file in this kind's Check my program.
    pub(super) fn suggest(&mut self, kind: Kind, file: &Path) {
        self.checkers[kind as usize].iter_mut().for_each(|checker| checker.suggest(file));
    }

    /// Asks whether a pasted text is meant as an answer to the open puzzle.
    pub(super) fn ask_about(&mut self, answer: PastedAnswer) {
        self.open = Some(OpenDialog::PastedAnswer(answer));
    }

    /// Closes the dialog, and ends the check of one program. A class's check goes on.
    pub(super) fn close(&mut self) {
        self.checkers.iter_mut().flatten().for_each(Checker::close);
        self.workbenches
            .iter_mut()
            .flatten()
            .filter(|it| it.needs_consent())
            .for_each(|it| it.answer_consent(false));
        self.open = None;
    }

    /// The score of a class whose check has just ended, unless its dialog shows it.
    pub(super) fn finish_class_checks(&mut self) -> Option<Message> {
        let score = self.checkers.iter_mut().flatten().filter_map(Checker::finish_class).last();
        score.filter(|_| !matches!(self.open, Some(OpenDialog::Checker(_))))
    }

    /// Ends every check and run, and hands the programs that are being written to the storage.
    pub(super) fn wind_up(&mut self, storage: &Storage) {
        self.close();
        self.checkers.iter_mut().flatten().for_each(Checker::stop_class);
        self.workbenches.iter_mut().flatten().for_each(|it| it.wind_up(storage));
    }

    /// Draws the open dialog. Gives an outcome when that closes, or asks for a path.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<DialogOutcome> {
        let outcome = match self.open.as_ref()? {
            OpenDialog::Checker(kind) => self.checkers[*kind as usize].as_mut()?.show(ctx),
            OpenDialog::PastedAnswer(answer) => answer.show(ctx),
            OpenDialog::Consent(kind) => {
                self.workbenches[*kind as usize].as_mut()?.answer_consent(consent::ask(ctx)?);
                Some(DialogOutcome::Dismissed)
            }
        }?;
        ctx.request_repaint();
        if !matches!(outcome, DialogOutcome::Pick(_)) {
            self.close();
        }
        Some(outcome)
    }
}
