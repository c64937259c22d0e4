//! Opening, saving and quitting, which may each have to wait for the disk or for an answer.

mod opening;
mod picking;
mod saving;

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::App;
use super::dialogs::{Dialog, Question};
use super::tab::{IncomingPuzzle, Origin, Tab};
use crate::document::{AbandonedCopy, Document, Fingerprint};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::puzzles::Kind;
use crate::ui::jobs;
pub(super) use opening::{LoadedText, PuzzleSource};
pub(super) use picking::{MakeBytes, PathPurpose};

/// Tasks are carried out in order, each once no dialog is open and no work runs.
pub(super) enum FileTask {
    Tell(Message),
    Read(PuzzleSource),
    /// Asks which of several readings is meant.
    Choose(Box<LoadedText>),
    Offer(Box<AbandonedCopy>),
    Replace(Box<IncomingPuzzle>),
    /// The unsaved work in these tabs has been given up.
    Quit(Vec<Kind>),
}

/// What a piece of work came to.
pub(super) enum FileOutcome {
    /// `None` if no native dialog could be shown.
    Picked(PathPurpose, Option<Vec<PathBuf>>),
    Read(Vec<Result<LoadedText, ReadFailure>>),
    Saved(Box<Document>, PathBuf, Fingerprint),
    ChangedOnDisk(Kind, PathBuf),
    Exported(PathBuf),
    Failed(Problem),
}

/// A file or a paste that was refused.
pub(super) struct ReadFailure {
    path: Option<PathBuf>,
    problem: Problem,
}

impl App {
    fn start(
        &mut self,
        ctx: &Context,
        activity: FileActivity,
        work: impl FnOnce(&Control) -> FileOutcome + Send + 'static,
    ) {
        (self.work, self.activity) = (Some(jobs::spawn(ctx, work)), activity);
    }

    pub(super) fn is_resuming(&self) -> bool {
        let resumes = |task: &FileTask| match task {
            FileTask::Read(source) => matches!(source, PuzzleSource::Resumed { .. }),
            FileTask::Replace(incoming) => incoming.is_resumed,
            _ => false,
        };
        self.tasks.iter().any(resumes)
            || self.work.is_some() && self.activity == FileActivity::Resuming
    }

    pub(super) fn advance_files(&mut self, ctx: &Context) {
        if self.dialog.is_none()
            && let Some(done) = Job::finish(&mut self.work)
        {
            self.finish(done, ctx);
            ctx.request_repaint();
        }
        while self.dialog.is_none() && self.work.is_none() {
            let Some(task) = self.tasks.pop_front() else { break };
            self.carry_out(task, ctx);
            ctx.request_repaint();
        }
    }

    fn finish(&mut self, done: FileOutcome, ctx: &Context) {
        match done {
            FileOutcome::Picked(purpose, None) => {
                self.has_native_dialogs = false;
                self.pick(purpose, ctx);
            }
            FileOutcome::Picked(purpose, Some(paths)) => self.picked(purpose, paths, true, ctx),
            FileOutcome::Read(results) => self.sort_out(results),
            FileOutcome::Saved(document, path, fingerprint) => {
                self.saved(*document, path, fingerprint)
            }
            FileOutcome::ChangedOnDisk(kind, path) => self.ask(Question::ChangedOnDisk(kind, path)),
            FileOutcome::Exported(path) => {
                self.toast = Some((msg!("exported", name = file_name(&path)), None))
            }
            FileOutcome::Failed(problem) => {
                self.give_up();
                self.ask(Question::Notice(problem.message()));
            }
        }
    }

    fn carry_out(&mut self, task: FileTask, ctx: &Context) {
        let in_the_way = match &task {
            FileTask::Replace(incoming) => vec![incoming.document.puzzle.kind()],
            FileTask::Quit(given_up) => {
                Kind::ALL.into_iter().filter(|kind| !given_up.contains(kind)).collect()
            }
            _ => Vec::new(),
        };
        if let Some(kind) = in_the_way.into_iter().find(|&kind| self.tabs[kind as usize].is_unsaved)
        {
            self.settings.tab = kind;
            self.tasks.push_front(task);
            return self.ask(Question::Unsaved(kind));
        }
        match task {
            FileTask::Tell(message) => self.ask(Question::Notice(message)),
            FileTask::Read(source) => self.read(source, ctx),
            FileTask::Choose(loaded) => self.ask(Question::Which(loaded)),
            FileTask::Offer(abandoned) => self.ask(Question::Recover(abandoned)),
            FileTask::Replace(incoming) => self.replace(*incoming),
            FileTask::Quit(given_up) => {
                for kind in given_up {
                    (self.tabs[kind as usize].is_unsaved, self.tabs[kind as usize].needs_keeping) =
                        (false, true);
                }
                self.may_close = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn ask(&mut self, question: Question) {
        self.dialog = Some(Dialog::Question(question));
    }

    /// Goes on with the task that unsaved work was in the way of.
    pub(super) fn discard(&mut self, kind: Kind) {
        match self.tasks.pop_front() {
            Some(FileTask::Replace(incoming)) => self.replace(*incoming),
            Some(FileTask::Quit(given_up)) => {
                self.tasks.push_front(FileTask::Quit([given_up, vec![kind]].concat()))
            }
            other => other.into_iter().for_each(|task| self.tasks.push_front(task)),
        }
    }

    /// Drops the task, if any, that was waiting for unsaved work to be saved.
    pub(super) fn give_up(&mut self) {
        self.tasks.pop_front_if(|task| matches!(task, FileTask::Replace(_) | FileTask::Quit(_)));
    }

    pub(super) fn quit(&mut self) {
        // Only a save is waited for.
        self.work.take_if(|_| self.activity != FileActivity::Saving);
        self.dialog = None;
        self.tasks = [FileTask::Quit(Vec::new())].into();
    }

    fn replace(&mut self, mut incoming: IncomingPuzzle) {
        let kind = incoming.document.puzzle.kind();
        self.keep(kind);
        let (mode, abandoned) =
            (incoming.mode.unwrap_or(self.tabs[kind as usize].mode), incoming.abandoned.clone());
        std::mem::take(&mut incoming.warnings)
            .into_iter()
            .for_each(|it| self.tasks.push_front(FileTask::Tell(it)));
        if !incoming.is_resumed {
            self.settings.tab = kind;
            if matches!(incoming.origin, Origin::Fresh | Origin::Imported(_)) && abandoned.is_none()
            {
                let document = incoming.document.clone();
                self.scribe.write(self.paths.kept(kind), move || document.to_ron());
            }
        }
        self.tabs[kind as usize] = Tab::new(incoming);
        self.tabs[kind as usize].mode = mode;
        self.keep(kind);
        abandoned.into_iter().for_each(|abandoned| self.recovery.discard(abandoned));
    }
}

/// What the running work is, for the window to say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileActivity {
    Picking,
    Resuming,
    Opening,
    Saving,
    Exporting,
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
