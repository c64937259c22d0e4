//! What ends every frame: results land, the file flows move on, and changes are handed to the storage.

use egui::{Context, Event};

use super::checking::Notice;
use super::files::FileEvent;
use super::screen::presenter;
use super::tab::{IncomingPuzzle, Origin};
use super::{App, window};
use crate::engine::msg;
use crate::puzzles::view::Mode;

impl App {
    pub(super) fn catch_up(&mut self, ctx: &Context) {
        self.land_results(ctx);
        self.advance_files(ctx);
        self.update_window(ctx);
        self.keep_tabs();
        if let Some(problem) = self.storage.take_problem() {
            self.notices.warn(msg!("keeping-failed", cause = problem.message()));
        }
    }

    /// Takes in what another running copy has stored, when the user comes back to this window. Call
    /// it before the frame's keys and clicks, which are meant for the newer position.
    pub(super) fn follow_other_copies(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            return;
        }
        if let Some(builder) = self.dialogs.open_builder() {
            builder.catch_up(&mut self.storage);
        }
        let mut warnings = Vec::new();
        for tab in self.tabs.iter_mut() {
            if tab.take_up_stored(&mut self.storage, &mut warnings) {
                self.notices.toast(msg!("position-taken-up"));
            }
        }
        warnings.into_iter().for_each(|warning| self.notices.warn(warning));
    }

    /// Takes the results of the jobs that run beside the file flows. A new puzzle waits while a
    /// dialog or a question is open.
    fn land_results(&mut self, ctx: &Context) {
        self.storage.catch_up(ctx).into_iter().for_each(|warning| self.notices.warn(warning));
        if let Some(score) = self.checking.finish_class_checks() {
            self.notices.toast(msg!("checker-finished", score = score));
        }
        for notice in self.checking.catch_up(ctx, &self.tabs, &self.storage) {
            match notice {
                Notice::Toast(words) => self.notices.toast(words),
                Notice::Failure(words) => self.files.tell(words),
            }
        }
        self.finish_errand(ctx);
        if self.is_covered() {
            return;
        }
        let was_busy = self.is_busy();
        self.copying.finish_scan();
        match self.games.finish() {
            Some(Ok(game)) => self.play(game),
            Some(Err(problem)) => self.files.fail(&problem),
            None => {}
        }
        if was_busy && !self.is_busy() {
            ctx.request_repaint();
        }
    }

    /// Opens a game that has been made, unless its tab has gone on with it as a file.
    fn play(&mut self, mut game: IncomingPuzzle) {
        let kind = game.kind();
        match &game.origin {
            Origin::Game(name) if self.tabs[kind].is_saved_copy_of(name, &game.work.document) => {
                // The file's win is passed on to the game, which must thus be among the kept ones.
                game.keep(&mut self.storage);
                self.tabs[kind].enter(Mode::Play);
                self.tabs.bring_forward(kind);
            }
            _ => self.files.bring_in_first(game),
        }
    }

    /// Whether the file flows must wait, so that puzzles reach the tabs in the order in which they
    /// were asked for, and never behind a dialog.
    fn holds_up_files(&self) -> bool {
        let is_for_dialog = self.files.is_picking() || self.files.is_exporting();
        let is_making = self.games.is_busy() || self.copying.is_scanning();
        !is_for_dialog && (self.has_dialog() || self.is_copying() || is_making)
    }

    fn advance_files(&mut self, ctx: &Context) {
        if self.files.is_exporting() {
            self.dialogs.close_export();
        }
        loop {
            // A quit asks the storage what would be lost, so the storage must have all of it.
            self.keep_drafts();
            if !self.holds_up_files() {
                self.files.advance(&mut self.tabs, &mut self.storage, &mut self.notices);
            }
            let Some(event) = self.files.take_event() else { return };
            self.pass_on(event, ctx);
            ctx.request_repaint();
        }
    }

    fn pass_on(&mut self, event: FileEvent, ctx: &Context) {
        match event {
            FileEvent::Picture(picture) => self.copying.scan(ctx, *picture),
            FileEvent::TypeIn => self.copying.type_in(),
            FileEvent::RestoreCopied(copy) => self.copying.restore(*copy, &mut self.storage),
            FileEvent::CopiedOpened => self.copying.note_opened(),
            FileEvent::CopiedRefused => self.copying.go_back_to_editing(),
            FileEvent::DropCopied => self.copying = Default::default(),
            FileEvent::PickedProgram(path) => self.open_checker(Some(&path)),
            FileEvent::OpenProgram(path) => self.open_program(ctx, path, None),
            FileEvent::SaveProgram(path) => {
                if let Some(workbench) = self.checking.workbench_mut(self.tabs.front()) {
                    workbench.save(ctx, Some(path));
                }
            }
            FileEvent::Present { is_new } => {
                if is_new {
                    self.checking.leave_workbenches();
                }
                if !self.window.is_presenting() {
                    self.toggle_presenter(ctx);
                }
            }
            FileEvent::PickedPuzzles(paths) => {
                if let Some(builder) = self.dialogs.open_builder() {
                    builder.add_files(ctx, paths);
                }
            }
        }
    }

    fn update_window(&mut self, ctx: &Context) {
        let is_copying = self.storage.copied_count() > 0;
        self.window.name_after(ctx, self.tabs.front(), is_copying, self.learning.lesson_title());
        if self.window.is_presenting() {
            ctx.set_zoom_factor(presenter::zoom(ctx));
        } else {
            window::maximize_on_low_screen(ctx);
            window::note_geometry(ctx, &mut self.storage.settings_mut().window);
            ctx.set_zoom_factor(self.storage.settings().zoom);
        }
    }

    /// Hands over the work that is in no tab: the collection, and the puzzles being copied in.
    fn keep_drafts(&mut self) {
        self.dialogs.keep_changes(&mut self.storage);
        self.storage.keep_copied(self.copying.unsaved_work());
    }

    fn keep_tabs(&mut self) {
        self.tabs.keep_changes(&mut self.storage, self.files.is_resuming());
        self.storage.keep_settings();
    }

    /// Hands over all work that has changed, whoever holds it.
    pub(super) fn keep_changes(&mut self) {
        self.keep_drafts();
        self.keep_tabs();
    }

    /// Returns when all work is on disk, and every check has ended.
    pub(super) fn wind_up(&mut self) {
        self.tabs.keep_all(&mut self.storage);
        self.keep_changes();
        // A check that is only killed leaves its scratch folders behind.
        self.checking.wind_up(&self.storage);
        self.storage.flush();
    }
}
