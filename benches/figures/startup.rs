//! The real program on X11: its size, the time to its first frame, and its use of the CPU when
//! idle. It is started by turns with an empty home and with one full of games. `GRIDFALL_BASELINE`
//! may name another build of it, which then takes turns too.

use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{env, fs, thread};

use egui::Event;
use gridfall::measure::Window;
use tempfile::TempDir;

use super::{spread, timed};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridfall");
const GAMES: u32 = 10_000;

/// Whether the child's window is visible. It stays hidden until its first frame is painted.
fn is_shown(child: &mut Child) -> bool {
    assert!(child.try_wait().unwrap().is_none(), "the program has ended");
    let search = Command::new("xdotool")
        .args(["search", "--onlyvisible", "--pid", &child.id().to_string()])
        .output();
    search.expect("this needs xdotool").status.success()
}

/// The CPU time that the child has used, in hundredths of a second.
fn cpu_time(child: &Child) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

fn stop(mut child: Child) {
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// Starts the program, and gives the time to its first frame.
fn start(program: &str, home: &Path) -> (Child, Duration) {
    timed(|| {
        let mut child = Command::new(program).env("GRIDFALL_HOME", home).spawn().unwrap();
        while !is_shown(&mut child) {
            thread::sleep(Duration::from_millis(5));
        }
        child
    })
}

/// The home of a player who has [`GAMES`] games under way, and as many times in the record.
fn home_with_games() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("progress/games/skyscrapers");
    fs::create_dir_all(&games).unwrap();
    for number in 0..GAMES {
        let puzzle = "Skyscrapers(size: 5, top: [2, 1, 3, 0, 2], left: [2, 0, 3, 1, 0])";
        let progress = "(seconds: 60, sheet: \"1:524288\")";
        let text = format!("(title: \"No. {number}\", puzzle: {puzzle}, progress: {progress})");
        fs::write(games.join(format!("seed-{number:016x}.ron")), text).unwrap();
    }
    let class = "(kind: Skyscrapers, size: \"5×5\", grade: \"easy\")";
    let record = format!("(version: 2, times: {{{class}: {:?}}})", Vec::from_iter(0..GAMES));
    fs::write(home.path().join("record.ron"), record).unwrap();
    home
}

/// Times frames of Home, with its list of games, and of the record.
fn frames_with_games(home: &Path) {
    let file = home.join("puzzle.ron");
    fs::write(&file, "(puzzle: Skyscrapers(size: 5))").unwrap();
    let (mut window, reading) = timed(|| {
        let mut window = Window::opening(&file, home);
        window.finish_jobs();
        window
    });
    println!("{GAMES} games are read in {reading:.0?}");
    for (screen, names, typed) in [
        ("Home", &["Home", "Your games"][..], ""),
        ("its search", &["Search"], "no. 1"),
        ("the record", &["Record"], ""),
        ("the calendar", &["Close", "Daily"], ""),
    ] {
        for &name in names {
            let commands = window.commands("").into_iter().filter(|it| it.name != "Search");
            let mut offers = commands.chain(window.controls().0);
            window.take(offers.find(|it| it.name.starts_with(name)).expect(name));
            window.finish_jobs();
        }
        window.frame(vec![Event::Text(typed.into())]);
        let times = (0..30).map(|_| timed(|| window.frame(Vec::new())).1);
        println!("  {screen:22} {}", spread(times.collect()));
    }
}

pub fn run() {
    println!("size {:.1} MB", fs::metadata(PROGRAM).unwrap().len() as f64 / 1e6);
    frames_with_games(home_with_games().path());
    if env::var_os("DISPLAY").is_none() {
        return println!("The rest needs a display: xvfb-run -a cargo bench -- startup");
    }
    let (idle_home, full_home) = (tempfile::tempdir().unwrap(), home_with_games());
    let idle = start(PROGRAM, idle_home.path()).0;
    thread::sleep(Duration::from_secs(3));
    let before = cpu_time(&idle);
    thread::sleep(Duration::from_secs(10));
    println!("idle for 10 s: {} ms of CPU", 10 * (cpu_time(&idle) - before));

    let baseline = env::var("GRIDFALL_BASELINE").ok();
    let programs = [("first frame", PROGRAM)].into_iter();
    let programs = programs.chain(baseline.as_deref().map(|program| ("baseline", program)));
    let cases = Vec::from_iter(programs.flat_map(|it| [(it, None), (it, Some(full_home.path()))]));
    let mut times = vec![Vec::new(); cases.len()];
    for (index, &((_, program), home)) in (0..25).flat_map(|_| cases.iter().enumerate()) {
        let empty = tempfile::tempdir().unwrap();
        let (child, time) = start(program, home.unwrap_or(empty.path()));
        times[index].push(time);
        stop(child);
    }
    // It has kept Xvfb from resetting itself between two starts.
    stop(idle);
    times.iter_mut().for_each(|times| times.sort());
    let median = |index: usize| times[index][times[index].len() / 2].as_secs_f64();
    for (((name, _), home), its_times) in cases.iter().zip(&times) {
        let name = format!("{name}, {} games", home.map_or(0, |_| GAMES));
        println!("{name:24} {}", spread(its_times.clone()));
    }
    println!("ratio of {GAMES} games to none {:.2}", median(1) / median(0));
    if baseline.is_some() {
        println!("ratio to the baseline {:.2}", median(0) / median(2));
    }
}
