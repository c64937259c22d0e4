//! Opening, saving and quitting, which may each have to wait for the disk or for an answer.
//!
//! Tasks are carried out in order, each once no question is open and no job runs. A task that would
//! lose unsaved work stays at the head of the queue while the user is asked. It goes on once that
//! work is saved or discarded, and is dropped if the save is cancelled or fails.

mod opening;
mod picking;
mod questions;
mod saving;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use egui::{Context, Ui, ViewportCommand};

use super::notices::Notices;
use super::store::{Settings, Storage};
use super::tab::{IncomingPuzzle, Tabs};
use crate::document::{AbandonedCopy, Document, Fingerprint};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::puzzles::Kind;
use crate::ui::{jobs, tr};
use opening::{LoadedText, PuzzleSource, ReadFailure};
pub(super) use picking::PathPurpose;
pub(super) use questions::{Answer, Question};
pub(super) use saving::Export;

pub(super) struct FileFlows {
    /// For waking and closing the window.
    ctx: Context,
    tasks: VecDeque<FileTask>,
    question: Option<Question>,
    /// Only one runs at a time.
    job: Option<Job<FileOutcome>>,
    /// What the job is doing, while there is one.
    activity: FileActivity,
    has_native_dialogs: bool,
    may_close: bool,
}

enum FileTask {
    Tell(Message),
    Read(PuzzleSource),
    /// Asks which of several readings is meant.
    Choose(Box<LoadedText>),
    OfferBack(Box<AbandonedCopy>),
    Replace(Box<IncomingPuzzle>),
    /// The unsaved work in these tabs has been given up.
    Quit(Vec<Kind>),
}

#[derive(Clone, Copy, PartialEq)]
enum FileActivity {
    Picking,
    Resuming,
    Opening,
    Saving,
    Exporting,
}

/// What a job came to.
enum FileOutcome {
    /// `None` if no native dialog could be shown.
    Picked(PathPurpose, Option<Vec<PathBuf>>),
    Read(Vec<Result<LoadedText, ReadFailure>>),
    Saved(Box<Document>, PathBuf, Fingerprint),
    ChangedOnDisk(Kind, PathBuf),
    Exported(PathBuf),
    Failed(Problem),
}

impl FileFlows {
    pub(super) fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            tasks: VecDeque::new(),
            question: None,
            job: None,
            activity: FileActivity::Opening,
            has_native_dialogs: true,
            may_close: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether a quit has got past all of its questions.
    pub(super) fn may_close(&self) -> bool {
        self.may_close
    }

    /// Shows this in a dialog, in its turn.
    pub(super) fn tell(&mut self, message: Message) {
        self.tasks.push_back(FileTask::Tell(message));
    }

    /// Says at once why a flow has stopped.
    pub(super) fn fail(&mut self, problem: &Problem) {
        self.give_up();
        self.ask(Question::Notice(problem.message()));
    }

    pub(super) fn quit(&mut self) {
        // Only a save is waited for.
        self.job.take_if(|_| self.activity != FileActivity::Saving);
        self.question = None;
        self.tasks = [FileTask::Quit(Vec::new())].into();
    }

    /// What draws the job's progress, once it has run long enough to be worth showing.
    pub(super) fn slow_job(&mut self) -> Option<impl FnOnce(&mut Ui)> {
        let is_slow = self.job.as_ref().is_some_and(Job::is_slow);
        let is_shown = is_slow && self.activity != FileActivity::Picking;
        is_shown.then_some(|ui: &mut Ui| match self.activity {
            // A save cannot be taken back half way.
            FileActivity::Saving => _ = ui.label(tr!("work-saving")),
            FileActivity::Exporting => jobs::progress(ui, &mut self.job, &tr!("work-exporting")),
            _ => jobs::progress(ui, &mut self.job, &tr!("work-opening")),
        })
    }

    /// Goes on as far as it can without waiting.
    pub(super) fn advance(
        &mut self,
        tabs: &mut Tabs,
        storage: &mut Storage,
        notices: &mut Notices,
    ) {
        if !self.is_asking()
            && let Some(outcome) = Job::finish(&mut self.job)
        {
            self.finish(outcome, tabs, storage.settings_mut(), notices);
            self.ctx.request_repaint();
        }
        while !self.is_asking()
            && !self.is_busy()
            && let Some(task) = self.tasks.pop_front()
        {
            self.carry_out(task, tabs, storage);
            self.ctx.request_repaint();
        }
    }

    fn start(
        &mut self,
        activity: FileActivity,
        work: impl FnOnce(&Control) -> FileOutcome + Send + 'static,
    ) {
        self.job = Some(jobs::spawn(&self.ctx, work));
        self.activity = activity;
    }

    fn finish(
        &mut self,
        outcome: FileOutcome,
        tabs: &mut Tabs,
        settings: &mut Settings,
        notices: &mut Notices,
    ) {
        match outcome {
            FileOutcome::Picked(purpose, None) => {
                self.do_without_native_dialogs();
                self.pick(purpose, tabs, settings);
            }
            FileOutcome::Picked(purpose, Some(paths)) => {
                self.picked(purpose, paths, true, tabs, settings)
            }
            FileOutcome::Read(results) => self.sort_out(results, settings, notices),
            FileOutcome::Saved(document, path, fingerprint) => {
                let kind = document.puzzle.kind();
                settings.add_recent(kind, &path);
                notices.toast(msg!("saved", name = file_name(&path)));
                tabs[kind].mark_saved(*document, path, fingerprint);
            }
            FileOutcome::ChangedOnDisk(kind, path) => self.ask(Question::ChangedOnDisk(kind, path)),
            FileOutcome::Exported(path) => notices.toast(msg!("exported", name = file_name(&path))),
            FileOutcome::Failed(problem) => self.fail(&problem),
        }
    }

    fn carry_out(&mut self, task: FileTask, tabs: &mut Tabs, storage: &mut Storage) {
        let would_lose = |kind: Kind| tabs[kind].is_unsaved() && task.closes(kind);
        if let Some(kind) = Kind::ALL.into_iter().find(|&kind| would_lose(kind)) {
            tabs.bring_forward(kind);
            self.tasks.push_front(task);
            return self.ask(Question::Unsaved(kind));
        }
        match task {
            FileTask::Tell(message) => self.ask(Question::Notice(message)),
            FileTask::Read(source) => self.read(source),
            FileTask::Choose(loaded) => self.ask(Question::Which(loaded)),
            FileTask::OfferBack(abandoned) => self.ask(Question::Recover(abandoned)),
            FileTask::Replace(incoming) => self.replace(*incoming, tabs, storage),
            FileTask::Quit(given_up) => {
                given_up.into_iter().for_each(|kind| tabs[kind].give_up_changes());
                self.may_close = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Drops the task, if any, that was waiting for unsaved work to be saved.
    fn give_up(&mut self) {
        self.tasks.pop_front_if(|task| matches!(task, FileTask::Replace(_) | FileTask::Quit(_)));
    }
}

impl FileTask {
    /// Whether it closes this kind's puzzle, with no leave yet to drop unsaved work.
    fn closes(&self, kind: Kind) -> bool {
        match self {
            Self::Replace(incoming) => incoming.document.puzzle.kind() == kind,
            Self::Quit(given_up) => !given_up.contains(&kind),
            _ => false,
        }
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
