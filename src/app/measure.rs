//! The window with no screen, for the benchmarks to time.

mod commands;

use std::path::Path;
use std::time::Duration;

use egui::{Context, FullOutput, RawInput, Rect, vec2};

use super::App;
use super::command::Command;
use super::store::{Settings, StoragePaths};
use super::tab::{IncomingPuzzle, Origin, Tab};
use crate::document::Document;
use crate::puzzles::view::Mode;
use crate::ui::{Transport, jobs};
pub use commands::{Offer, OpenWork};

/// The whole window at 1280×800, drawn as far as triangles.
pub struct Window {
    app: App,
    ctx: Context,
    frames: u32,
}

impl Window {
    /// A window with the document solved by this method, and the program's own files in `home`.
    pub fn solving(document: Document, method: usize, home: &Path) -> Self {
        let ctx = Context::default();
        let kind = document.puzzle.kind();
        let mut app =
            App::new(&ctx, StoragePaths::within(home), (Settings::default(), None), Vec::new());
        app.tabs[kind] = Tab::new(IncomingPuzzle::new(document, Origin::Fresh), Mode::Watch);
        app.tabs.bring_forward(kind);
        let mut window = Self { app, ctx, frames: 0 };
        window.frame(Vec::new());
        window.app.perform(Command::Method(method), &window.ctx);
        while window.app.tabs.front().replay.is_none() {
            window.frame(Vec::new());
        }
        window
    }

    /// A window that has opened the file.
    pub fn opening(file: &Path, home: &Path) -> Self {
        let (ctx, settings) = (Context::default(), (Settings::default(), None));
        let app = App::new(&ctx, StoragePaths::within(home), settings, vec![file.into()]);
        let mut window = Self { app, ctx, frames: 0 };
        window.finish_file_work();
        window
    }

    /// A window with this program in the editor of the document's kind.
    pub fn writing(document: Document, program: &str, home: &Path) -> Self {
        let mut window = Self::solving(document, 0, home);
        window.app.perform(Command::WriteProgram, &window.ctx);
        window.app.perform(Command::Pasted(program.into()), &window.ctx);
        window.finish_jobs();
        window
    }

    /// Runs the editor's program, and returns when a frame has shown its run.
    pub fn run_program(&mut self) {
        self.app.perform(Command::Solve, &self.ctx);
        self.frame(Vec::new());
        let is_shown = |App { checking, tabs, .. }: &mut App| {
            checking.workbench_mut(tabs.front()).is_some_and(|it| it.replay().is_some())
        };
        // The real window sleeps until one of its jobs ends: the record, or the check beside it.
        for still_at_work in [1, 0] {
            while !is_shown(&mut self.app) && jobs::count_at_work() > still_at_work {
                std::thread::sleep(Duration::from_micros(200));
            }
            self.frame(Vec::new());
        }
        assert!(is_shown(&mut self.app), "the program was not recorded");
    }

    /// Saves the open file, and returns when it is written.
    pub fn save(&mut self) {
        self.app.perform(Command::Save, &self.ctx);
        self.finish_file_work();
    }

    /// Draws frames until no job is at work.
    pub fn finish_jobs(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
        while jobs::is_any_at_work() {
            std::thread::sleep(Duration::from_millis(2));
        }
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    fn finish_file_work(&mut self) {
        self.frame(Vec::new());
        while self.app.files.is_busy() {
            std::thread::sleep(Duration::from_millis(2));
            self.frame(Vec::new());
        }
    }

    /// Draws a frame a sixtieth of a second after the last.
    pub fn frame(&mut self, events: Vec<egui::Event>) {
        let output = self.lay_out(events);
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    fn lay_out(&mut self, events: Vec<egui::Event>) -> FullOutput {
        self.frames += 1;
        let size = vec2(1280.0, 800.0) / self.ctx.zoom_factor();
        let screen_rect = Some(Rect::from_min_size(Default::default(), size));
        let time = Some(f64::from(self.frames) / 60.0);
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, time, events, ..Default::default() }, |ui| {
                self.app.tick(&ui.ctx().clone());
                self.app.show(ui);
            });
        output.textures_delta.clear();
        output
    }

    /// Goes to this share of the run, plays on from there, and draws a frame.
    pub fn seek(&mut self, share: f64) {
        if let Some(replay) = &mut self.app.tabs.front_mut().replay {
            replay.apply(Transport::Seek((replay.trace().len() as f64 * share) as usize));
            replay.apply(Transport::PlayPause);
        }
        self.frame(Vec::new());
    }
}
