//! The `gridfall` program: tabs, menus, commands, dialogs and settings.

mod command;
mod crash;
mod dialogs;
mod files;
mod launch;
mod library;
#[doc(hidden)]
pub mod measure;
mod perform;
mod screen;
mod session;
mod store;
mod tab;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{Context, Theme, Ui};

use crate::document::Recovery;
use crate::engine::{Job, Language, Message};
use crate::puzzles::Kind;
use crate::scene::Palette;
use crate::ui::{Presentation, theme};
use command::Command;
use dialogs::{Dialog, GeneratorForm};
use files::{FileActivity, FileOutcome, FileTask};
pub use launch::run;
use store::{LibraryProgress, Scribe, Settings, StoragePaths};
use tab::Tab;

struct App {
    paths: StoragePaths,
    settings: Settings,
    /// What the settings file holds.
    stored_settings: Settings,
    /// In the order of `Kind::ALL`.
    tabs: [Tab; Kind::ALL.len()],
    shelf: LibraryProgress,
    scribe: Scribe,
    recovery: Recovery,
    /// What was asked for in this frame.
    commands: Vec<Command>,
    /// What waits for the dialog and the work to end.
    tasks: VecDeque<FileTask>,
    dialog: Option<Dialog>,
    /// The one piece of work on files that may run at a time.
    work: Option<Job<FileOutcome>>,
    activity: FileActivity,
    /// Off once a native dialog has failed to show.
    has_native_dialogs: bool,
    /// A few words on what has just been done, and when they were first shown.
    toast: Option<(Message, Option<f64>)>,
    /// Why the program cannot keep its own files, until the user closes the note.
    storage_warning: Option<Message>,
    /// What the New puzzle dialog of each kind was last set to.
    generators: [GeneratorForm; Kind::ALL.len()],
    system_language: Language,
    title: String,
    may_close: bool,
}

impl App {
    fn new(
        ctx: &Context,
        paths: StoragePaths,
        (settings, notice): (Settings, Option<Message>),
        files: Vec<PathBuf>,
    ) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| {
            // These are commands here, so that they work on every layout and ask about unsaved work.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            options.fallback_theme = Theme::Light;
        });
        ctx.set_zoom_factor(settings.zoom);
        let (shelf, notices) = LibraryProgress::load(&paths);
        let mut app = Self {
            tabs: Kind::ALL.map(|kind| Tab::new(shelf.open(library::first(kind)))),
            recovery: Recovery::start(&paths.recovery()),
            scribe: {
                let ctx = ctx.clone();
                Scribe::start(store::TextFiles, move || ctx.request_repaint())
            },
            stored_settings: settings.clone(),
            tasks: notice.into_iter().chain(notices).map(FileTask::Tell).collect(),
            paths,
            settings,
            shelf,
            commands: Vec::new(),
            dialog: None,
            work: None,
            activity: FileActivity::Opening,
            has_native_dialogs: true,
            toast: None,
            storage_warning: None,
            generators: Kind::ALL.map(GeneratorForm::new),
            system_language: Language::of_system(),
            title: String::new(),
            may_close: false,
        };
        app.resume(files);
        app
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.settings.tab as usize]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.settings.tab as usize]
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// All that goes on even while the window is hidden.
    fn tick(&mut self, ctx: &Context) {
        ctx.set_theme(self.settings.theme.preference());
        let palette = if ctx.theme() == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT };
        Presentation { palette, language: self.language(), motion: self.settings.motion }
            .make_current();
        self.take_outside_requests(ctx);
        self.tabs.iter_mut().for_each(Tab::finish_solving);
        self.advance_files(ctx);
        self.remember(ctx);
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if self.dialog.is_none() {
            self.commands.extend(command::from_keys(ctx, self.tab().mode));
        }
        self.show_screen(ui);
        self.show_dialog(ctx);
        for command in std::mem::take(&mut self.commands) {
            self.perform(command, ctx);
            ctx.request_repaint();
        }
        self.advance_files(ctx);
        self.remember(ctx);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// On macOS, Quit comes here with no close request, and nothing is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.keep_everything();
    }
}

/// A panic comes here too.
impl Drop for App {
    fn drop(&mut self) {
        self.keep_everything();
    }
}
