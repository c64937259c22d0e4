//! Every command and button, at a usual size, at ten times that, and at the limit.
//!
//! Nothing is listed here. At the usual size the window is asked what it offers, and again after
//! each offer is taken. The scripts that are found so are then played at the larger sizes.
//! `GRIDFALL_COMMANDS="board Export"` prints every script for a board that has that word in it.

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use egui::{Key, Modifiers};
use fastrand::Rng;
use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::measure::{Offer, OpenWork, Window};
use gridfall::skyscrapers::{Grade, Request, generate};
use gridfall::{Collection, Control, Document, Format};
use tempfile::TempDir;

use super::{key_press, timed};

/// No frame may take longer, and longer work must show its progress.
const SLOW: Duration = Duration::from_millis(100);
/// Work that takes longer is cancelled with Esc.
const PATIENCE: Duration = Duration::from_millis(500);
/// When work has to have its progress on show. The work that a mode starts by itself is then
/// cancelled, unless a script needs it.
const GLANCE: Duration = Duration::from_millis(150);
const LONGEST_SCRIPT: usize = 3;
const ROWS_SHOWN: usize = 6;
/// What these lead to is timed as a command, or does not depend on the open puzzle.
const DEAD_ENDS: [&str; 11] = [
    "Search",
    "Menu",
    "More",
    "Help",
    "Course",
    "Daily",
    "Language",
    "Tab(",
    "Quit",
    "TypeIn",
    "Why it works",
];

/// A mode, and then the names of the offers to take. The last of them is timed.
type Script = Vec<String>;

/// One size of one kind of file.
struct Case {
    window: Window,
    work: OpenWork,
    text: String,
    file: PathBuf,
    /// The file, and a home for each start.
    folder: TempDir,
    starts: usize,
}

#[derive(Clone, Copy, Default)]
struct Timing {
    longest_frame: Duration,
    until_result: Duration,
    /// Whether it worked for longer than [`SLOW`] with no progress on show, or went on after Esc.
    is_unattended: bool,
    was_cancelled: bool,
}

fn grid(size: u8, seed: u64) -> Document {
    Document::new(generate(Request::new(size, Grade::Medium), seed, &Control::default()).unwrap())
}

fn grid_file(size: usize) -> String {
    grid(size as u8, 1).to_text(Format::Ron).unwrap()
}

fn board_file(side: usize) -> String {
    let mut random = Rng::with_seed(1);
    let row = |_| (0..side).map(|_| if random.bool() { 'X' } else { '.' }).collect();
    let board = GravityBomb::from_rows(&(0..side).map(row).collect::<Vec<String>>()).unwrap();
    Document::new(board).to_text(Format::Ron).unwrap()
}

fn row_file(count: usize) -> String {
    let mut random = Rng::with_seed(1);
    let values = (0..count).map(|_| random.i32(1..1000) * [1, -1][random.usize(..2)]);
    Document::new(Asteroids::new(values.collect()).unwrap()).to_text(Format::Ron).unwrap()
}

fn collection_file(count: usize) -> String {
    let grids = Vec::from_iter((0..100).map(|seed| grid(5, seed)));
    grids.into_iter().cycle().take(count).collect::<Collection>().to_ron().unwrap()
}

/// How long this thread has waited for a core, which is the machine's load and not the program's.
fn time_without_a_core() -> Duration {
    let numbers = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(numbers.split(' ').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0))
}

fn time_held(frame: impl FnOnce()) -> Duration {
    let before = time_without_a_core();
    timed(frame).1.saturating_sub(time_without_a_core() - before)
}

/// What an offer shares with those that need no timing beside it: other cells, tiles and rules.
fn likeness(name: &str, mode: &str) -> String {
    match name {
        // Each mode has its own history.
        "Undo" | "Redo" => format!("{name} in {mode}"),
        _ if name.starts_with("Method(") => name.into(),
        _ if name.contains(" · ") => "a tile".into(),
        _ => name.split('“').next().unwrap_or(name).replace(char::is_numeric, ""),
    }
}

impl Case {
    fn new(text: String, moves: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("puzzle.ron");
        fs::write(&file, &text).unwrap();
        let window = Window::opening(&file, &folder.path().join("0"));
        Self { work: window.open_work(moves), window, text, file, folder, starts: 0 }
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join(self.starts.to_string())
    }

    fn restart(&mut self, mode: &str, patience: Duration) {
        let last = self.home();
        self.starts += 1;
        fs::create_dir(self.home()).unwrap();
        self.window.restart(&self.work, mode, &self.home());
        fs::remove_dir_all(last).ok();
        // The jobs of the last start are cancelled, but some cannot stop half way.
        while self.window.is_at_work() {
            thread::sleep(Duration::from_millis(1));
        }
        self.finish(Duration::ZERO, patience);
    }

    fn offers(&mut self) -> Vec<Offer> {
        let mut offers = self.window.commands(&self.text);
        offers.extend(self.window.controls().0);
        offers
    }

    /// Draws frames and agrees to questions until all work has ended, or has been cancelled. Work that
    /// Esc does not stop is left to the next restart.
    fn finish(&mut self, first_frame: Duration, patience: Duration) -> Timing {
        let (start, output) = (Instant::now() - first_frame, self.home().join("output"));
        let mut timing =
            Timing { longest_frame: first_frame, until_result: first_frame, ..Timing::default() };
        let (mut quiet_frames, mut has_glanced) = (0, false);
        while quiet_frames < 2 && start.elapsed() < first_frame + 2 * patience {
            let (was_at_work, waited) = (self.window.is_at_work(), start.elapsed() - first_frame);
            let cancels = was_at_work && waited > patience && !timing.was_cancelled;
            timing.was_cancelled |= cancels;
            let escape = cancels.then(|| key_press(Modifiers::NONE, Key::Escape));
            let mut has_agreed = false;
            let held = time_held(|| {
                has_agreed = self.window.agree(&self.file, &output);
                self.window.frame(Vec::from_iter(escape));
            });
            timing.longest_frame = timing.longest_frame.max(held);
            let is_quiet = !(was_at_work || has_agreed || self.window.is_at_work());
            quiet_frames = if is_quiet { quiet_frames + 1 } else { 0 };
            if quiet_frames < 2 {
                timing.until_result = start.elapsed();
            }
            if timing.was_cancelled && !cancels && !self.window.controls().1 {
                break;
            }
            if waited > GLANCE && !has_glanced && !timing.was_cancelled && !is_quiet {
                has_glanced = true;
                let window = &mut self.window;
                // The job may end while the controls are listed.
                timing.is_unattended =
                    window.has_slow_job() && !window.controls().1 && window.has_slow_job();
            }
            let next_frame = Instant::now() + Duration::from_millis(16);
            while self.window.is_at_work() && Instant::now() < next_frame {
                thread::sleep(Duration::from_micros(500));
            }
        }
        timing.is_unattended |= timing.was_cancelled && self.window.controls().1;
        timing
    }

    /// `None` if some step is not offered at this size.
    fn play(&mut self, script: &Script) -> Option<Timing> {
        self.play_after(script, GLANCE).or_else(|| self.play_after(script, PATIENCE))
    }

    fn play_after(&mut self, script: &Script, patience_at_start: Duration) -> Option<Timing> {
        self.restart(&script[0], patience_at_start);
        let mut timing = None;
        for name in &script[1..] {
            let is_it = |offer: &Offer| offer.name == *name;
            let command = self.window.commands(&self.text).into_iter().find(is_it);
            let offer = command.or_else(|| self.window.controls().0.into_iter().rfind(is_it))?;
            let first_frame = time_held(|| self.window.take(offer));
            timing = Some(self.finish(first_frame, PATIENCE));
        }
        timing
    }

    /// Takes each offer once, by the shortest script that comes to it.
    fn explore(&mut self, modes: &[&str]) -> Vec<(Script, Timing)> {
        let mut waiting = VecDeque::from_iter(modes.iter().map(|it| vec![it.to_string()]));
        let (mut found, mut known) = (Vec::new(), HashSet::new());
        while let Some(script) = waiting.pop_front() {
            found.extend(self.play(&script).map(|timing| (script.clone(), timing)));
            let is_dead_end = DEAD_ENDS.iter().any(|it| script[script.len() - 1].starts_with(it));
            let has_left_home = script.len() > 2 && script[1] == "Home";
            if is_dead_end || has_left_home || script.len() > LONGEST_SCRIPT {
                continue;
            }
            let mut names = Vec::new();
            for Offer { name, label, .. } in self.offers() {
                if known.insert(likeness(&name, &script[0])) {
                    names.push(name);
                }
                known.insert(likeness(&label, &script[0]));
            }
            // What an export costs depends on the choice before it.
            names
                .extend((script.get(1).is_some_and(|it| it == "Export")).then(|| "Export…".into()));
            let is_over = script[script.len() - 1] == "Export…";
            let longer = names.into_iter().map(|name| [&script[..], &[name]].concat());
            waiting.extend(longer.filter(|_| !is_over));
        }
        found
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// How many times longer the result takes at the second size; 0 if it is not offered there.
fn growth(timings: &[Option<Timing>]) -> f64 {
    let both = timings[0].zip(timings[1]);
    both.map_or(0.0, |(usual, tenfold)| tenfold.until_result.div_duration_f64(usual.until_result))
}

/// A script's longest frame and time to its result at each size, and how the latter grew.
fn print_row(script: &Script, timings: &[Option<Timing>]) {
    let cell = |timing: &Option<Timing>| match timing {
        Some(it) => format!(
            "{:6.1} /{:5.0}{}",
            milliseconds(it.longest_frame),
            milliseconds(it.until_result),
            if it.is_unattended {
                "!"
            } else if it.was_cancelled {
                "+"
            } else {
                " "
            },
        ),
        None => format!("{:>13} ", "-"),
    };
    let growth = growth(timings);
    println!(
        "{}  ×{growth:<5.1} {}",
        String::from_iter(timings.iter().map(cell)),
        script.join(" › ")
    );
}

pub fn run() {
    println!(
        "Longest frame / time to the result, in ms; growth from the first size to the second."
    );
    println!(
        "+ cancelled with Esc after {PATIENCE:?}; ! no progress on show after {GLANCE:?}, or not cancelled"
    );
    let wanted = env::var("GRIDFALL_COMMANDS").ok();
    for (name, file_of, sizes) in [
        ("grid", grid_file as fn(usize) -> String, &[5, 16][..]),
        ("board", board_file, &[6, 19, 1000]),
        ("asteroids", row_file, &[10, 100, 1_000_000]),
        ("collection", collection_file, &[100, 1000, 100_000]),
    ] {
        if wanted.as_ref().is_some_and(|it| !format!("{it} ").starts_with(name) && !it.is_empty()) {
            continue;
        }
        let start = Instant::now();
        // A collection with moves in it is unsaved, and its recovery copy would be written anew
        // after every script. Its puzzles have been through the editor as grids.
        let is_lone = name != "collection";
        let modes = if is_lone { &["Play", "Edit", "Watch"][..] } else { &["Play"] };
        let moves = if is_lone { 100 } else { 0 };
        let found = Case::new(file_of(sizes[0]), moves).explore(modes).into_iter();
        let mut rows = Vec::from_iter(found.map(|(script, timing)| (script, vec![Some(timing)])));
        let is_wanted = |script: &Script| {
            let mut words = wanted.iter().flat_map(|it| it.split(' ').skip(1));
            words.all(|word| script.iter().any(|step| step.contains(word)))
        };
        rows.retain(|(script, _)| is_wanted(script));
        for &size in &sizes[1..] {
            let mut case = Case::new(file_of(size), 10 * moves);
            let is_played = |script: &Script| is_lone || size <= 1000 || script.len() == 2;
            for (script, timings) in &mut rows {
                timings.push(is_played(script).then(|| case.play(script)).flatten());
            }
        }
        let all = || rows.iter().flat_map(|(_, timings)| timings.iter().flatten());
        println!(
            "\n{name} of {sizes:?}: {} scripts in {:.0?}; {} frames over {SLOW:?}, {} marked !",
            rows.len(),
            start.elapsed(),
            all().filter(|it| it.longest_frame > SLOW).count(),
            all().filter(|it| it.is_unattended).count(),
        );
        let shown = if wanted.is_some() { rows.len() } else { ROWS_SHOWN };
        let worst = |timings: &[Option<Timing>]| {
            timings.iter().flatten().map(|it| (it.is_unattended, it.longest_frame)).max()
        };
        rows.sort_by_key(|(_, timings)| std::cmp::Reverse(worst(timings)));
        rows.iter().take(shown).for_each(|(script, timings)| print_row(script, timings));
        // The largest growth comes last, unless it is among the rows above.
        let steepest =
            (0..rows.len()).max_by(|&a, &b| growth(&rows[a].1).total_cmp(&growth(&rows[b].1)));
        if let Some((script, timings)) = steepest.filter(|&it| it >= shown).map(|it| &rows[it]) {
            print_row(script, timings);
        }
    }
}
