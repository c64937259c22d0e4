//! The `gridfall` program: tabs, menus, commands, dialogs and settings.
//!
//! [`App`] only joins the parts. Each part owns its state, and is lent the others that a call needs.
//! A frame is [`App::tick`] and then [`App::show`], and both end in [`App::catch_up`].

mod buttons;
mod captions;
mod catch_up;
mod checking;
mod command;
mod copying;
mod crash;
mod dialogs;
mod errands;
mod files;
mod launch;
mod learning;
pub(crate) mod measure;
mod menus;
mod new_game;
mod notices;
mod pasting;
mod perform;
#[cfg(target_os = "linux")]
mod portal;
mod program_commands;
mod screen;
mod shortcuts;
mod store;
mod tab;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;

use egui::{Context, Ui};

use crate::document::Work;
use crate::engine::{Language, Message};
use crate::ui::{jobs, keys};
use checking::{Checking, RunRequest};
use command::{Command, CommandQueue};
use copying::CopiedPuzzles;
use dialogs::{DialogOutcome, Dialogs};
use errands::Errand;
use files::{Answer, FileFlows, PendingPresentation};
pub use launch::run;
use learning::Learning;
use new_game::GameMaker;
use notices::Notices;
use pasting::Pasting;
use screen::{Home, presenter};
use shortcuts::Screen;
use store::{Settings, Storage, StoragePaths};
use tab::{IncomingPuzzle, Origin, Tabs};
use window::MainWindow;

struct App {
    tabs: Tabs,
    home: Home,
    storage: Storage,
    files: FileFlows,
    games: GameMaker,
    errand: Errand,
    dialogs: Dialogs,
    learning: Learning,
    copying: CopiedPuzzles,
    checking: Checking,
    notices: Notices,
    window: MainWindow,
    pasting: Pasting,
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
        files.open_arguments(named_files);
        files.offer_back(storage.abandoned_copies());
        Self {
            tabs: Tabs::restored(&storage),
            home: Home::default(),
            dialogs: Dialogs::new(storage.settings()),
            storage,
            files,
            games: GameMaker::default(),
            errand: Errand::default(),
            learning: Learning::default(),
            copying: CopiedPuzzles::default(),
            checking: Checking::default(),
            notices: Notices::default(),
            window: MainWindow::new(Language::of_system()),
            pasting: Pasting::default(),
        }
    }

    /// Does all that goes on even while the window is hidden.
    fn tick(&mut self, ctx: &Context) {
        self.window.apply_look(ctx, self.storage.settings());
        self.take_dropped(ctx, window::take_dropped_files(ctx));
        if !self.files.may_close() && window::hold_close_request(ctx) {
            self.quit();
        }
        self.tabs.stop_clocks_if_hidden(ctx);
        self.tabs.finish_solving();
        self.catch_up(ctx);
    }

    /// Opens dropped files, unless they are for the collection or for Check my program.
    fn take_dropped(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        if paths.is_empty() {
            return;
        }
        if let Some(builder) = self.dialogs.open_builder() {
            return builder.add_files(ctx, paths);
        }
        self.learning.leave_course();
        match &paths[..] {
            [path]
                if checking::takes(self.tabs.front().kind(), path)
                    && (path.is_dir() || self.checking.is_open()) =>
            {
                self.open_checker(Some(path))
            }
            _ => self.files.open_all(paths),
        }
    }

    fn screen(&self) -> Screen {
        if self.learning.is_in_course() {
            Screen::Course
        } else if self.window.is_presenting() {
            Screen::Presenter
        } else if self.tabs.front().is_at_home {
            Screen::Home
        } else if self.checking.has_workbench(self.tabs.front()) {
            Screen::Workbench
        } else {
            Screen::Tabs
        }
    }

    /// Whether a file is being read or written, or a puzzle is being made for a tab.
    fn is_busy(&self) -> bool {
        self.files.is_busy() || self.games.is_busy() || self.copying.is_scanning()
    }

    /// Whether a dialog that the user has opened is on show, or lies under a question.
    fn has_dialog(&self) -> bool {
        self.dialogs.is_open() || self.checking.is_open()
    }

    /// Whether a puzzle that is being copied in has its dialog on show. That gives way to a quit.
    fn is_copying(&self) -> bool {
        self.copying.is_asking() && !self.files.is_quitting()
    }

    /// Whether any dialog or question covers the window.
    fn is_covered(&self) -> bool {
        self.files.is_asking() || self.is_copying() || self.has_dialog()
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        jobs::begin_frame(ctx);
        self.follow_other_copies(ctx);
        let mut commands = CommandQueue::new(self.is_busy());
        let (screen, is_covered) = (self.screen(), self.is_covered());
        if self.pasting.has_failed(ctx) && screen.has_header() && keys::are_free(ctx) {
            commands.push(Command::PastedNothing);
        }
        if !is_covered {
            commands.extend(shortcuts::from_keys(ctx, self.tabs.front(), screen));
        } else if !self.files.is_asking() {
            commands.extend(shortcuts::over_dialog(ctx));
        }
        let is_hidden = is_covered || matches!(screen, Screen::Course | Screen::Home);
        self.tabs.advance_clocks(ctx, is_hidden, self.storage.settings().aids.show_timer);
        let Self { tabs, home, storage, checking, .. } = self;
        let workbench = checking.workbench_mut(tabs.front());
        match screen {
            Screen::Course => {
                if let Some(game) = self.learning.show_course(ui, storage, &mut commands) {
                    self.games.start(ctx, game);
                }
            }
            Screen::Presenter => match workbench {
                Some(workbench) => screen::present_workbench(
                    ui,
                    workbench,
                    tabs.front(),
                    storage.settings().speed,
                    &mut commands,
                ),
                None => {
                    presenter::show(ui, tabs.front_mut(), storage.settings_mut(), &mut commands)
                }
            },
            Screen::Tabs | Screen::Workbench | Screen::Home => {
                screen::show(ui, tabs, home, workbench, storage, &mut commands)
            }
        }
        self.show_notices(ctx);
        self.show_dialog(ctx, &mut commands);
        for command in commands.into_commands() {
            self.perform(command, ctx);
            ctx.request_repaint();
        }
        self.catch_up(ctx);
    }

    fn show_notices(&mut self, ctx: &Context) {
        let is_slow = self.files.is_slow()
            || self.games.is_slow()
            || self.copying.is_slow()
            || self.errand.is_slow();
        let progress = |ui: &mut Ui| {
            self.files.show_progress(ui);
            self.games.show_progress(ui);
            self.copying.show_progress(ui);
            self.errand.show_progress(ui);
        };
        self.notices.show(ctx, is_slow.then_some(progress));
    }

    /// Draws one dialog at a time, and a question about files first.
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
        if self.is_copying() {
            return self.copying.show(ctx, &mut self.files);
        }
        let outcome = match self.checking.is_open() {
            true => self.checking.show(ctx),
            false => self.dialogs.show(ctx, &self.tabs, &self.storage, commands),
        };
        match outcome {
            Some(DialogOutcome::NewPuzzle(incoming)) => self.files.bring_in(*incoming),
            Some(DialogOutcome::OpenText(text)) => self.files.open_pasted(text),
            Some(DialogOutcome::CheckAnswer(answer)) => self.check_answer(answer, ctx),
            Some(DialogOutcome::Pick(purpose)) => self.pick(purpose),
            Some(DialogOutcome::OpenCollection { collection, index, presents }) => {
                let incoming =
                    Work::at(index, collection).map(|it| IncomingPuzzle::new(it, Origin::Fresh));
                match incoming {
                    Some(lesson) if presents => {
                        self.files.present(PendingPresentation::new(lesson))
                    }
                    Some(incoming) => self.files.bring_in(incoming),
                    None => {}
                }
            }
            Some(DialogOutcome::RunProgram(path, failing)) => {
                self.open_program(ctx, path, Some(RunRequest { failing }))
            }
            Some(DialogOutcome::TypeIn) => self.copying.type_in(),
            Some(DialogOutcome::Dismissed | DialogOutcome::Print(_)) | None => {}
        }
    }
}
