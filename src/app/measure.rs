//! What the benchmarks need from inside the program. It is not for other programs to use.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, RawInput, Rect, vec2};

use super::App;
use super::command::Command;
use super::store::{Settings, StoragePaths};
use super::tab::{IncomingPuzzle, Origin, Tab};
use crate::document::Document;
use crate::engine::{Control, PlayerSheet};
use crate::puzzles::skyscrapers::{Grade, Hint, PlayerGrid, Skyscrapers, Symbol};
use crate::puzzles::skyscrapers::{Practice, Rule, advance, available, hint, mistakes, why_not};
use crate::puzzles::view::Mode;
use crate::ui::Transport;

/// The whole window at 1280×800, drawn as far as triangles.
pub struct Window {
    app: App,
    ctx: Context,
    frames: u32,
}

impl Window {
    /// With the document solved by this method, and the program's own files in `home`.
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

    /// Once the file is open.
    pub fn opening(file: &Path, home: &Path) -> Self {
        let (ctx, settings) = (Context::default(), (Settings::default(), None));
        let app = App::new(&ctx, StoragePaths::within(home), settings, vec![file.into()]);
        let mut window = Self { app, ctx, frames: 0 };
        window.finish_file_work();
        window
    }

    /// Returns when the open file is written.
    pub fn save(&mut self) {
        self.app.perform(Command::Save, &self.ctx);
        self.finish_file_work();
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
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Default::default(), vec2(1280.0, 800.0)));
        let time = Some(f64::from(self.frames) / 60.0);
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, time, events, ..Default::default() }, |ui| {
                self.app.tick(&ui.ctx().clone());
                self.app.show(ui);
            });
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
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

/// The time of each hint when a player applies them all.
pub fn hint_times(puzzle: &Skyscrapers) -> Vec<Duration> {
    let (mut sheet, mut times) = (PlayerSheet::default(), Vec::new());
    loop {
        let (player, start) = (PlayerGrid { puzzle, sheet: &sheet }, Instant::now());
        let Ok(Hint::Step(step)) = hint(player, &Control::default()) else { return times };
        times.push(start.elapsed());
        step.make_on(&mut sheet, puzzle, false);
    }
}

/// The time of each answer to each of the other questions, asked at every `interval`th hint: why
/// not each candidate of some cell, where the player is stuck, what else there is, and why a wrong
/// entry there is wrong.
pub fn answer_times(puzzle: &Skyscrapers, interval: usize) -> [Vec<Duration>; 4] {
    let (mut sheet, control) = (PlayerSheet::default(), &Control::default());
    let mut times: [Vec<Duration>; 4] = Default::default();
    let mut time = |question: usize, ask: &dyn Fn() -> bool| {
        let start = Instant::now();
        assert!(ask());
        times[question].push(start.elapsed());
    };
    for number in 0.. {
        let player = PlayerGrid { puzzle, sheet: &sheet };
        let Ok(Hint::Step(step)) = hint(player, control) else { break };
        let open: Vec<_> = puzzle.cells().filter(|&cell| player.value(cell).is_none()).collect();
        if number % interval == 0 {
            let cell = open[(7 * number + 3) % open.len()];
            for value in puzzle.values().iter().map(Some).chain([None]) {
                time(0, &|| why_not(player, cell, value, control).is_ok());
            }
            for limit in [Grade::Easy, Grade::Expert] {
                time(1, &|| {
                    let made = advance(player, limit, control).ok().and_then(Result::ok);
                    made.is_some_and(|it| {
                        hint(PlayerGrid { puzzle, sheet: &it.sheet }, control).is_ok()
                    })
                });
            }
            time(2, &|| available(player, control).is_ok());
            let mut astray = sheet.clone();
            astray.set_all(player.put(cell, Symbol::Value(puzzle.heights()), false, true));
            let astray = PlayerGrid { puzzle, sheet: &astray };
            time(3, &|| {
                let all = mistakes(astray, control).ok().flatten().unwrap_or_default();
                all.first().is_none_or(|first| first.why(&all, astray, control).is_ok())
            });
        }
        step.make_on(&mut sheet, puzzle, false);
    }
    times
}

/// For each rule, the time to make each of so many exercises.
pub fn exercise_times(count: u64) -> Vec<(&'static str, Vec<Duration>)> {
    let time = |rule, seed| {
        let start = Instant::now();
        assert!(Practice::find(rule, seed, &Control::default()).is_ok());
        start.elapsed()
    };
    Rule::all().map(|rule| (rule.name, (0..count).map(|seed| time(rule, seed)).collect())).collect()
}

/// The puzzle for a SAT solver: its clauses, each ended by a 0, and the literals that say which
/// value a cell holds.
pub fn clauses(puzzle: &Skyscrapers) -> (Vec<i32>, Vec<i32>) {
    crate::skyscrapers::clauses(puzzle)
}
