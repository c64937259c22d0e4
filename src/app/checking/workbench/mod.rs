//! The workbench: a learner's program in an editor, and its run on the board. It takes the place of
//! Watch in its kind's tab.

mod attempt;
mod board;
mod drafts;
mod pane;
mod panel;
mod program_file;

use std::path::{Path, PathBuf};

use egui::Context;

use super::consent::best_protection;
use crate::app::files::PathPurpose;
use crate::app::store::{ProgramDraft, ProgramFile, Storage};
use crate::code::CodeLanguage;
use crate::engine::{Job, Message, Trace, msg};
use crate::judge::{Files, find_tool, language_of_text};
use crate::puzzles::coding_tasks::Judge;
use crate::puzzles::{AnyPuzzle, Kind};
use crate::ui::{Replay, Transport, jobs};
use attempt::Attempt;
use drafts::Drafts;

pub(crate) struct Workbench {
    judge: Judge,
    pub(crate) is_open: bool,
    drafts: Drafts,
    attempt: Option<Attempt>,
    /// Whether the pane has the editor, rather than the lines of the run.
    is_editing: bool,
    /// Whether a record that comes takes the editor's place. It does not once the user has gone back
    /// to the text.
    awaits_lines: bool,
    /// A line, from 0, at whose end the editor is to take the keyboard.
    go_to: Option<usize>,
    /// Whether the editor is to take the keyboard, with its cursor where it was.
    takes_keyboard: bool,
    /// A run that is yet to begin.
    wanted_run: Option<RunRequest>,
    /// Whether the user has agreed to run this draft where files cannot be shut off.
    has_consent: bool,
    file_job: Option<Job<Result<FileOutcome, Message>>>,
    /// The search for the tool of the draft with this name.
    tool_search: Option<(String, Job<()>)>,
    /// The file as it is being watched.
    watch: Option<(ProgramFile, Option<Job<Option<ProgramDraft>>>)>,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Clone, Default)]
pub(crate) struct RunRequest {
    /// An input that the program is known to fail, which is shown in place of the open puzzle.
    pub(crate) failing: Option<AnyPuzzle>,
}

enum FileOutcome {
    /// A file is read, and perhaps is to be run.
    Opened(ProgramDraft, Option<RunRequest>),
    /// The draft that had this key is saved.
    Saved(String, ProgramDraft),
}

pub(crate) enum Notice {
    Toast(Message),
    Failure(Message),
}

impl Workbench {
    pub(super) fn new(kind: Kind, storage: &Storage) -> Option<Self> {
        let judge = kind.judge()?;
        let (drafts, notices) =
            Drafts::load(kind, judge.starters, storage.settings().code.language, storage);
        let mut workbench = Self {
            judge,
            is_open: false,
            drafts,
            attempt: None,
            is_editing: true,
            awaits_lines: false,
            go_to: None,
            takes_keyboard: false,
            wanted_run: None,
            has_consent: false,
            file_job: None,
            tool_search: None,
            watch: None,
            notices: notices.into_iter().map(Notice::Failure).collect(),
        };
        workbench.begin_anew();
        Some(workbench)
    }

    pub(crate) fn language(&self) -> Option<CodeLanguage> {
        self.drafts.language()
    }

    pub(crate) fn name(&self) -> &str {
        &self.drafts.current().name
    }

    pub(crate) fn text(&self) -> &str {
        &self.drafts.current().text
    }

    /// The run of the text as it stands, if that has any steps.
    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.attempt.as_ref()?.replay.as_ref().filter(|it| it.trace().len() > 0 && self.is_fresh())
    }

    pub(crate) fn advance_replay(&mut self, ctx: &Context, speed: f32) {
        if let Some(replay) = self.attempt.as_mut().and_then(|it| it.replay.as_mut()) {
            replay.advance(ctx, speed);
        }
    }

    /// Moves through the run. Play starts one if there is none of this text.
    pub(crate) fn transport(&mut self, transport: Transport) {
        let is_fresh = self.is_fresh();
        match self.attempt.as_mut().and_then(|it| Some((it.replay.as_mut()?, &mut it.shows_cost))) {
            Some((replay, shows_cost)) if is_fresh => {
                replay.apply(transport);
                (*shows_cost, self.is_editing) = (false, replay.trace().len() == 0);
            }
            _ if !is_fresh && transport == Transport::PlayPause => self.run(),
            _ => {}
        }
    }

    /// Whether the latest attempt is of the text as it stands.
    fn is_fresh(&self) -> bool {
        self.attempt.as_ref().is_some_and(|it| it.source.text == self.text())
    }

    /// Checks the program and records it, once the user has agreed if that is needed.
    pub(crate) fn run(&mut self) {
        self.wanted_run = Some(RunRequest::default());
    }

    /// Gets a run of this text ready, for the presenter.
    pub(crate) fn prepare_run(&mut self) {
        if !self.is_fresh() {
            self.run();
        }
    }

    pub(super) fn needs_consent(&self) -> bool {
        self.wanted_run.is_some() && !self.has_consent && best_protection() == Files::Open
    }

    pub(super) fn answer_consent(&mut self, agrees: bool) {
        self.has_consent = agrees;
        self.wanted_run.take_if(|_| !agrees);
    }

    /// Forgets the run of the draft that was on show, and puts the keyboard into the new one.
    fn begin_anew(&mut self) {
        (self.attempt, self.wanted_run, self.has_consent) = (None, None, false);
        let first_return = self.text().lines().position(|it| it.trim_start().starts_with("return"));
        self.edit(
            first_return
                .filter(|_| self.drafts.is_blank(self.drafts.current()))
                .map_or(0, |it| it.saturating_sub(1)),
        );
    }

    fn edit(&mut self, line: usize) {
        (self.is_editing, self.awaits_lines, self.go_to) = (true, false, Some(line));
        self.attempt.iter_mut().filter_map(|it| it.replay.as_mut()).for_each(Replay::pause);
    }

    /// Makes a pasted text a new draft, if it is a program. Returns whether it is.
    pub(crate) fn take_pasted(&mut self, text: &str) -> bool {
        let Some(language) = language_of_text(text) else { return false };
        self.drafts.begin(language, Some(text));
        self.begin_anew();
        true
    }

    /// Opens a file, and with `run` runs it.
    pub(crate) fn open_file(&mut self, ctx: &Context, path: PathBuf, run: Option<RunRequest>) {
        self.file_job = Some(jobs::spawn(ctx, move |_| {
            Ok(FileOutcome::Opened(program_file::read(&path)?, run))
        }));
    }

    /// What a path is to be asked for, before a save under a new name.
    pub(crate) fn saving_as(&self) -> PathPurpose {
        PathPurpose::SaveProgram(self.drafts.current().name.clone())
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.drafts.current().is_saved()
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        Some(&self.drafts.current().file.as_ref()?.path)
    }

    /// Saves the draft to `path`, or else to its own file.
    pub(crate) fn save(&mut self, ctx: &Context, path: Option<PathBuf>) {
        let draft = self.drafts.current().clone();
        self.file_job = Some(jobs::spawn(ctx, move |_| {
            Ok(FileOutcome::Saved(draft.key(), program_file::save(&draft, path)?))
        }));
    }

    /// Takes the results of its jobs, begins a run that is wanted, and hands its drafts over.
    pub(super) fn catch_up(
        &mut self,
        ctx: &Context,
        open: &AnyPuzzle,
        is_watching: bool,
        storage: &Storage,
    ) {
        self.finish_file_job();
        self.follow_file(ctx);
        if self.tool_search.as_ref().is_none_or(|it| it.0 != self.name()) {
            let name = self.name().to_owned();
            self.tool_search =
                Some((name.clone(), jobs::spawn(ctx, move |control| find_tool(&name, control))));
        }
        if !self.needs_consent()
            && let Some(RunRequest { failing }) = self.wanted_run.take()
        {
            let attempt = Attempt::start(
                ctx,
                self.judge,
                self.drafts.source(),
                best_protection(),
                open,
                failing,
            );
            (self.attempt, self.is_editing, self.awaits_lines) = (Some(attempt), true, true);
        }
        // While the puzzle is edited, each stroke would start another record.
        if self.is_open
            && is_watching
            && self.attempt.as_mut().is_some_and(|it| it.catch_up(ctx, open))
            && self.is_fresh()
            && (self.awaits_lines || !self.is_editing)
        {
            let run = self.attempt.as_ref().and_then(|it| it.run.as_ref());
            match run.filter(|it| it.len() == 0).map(|it| it.finding.line()) {
                Some(line) => (self.is_editing, self.go_to) = (true, line.map(|it| it - 1)),
                None => (self.is_editing, self.go_to) = (false, None),
            }
            ctx.request_repaint();
        }
        self.drafts.keep(storage);
    }

    fn finish_file_job(&mut self) {
        match Job::finish(&mut self.file_job) {
            Some(Ok(FileOutcome::Opened(draft, run))) => {
                self.drafts.turn_to(draft);
                self.begin_anew();
                self.wanted_run = run;
            }
            Some(Ok(FileOutcome::Saved(key, saved))) => {
                self.notices.push(Notice::Toast(msg!("saved", name = &*saved.name, left_out = 0)));
                self.drafts.note_saved(&key, saved);
                self.takes_keyboard = self.is_editing;
            }
            Some(Err(failure)) => self.notices.push(Notice::Failure(failure)),
            None => {}
        }
    }

    /// Watches the draft's file while the workbench is open, and takes in what another editor saves.
    fn follow_file(&mut self, ctx: &Context) {
        let file =
            self.drafts.current().file.clone().filter(|_| self.is_open && self.file_job.is_none());
        if self.watch.as_ref().map(|it| &it.0) != file.as_ref() {
            self.watch = file.map(|it| (it.clone(), Some(program_file::watch(ctx, it))));
        }
        let Some(changed) = self.watch.as_mut().and_then(|it| Job::finish(&mut it.1)?) else {
            return;
        };
        let (draft, name) = (self.drafts.current(), &*changed.name);
        self.notices.push(Notice::Toast(match draft.is_saved() || draft.text == changed.text {
            true => msg!("own-followed", name = name),
            false => msg!("own-set-aside", name = name, copy = self.drafts.set_aside()),
        }));
        *self.drafts.current_mut() = changed;
        // What has come from outside is never run unasked with the user's rights.
        (self.has_consent, self.is_editing) = (false, true);
        if self.attempt.is_some() && best_protection() == Files::ShutOff {
            self.run();
        }
        ctx.request_repaint();
    }

    /// Ends its runs, and waits for a save.
    pub(super) fn wind_up(&mut self, storage: &Storage) {
        self.attempt.iter_mut().for_each(Attempt::stop);
        self.file_job.take().into_iter().for_each(Job::stop);
        self.drafts.keep(storage);
    }
}
