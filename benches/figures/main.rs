//! The figures of `docs/performance.md`. `cargo bench -- search limits` runs only those parts.

mod collection;
mod commands;
mod engine;
mod films;
mod frames;
mod judge;
mod limits;
#[cfg(feature = "peer")]
mod peer;
mod pictures;
mod sparse;
mod startup;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers};

fn main() {
    gridfall::measure::enter_if_asked();
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [case, file, number] = words.as_slice() {
        match case.as_str() {
            limits::CHILD => return limits::measure(file, number.parse().unwrap()),
            collection::CHILD => {
                return collection::measure(file.as_ref(), number.parse().unwrap());
            }
            pictures::CHILD => return pictures::measure(file.as_ref(), number.parse().unwrap()),
            _ => {}
        }
    }
    let parts: &[(&str, fn())] = &[
        #[cfg(feature = "peer")]
        ("peer", peer::run),
        ("search", engine::search),
        ("sparse", sparse::run),
        ("explain", engine::explain),
        ("generate", engine::generate),
        ("practice", engine::practice),
        ("frames", frames::run),
        ("limits", limits::all),
        ("collection", collection::all),
        ("commands", commands::run),
        ("pictures", pictures::all),
        ("films", films::all),
        ("judge", judge::run),
        ("startup", startup::run),
    ];
    for (name, part) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}");
            part();
        }
    }
}

/// Runs a case in a process of its own, so that the peak of memory is its own.
fn run_alone(case: &str, file: &Path, number: usize) {
    let mut child = Command::new(std::env::current_exe().unwrap());
    assert!(child.arg(case).arg(file).arg(number.to_string()).status().unwrap().success());
}

/// What `gridfall-cli` prints for these arguments, which must succeed.
fn run_cli(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
    let output = command.args(arguments.split_whitespace()).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("unknown", str::trim).into()
}

fn key_press(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The median, the 95th percentile and the worst of `times`, as a line of text in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    format!("median {:7.3}  p95 {:8.3}  worst {:8.3} ms", at(50), at(95), at(100))
}
