//! Gravity Bomb and Asteroids at their limits and at a tenth of them, in the whole window.

use std::process::Command;
use std::{env, fs};

use egui::{Event, Key};
use fastrand::Rng;
use gridfall::Document;
use gridfall::app::measure::Window;
use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;

use super::{spread, timed};

/// Each case runs in a process of its own, so that the peak of memory is its own.
pub const CHILD: &str = "one-limit";

pub fn all() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    for (side, count) in [(316, 100_000), (1000, 1_000_000)] {
        let mut row = |_| (0..side).map(|_| if random.bool() { 'X' } else { '.' }).collect();
        let board =
            GravityBomb::from_rows(&(0..side).map(&mut row).collect::<Vec<String>>()).unwrap();
        let values = (0..count).map(|_| random.i32(1..1000) * [1, -1][random.usize(..2)]);
        for (name, methods, document) in [
            (format!("{side}×{side} board"), ["simulation", "counting"], Document::new(board)),
            (
                format!("{count} asteroids"),
                ["stack", "flight"],
                Document::new(Asteroids::new(values.collect()).unwrap()),
            ),
        ] {
            let file = folder.path().join("puzzle.ron");
            fs::write(&file, document.to_ron()).unwrap();
            for (index, method) in methods.into_iter().enumerate() {
                println!("{name}, {method}");
                let child = Command::new(env::current_exe().unwrap())
                    .arg(CHILD)
                    .arg(&file)
                    .arg(index.to_string())
                    .status();
                assert!(child.unwrap().success());
            }
        }
    }
}

pub fn measure(file: &str, method: usize) {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let (document, opening) =
        timed(|| Document::from_bytes(&fs::read(file).unwrap(), None).unwrap());
    let (mut window, solving) = timed(|| Window::solving(document, method, home.path()));
    let (mut frames, mut seeks) = (Vec::new(), Vec::new());
    // From the usual view all the way out, then all the way in.
    for key in [[Key::PageDown; 30], [Key::PageUp; 30]].concat() {
        seeks.push(timed(|| window.seek(random.f64())).1);
        let modifiers = Default::default();
        window.frame(vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        }]);
        frames.extend((0..10).map(|_| timed(|| window.frame(Vec::new())).1));
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim);
    println!("  open {opening:.1?}, solve {solving:.1?}, peak memory {peak}");
    println!("  frame {}\n  seek  {}", spread(frames), spread(seeks));
}
