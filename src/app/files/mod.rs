//! Opening, saving and quitting, which may each have to wait for the disk or for an answer.

mod opening;
mod picking;
mod saving;

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::App;
use super::dialogs::{Dialog, Question};
use super::tab::{Incoming, Origin, Tab};
use crate::document::{Document, Fingerprint, Orphan};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::puzzles::Kind;
use crate::ui::jobs;
pub(super) use opening::{Loaded, Source};
pub(super) use picking::{Maker, Purpose};

/// Intents are carried out in order, each once no dialog is open and no work runs.
pub(super) enum Intent {
    Tell(Message),
    Read(Source),
    /// Asks which of several readings is meant.
    Choose(Box<Loaded>),
    Offer(Box<Orphan>),
    Replace(Box<Incoming>),
    /// The unsaved work in these tabs has been given up.
    Quit(Vec<Kind>),
}

/// What a piece of work came to.
pub(super) enum Done {
    /// `None` if no native dialog could be shown.
    Picked(Purpose, Option<Vec<PathBuf>>),
    Read(Vec<Result<Loaded, Unread>>),
    Saved(Box<Document>, PathBuf, Fingerprint),
    ChangedOnDisk(Kind, PathBuf),
    Exported(PathBuf),
    Failed(Problem),
}

/// A file or a paste that was refused.
pub(super) struct Unread {
    path: Option<PathBuf>,
    problem: Problem,
}

impl App {
    fn start(
        &mut self,
        ctx: &Context,
        activity: Activity,
        work: impl FnOnce(&Control) -> Done + Send + 'static,
    ) {
        (self.work, self.activity) = (Some(jobs::spawn(ctx, work)), activity);
    }

    pub(super) fn is_resuming(&self) -> bool {
        let resumes = |intent: &Intent| match intent {
            Intent::Read(source) => matches!(source, Source::Resumed { .. }),
            Intent::Replace(incoming) => incoming.is_resumed,
            _ => false,
        };
        self.intents.iter().any(resumes)
            || self.work.is_some() && self.activity == Activity::Resuming
    }

    pub(super) fn advance_files(&mut self, ctx: &Context) {
        if self.dialog.is_none()
            && let Some(done) = Job::finish(&mut self.work)
        {
            self.finish(done, ctx);
            ctx.request_repaint();
        }
        while self.dialog.is_none() && self.work.is_none() {
            let Some(intent) = self.intents.pop_front() else { break };
            self.carry_out(intent, ctx);
            ctx.request_repaint();
        }
    }

    fn finish(&mut self, done: Done, ctx: &Context) {
        match done {
            Done::Picked(purpose, None) => {
                self.has_native_dialogs = false;
                self.pick(purpose, ctx);
            }
            Done::Picked(purpose, Some(paths)) => self.picked(purpose, paths, true, ctx),
            Done::Read(results) => self.sort_out(results),
            Done::Saved(document, path, fingerprint) => self.saved(*document, path, fingerprint),
            Done::ChangedOnDisk(kind, path) => self.ask(Question::ChangedOnDisk(kind, path)),
            Done::Exported(path) => {
                self.toast = Some((msg!("exported", name = file_name(&path)), None))
            }
            Done::Failed(problem) => {
                self.give_up();
                self.ask(Question::Notice(problem.message()));
            }
        }
    }

    fn carry_out(&mut self, intent: Intent, ctx: &Context) {
        let in_the_way = match &intent {
            Intent::Replace(incoming) => vec![incoming.document.puzzle.kind()],
            Intent::Quit(given_up) => {
                Kind::ALL.into_iter().filter(|kind| !given_up.contains(kind)).collect()
            }
            _ => Vec::new(),
        };
        if let Some(kind) = in_the_way.into_iter().find(|&kind| self.tabs[kind as usize].is_unsaved)
        {
            self.settings.tab = kind;
            self.intents.push_front(intent);
            return self.ask(Question::Unsaved(kind));
        }
        match intent {
            Intent::Tell(message) => self.ask(Question::Notice(message)),
            Intent::Read(source) => self.read(source, ctx),
            Intent::Choose(loaded) => self.ask(Question::Which(loaded)),
            Intent::Offer(orphan) => self.ask(Question::Recover(orphan)),
            Intent::Replace(incoming) => self.replace(*incoming),
            Intent::Quit(given_up) => {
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

    /// Goes on with the intent that unsaved work was in the way of.
    pub(super) fn discard(&mut self, kind: Kind) {
        match self.intents.pop_front() {
            Some(Intent::Replace(incoming)) => self.replace(*incoming),
            Some(Intent::Quit(given_up)) => {
                self.intents.push_front(Intent::Quit([given_up, vec![kind]].concat()))
            }
            other => other.into_iter().for_each(|intent| self.intents.push_front(intent)),
        }
    }

    /// Drops the intent, if any, that was waiting for unsaved work to be saved.
    pub(super) fn give_up(&mut self) {
        self.intents.pop_front_if(|intent| matches!(intent, Intent::Replace(_) | Intent::Quit(_)));
    }

    pub(super) fn quit(&mut self) {
        // Only a save is waited for.
        self.work.take_if(|_| self.activity != Activity::Saving);
        self.dialog = None;
        self.intents = [Intent::Quit(Vec::new())].into();
    }

    fn replace(&mut self, mut incoming: Incoming) {
        let kind = incoming.document.puzzle.kind();
        self.keep(kind);
        let (mode, orphan) =
            (incoming.mode.unwrap_or(self.tabs[kind as usize].mode), incoming.orphan.clone());
        std::mem::take(&mut incoming.warnings)
            .into_iter()
            .for_each(|it| self.intents.push_front(Intent::Tell(it)));
        if !incoming.is_resumed {
            self.settings.tab = kind;
            if matches!(incoming.origin, Origin::Fresh | Origin::Imported(_)) && orphan.is_none() {
                let document = incoming.document.clone();
                self.scribe.write(self.places.kept(kind), move || document.to_ron());
            }
        }
        self.tabs[kind as usize] = Tab::new(incoming);
        self.tabs[kind as usize].mode = mode;
        self.keep(kind);
        orphan.into_iter().for_each(|orphan| self.recovery.discard(orphan));
    }
}

/// What the running work is, for the window to say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Picking,
    Resuming,
    Opening,
    Saving,
    Exporting,
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
