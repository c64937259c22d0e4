//! The `gridfall` program: tabs, menus, commands, dialogs and settings.
//!
//! [`App`] only joins the parts. Each part owns its state, and is lent the others that a call needs.

mod command;
mod crash;
mod daily;
mod dialogs;
mod files;
mod launch;
#[doc(hidden)]
pub mod measure;
mod notices;
mod pasting;
mod perform;
#[cfg(target_os = "linux")]
mod portal;
mod screen;
mod shortcuts;
mod store;
mod tab;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;

use egui::{Context, Event, Ui};

use crate::document::Work;
use crate::engine::{Language, Message, msg};
use crate::judge::is_source;
use crate::puzzles::skyscrapers::Course;
use crate::ui::keys;
use command::{Command, CommandQueue};
use dialogs::{DialogOutcome, Dialogs};
use files::{Answer, FileFlows, NewGame, PathPurpose};
pub use launch::run;
use notices::Notices;
use pasting::Pasting;
use screen::presenter;
use shortcuts::Screen;
use store::{Settings, Storage, StoragePaths};
use tab::{IncomingPuzzle, Origin, Tabs};
use window::MainWindow;

struct App {
    tabs: Tabs,
    storage: Storage,
    files: FileFlows,
    dialogs: Dialogs,
    notices: Notices,
    window: MainWindow,
    pasting: Pasting,
    /// While it fills the window.
    course: Option<Course>,
    /// The course as it was left, so that a lesson goes on from its place.
    left_course: Option<Course>,
}

impl App {
    /// Reopens what was open, then the files that are named, then offers back unsaved work.
    fn new(
        ctx: &Context,
        paths: StoragePaths,
        (settings, notice): (Settings, Option<Message>),
        named_files: Vec<PathBuf>,
    ) -> Self {
        window::prepare(ctx, &settings);
        let (storage, damaged) = Storage::start(ctx, paths, settings);
        let mut files = FileFlows::new(ctx);
        notice.into_iter().chain(damaged).for_each(|notice| files.tell(notice));
        files.resume(storage.resumed_files());
        files.open_all(named_files);
        files.offer_back(storage.abandoned_copies());
        Self {
            tabs: storage.starting_tabs(),
            storage,
            files,
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            window: MainWindow::new(Language::of_system()),
            pasting: Pasting::default(),
            course: None,
            left_course: None,
        }
    }

    /// All that goes on even while the window is hidden.
    fn tick(&mut self, ctx: &Context) {
        self.window.present(ctx, self.storage.settings());
        self.take_dropped(ctx, window::take_dropped_files(ctx));
        if !self.files.may_close() && window::hold_close_request(ctx) {
            self.quit();
        }
        self.tabs.finish_solving();
        self.catch_up(ctx);
    }

    /// A source file or a folder is offered for checking, in a tab that checks programs.
    fn take_dropped(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        if let Some(builder) = self.dialogs.open_builder() {
            return builder.add_files(ctx, paths);
        }
        self.course.take_if(|_| !paths.is_empty());
        let kind = self.tabs.front().kind();
        match &paths[..] {
            [path] if kind.judge().is_some() && (is_source(path) || path.is_dir()) => {
                self.dialogs.open_checker(kind, Some(path), &self.storage)
            }
            _ => self.files.open_all(paths),
        }
    }

    fn screen(&self) -> Screen {
        match self.course {
            Some(_) => Screen::Course,
            None if self.window.is_presenting() => Screen::Presenter,
            None => Screen::Tabs,
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let mut commands = CommandQueue::new(self.files.is_busy());
        let is_covered = self.dialogs.is_open() || self.files.is_asking();
        if self.pasting.has_failed(ctx) && self.screen() == Screen::Tabs && keys::are_free(ctx) {
            commands.push(Command::PastedNothing);
        }
        if !is_covered {
            commands.extend(shortcuts::from_keys(ctx, self.tabs.front(), self.screen()));
        }
        let is_hidden = is_covered || self.course.is_some();
        self.tabs.advance_clocks(ctx, is_hidden, self.storage.settings().aids.show_timer);
        if let Some(course) = &mut self.course {
            if let Some(game) = screen::course::show(ui, course, &mut self.storage, &mut commands) {
                self.files.play(game);
                self.left_course = self.course.take();
            }
        } else if self.window.is_presenting() {
            presenter::show(ui, self.tabs.front_mut(), self.storage.settings_mut(), &mut commands);
        } else {
            screen::show(ui, &mut self.tabs, &mut self.storage, &mut commands);
        }
        self.notices.show(ctx, self.files.slow_job());
        self.show_dialog(ctx, &mut commands);
        for command in commands.into_commands() {
            self.perform(command, ctx);
            ctx.request_repaint();
        }
        self.catch_up(ctx);
    }

    /// One at a time, and a question about files first.
    fn show_dialog(&mut self, ctx: &Context, commands: &mut CommandQueue) {
        if let Some(question) = self.files.question() {
            if let Some(answer) = dialogs::show_question(ctx, question, &self.tabs) {
                self.files.answer(answer, &mut self.tabs, &mut self.storage);
            }
            return;
        }
        if self.files.is_picking() {
            return match dialogs::show_picking(ctx) {
                Some(Answer::Dismiss) => self.files.cancel_picking(),
                Some(_) => self.files.type_path_instead(&self.tabs, self.storage.settings()),
                None => {}
            };
        }
        match self.dialogs.show(ctx, &self.tabs, &self.storage, commands) {
            Some(DialogOutcome::NewPuzzle(incoming)) => self.files.bring_in(*incoming),
            Some(DialogOutcome::Export(export)) => self.pick(PathPurpose::Export(export)),
            Some(DialogOutcome::PickPuzzles) => self.pick(PathPurpose::Collect),
            Some(DialogOutcome::OpenCollection { collection, presents }) => {
                let incoming =
                    Work::at(0, collection).map(|it| IncomingPuzzle::new(it, Origin::Fresh));
                incoming.into_iter().for_each(|incoming| self.files.bring_in(incoming));
                commands.extend(presents.then_some(Command::Presenter));
            }
            Some(DialogOutcome::PickProgram { is_folder }) => {
                self.pick(PathPurpose::Program { is_folder })
            }
            Some(DialogOutcome::Daily(date)) => self.files.play(NewGame::of_day(date)),
            Some(DialogOutcome::TypeIn) => self.files.type_in(),
            Some(DialogOutcome::Dismissed | DialogOutcome::Print(_)) | None => {}
        }
    }

    /// Moves the file flows on, and keeps the title and the stored files in step with the tabs.
    fn catch_up(&mut self, ctx: &Context) {
        if self.files.is_exporting() {
            self.dialogs.close_export();
        }
        if !self.dialogs.is_open() || self.files.is_picking() || self.files.is_exporting() {
            // A quit asks about what cannot be written, so the writer must have all of it.
            self.dialogs.keep_changes(&mut self.storage);
            self.files.advance(&mut self.tabs, &mut self.storage, &mut self.notices);
        }
        if let Some(score) = self.dialogs.finish_class_checks() {
            self.notices.toast(msg!("checker-finished", score = score));
        }
        if let Some(path) = self.files.take_picked_program() {
            self.dialogs.open_checker(self.tabs.front().kind(), Some(&path), &self.storage);
        }
        if let Some(builder) = self.dialogs.open_builder() {
            builder.add_files(ctx, self.files.take_picked_puzzles());
            if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
                builder.catch_up(&mut self.storage);
            }
        }
        self.window.name_after(
            ctx,
            self.tabs.front(),
            !self.files.unsaved_work().is_empty(),
            self.course.as_ref().map(|it| it.lesson().1),
        );
        if self.window.is_presenting() {
            ctx.set_zoom_factor(presenter::zoom(ctx));
        } else {
            window::maximize_on_low_screen(ctx);
            window::note_geometry(ctx, &mut self.storage.settings_mut().window);
            ctx.set_zoom_factor(self.storage.settings().zoom);
        }
        self.keep_changes();
        if let Some(problem) = self.storage.take_problem() {
            self.notices.warn(msg!("keeping-failed", cause = problem.message()));
        }
    }

    /// Hands all work that has changed, whoever holds it, over to be written.
    fn keep_changes(&mut self) {
        self.dialogs.keep_changes(&mut self.storage);
        self.storage.keep_changes(&mut self.tabs, self.files.is_resuming());
        self.storage.keep_copied(self.files.unsaved_work());
    }

    fn wind_up(&mut self) {
        self.keep_changes();
        self.storage.keep_everything(&mut self.tabs, self.files.is_resuming());
        // A check that is only killed leaves its scratch folders behind.
        self.dialogs.close();
        self.dialogs.stop_class_checks();
    }
}
