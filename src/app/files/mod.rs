//! Opening, saving and quitting, which may each have to wait for the disk or for an answer.
//!
//! Tasks are carried out in order, each once no question is open and no job runs. A task that would
//! lose unsaved work stays at the head of the queue while the user is asked. It goes on once that
//! work is saved or discarded, and is dropped if the save is cancelled or fails. A task that waits
//! names what it will open, and holds no copy of anything that can change in the meantime.
//!
//! Whatever is another part's business leaves as a [`FileEvent`].

mod exporting;
mod loading;
mod losses;
mod native;
mod opening;
mod path_request;
mod picking;
mod presenting;
mod questions;
mod saving;
mod turning;
mod x11_parent;
mod zenity;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use egui::{Context, Ui, ViewportCommand};

use super::notices::Notices;
use super::store::{Settings, Storage};
use super::tab::{IncomingPuzzle, Tab, Tabs};
use crate::document::{AbandonedCopy, Fingerprint, Work};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::library::BundledPuzzle;
use crate::puzzles::Kind;
use crate::ui::{jobs, tr};
pub(super) use exporting::PendingExport;
pub(super) use loading::LoadedPicture;
use loading::{Loaded, LoadedText, PuzzleSource, ReadFailure};
use losses::LossDecision;
pub(super) use native::NativeDialogs;
pub(super) use picking::PathPurpose;
pub(super) use presenting::PendingPresentation;
pub(super) use questions::{Answer, Question, typed_path};

pub(super) struct FileFlows {
    /// The flows wake and close the window through this.
    ctx: Context,
    tasks: VecDeque<FileTask>,
    question: Option<Question>,
    /// The one job that runs.
    job: Option<Job<FileOutcome>>,
    /// What the job is doing, while there is one.
    activity: FileActivity,
    /// Whether the latest save writes its file. The job or a cancellation settles it, whichever is first.
    save_goes_ahead: Arc<OnceLock<bool>>,
    /// The tabs that the user asked to save while the job ran. They come before any task.
    saves_due: Vec<Kind>,
    /// The system's file dialogs; with none, paths are typed.
    native_dialogs: Option<NativeDialogs>,
    /// What the native dialog that is open asks a path for.
    picking: Option<PathPurpose>,
    /// What the user has answered to the questions of the task at the head.
    decisions: Vec<LossDecision>,
    events: VecDeque<FileEvent>,
    may_close: bool,
}

/// What the file flows have come upon that is for another part of the shell to deal with.
pub(super) enum FileEvent {
    /// A file or a paste has turned out to be a picture.
    Picture(Box<LoadedPicture>),
    /// The user would rather type in a puzzle whose text was refused.
    TypeIn,
    /// The user wants to go on with a puzzle that was being copied in when an earlier run ended.
    RestoreCopied(Box<AbandonedCopy>),
    /// The puzzle that was copied in is now in its tab.
    CopiedOpened,
    /// The puzzle that was copied in was not opened, since the user kept what its tab holds.
    CopiedRefused,
    /// The user is quitting, and has given up every puzzle that is being copied in.
    DropCopied,
    /// The user has picked a program, or a folder of them, to be checked.
    PickedProgram(PathBuf),
    /// The user has picked a program to be opened in the editor.
    OpenProgram(PathBuf),
    /// The user has picked a file for the editor's program, and agreed to replace what is there.
    SaveProgram(PathBuf),
    /// The user has picked files for the collection that is being built.
    PickedPuzzles(Vec<PathBuf>),
    /// A lesson is in the front tab, and nothing more has to be asked about it.
    Present {
        /// Whether the collection has just been brought in, and so is what is to be shown.
        is_new: bool,
    },
}

enum FileTask {
    Tell(Message),
    /// Says why a text was refused, and offers to type its puzzle in.
    OfferTyping(Message),
    Read(PuzzleSource),
    /// Asks which of several readings is meant.
    Choose(Box<LoadedText>),
    HandOver(FileEvent),
    OfferBack(Box<AbandonedCopy>),
    Replace(Box<IncomingPuzzle>),
    OpenBundled(&'static BundledPuzzle),
    /// Goes to another puzzle of the collection in a tab.
    Turn {
        from: Kind,
        to: Kind,
        index: usize,
    },
    Present(Box<PendingPresentation>),
    Quit,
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
    /// The paths that the user chose; `None` if no native dialog could be shown.
    Picked(Option<Vec<PathBuf>>),
    Read(Vec<Result<Loaded, ReadFailure>>),
    Saved(Box<Work>, PathBuf, Fingerprint),
    /// A save has stopped, to ask this question.
    Held(Question),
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
            save_goes_ahead: Arc::default(),
            saves_due: Vec::new(),
            native_dialogs: None,
            picking: None,
            decisions: Vec::new(),
            events: VecDeque::new(),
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

    /// Whether a quit has been asked for, and not been cancelled.
    pub(super) fn is_quitting(&self) -> bool {
        self.may_close || matches!(self.tasks.front(), Some(FileTask::Quit))
    }

    /// The next event. No task is carried out while one waits to be taken.
    pub(super) fn take_event(&mut self) -> Option<FileEvent> {
        self.events.pop_front()
    }

    /// Shows the message in a dialog, in its turn.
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
        self.stop_picking();
        self.job.take_if(|_| self.activity != FileActivity::Saving);
        self.decisions.clear();
        self.question = None;
        self.tasks = [FileTask::Quit].into();
    }

    /// Whether the job has run long enough for its progress to be worth showing.
    pub(super) fn is_slow(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_slow) && self.activity != FileActivity::Picking
    }

    pub(super) fn show_progress(&mut self, ui: &mut Ui) {
        match self.activity {
            _ if !self.is_slow() => {}
            FileActivity::Saving => {
                if jobs::cancellable(ui, 0.0, &tr!("work-saving")) {
                    self.cancel_save();
                }
            }
            FileActivity::Exporting => jobs::progress(ui, &mut self.job, &tr!("work-exporting")),
            _ => jobs::progress(ui, &mut self.job, &tr!("work-opening")),
        }
    }

    /// Goes on as far as it can without waiting.
    pub(super) fn advance(
        &mut self,
        tabs: &mut Tabs,
        storage: &mut Storage,
        notices: &mut Notices,
    ) {
        if self.question.is_none()
            && let Some(outcome) = Job::finish(&mut self.job)
        {
            self.finish(outcome, tabs, storage.settings_mut(), notices);
            self.ctx.request_repaint();
        }
        // A dialog's job that has panicked gives no outcome.
        self.picking.take_if(|_| self.job.is_none());
        while self.question.is_none()
            && !self.is_busy()
            && let Some(kind) = self.saves_due.pop()
        {
            if tabs[kind].is_unsaved() {
                self.save(kind, tabs, storage.settings());
            }
        }
        while self.question.is_none()
            && !self.is_busy()
            && !self.may_close
            && self.events.is_empty()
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
            FileOutcome::Picked(None) => self.type_path_instead(tabs, settings),
            FileOutcome::Picked(Some(paths)) => {
                if let Some(purpose) = self.picking.take() {
                    self.picked(purpose, paths, true, tabs, settings);
                }
            }
            FileOutcome::Read(results) => self.queue_loaded(results, settings, notices),
            FileOutcome::Saved(work, path, fingerprint) => {
                let kind = work.document.puzzle.kind();
                self.read_again(&path);
                settings.add_recent(kind, &path);
                notices.toast(msg!("saved", name = file_name(&path), left_out = work.unreadable()));
                tabs[kind].mark_saved(*work, path, fingerprint);
            }
            FileOutcome::Held(question) => self.ask(question),
            FileOutcome::Exported(path) => notices.toast(msg!("exported", name = file_name(&path))),
            FileOutcome::Failed(problem) => self.fail(&problem),
        }
    }

    fn carry_out(&mut self, task: FileTask, tabs: &mut Tabs, storage: &mut Storage) {
        if let Some(question) = self.question_before(&task, tabs, storage) {
            self.tasks.push_front(task);
            return self.ask(question);
        }
        let decisions = std::mem::take(&mut self.decisions);
        tabs.iter_mut().filter(|tab| task.leaves(tab.kind())).for_each(|tab| tab.keep(storage));
        match task {
            FileTask::Tell(message) => self.ask(Question::Notice(message)),
            FileTask::OfferTyping(message) => self.ask(Question::TypeInstead(message)),
            FileTask::Read(source) => self.read(source, tabs.front().kind()),
            FileTask::Choose(loaded) => self.ask(Question::Which(loaded)),
            FileTask::HandOver(event) => self.events.push_back(event),
            FileTask::OfferBack(abandoned) => self.ask(Question::Recover(abandoned)),
            FileTask::Replace(incoming) => self.replace(*incoming, tabs, storage),
            FileTask::OpenBundled(entry) => self.put_bundled(entry, tabs, storage),
            FileTask::Turn { from, to, index } => self.turn(from, to, index, tabs, storage),
            FileTask::Present(lesson) => self.begin_presenting(*lesson, tabs, storage),
            FileTask::Quit => {
                let is_dropped =
                    |tab: &&mut Tab| decisions.contains(&LossDecision::DropTab(tab.kind()));
                tabs.iter_mut().filter(is_dropped).for_each(Tab::give_up_changes);
                if decisions.contains(&LossDecision::DropCopied) {
                    self.events.push_back(FileEvent::DropCopied);
                }
                self.may_close = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

/// A native dialog must not outlive the program.
impl Drop for FileFlows {
    fn drop(&mut self) {
        self.stop_picking();
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
