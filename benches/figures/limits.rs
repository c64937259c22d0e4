//! Gravity Bomb and Asteroids at their limits and at a tenth of them, in the whole window.

use std::fs;

use egui::{Key, Modifiers};
use fastrand::Rng;
use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::measure::Window;
use gridfall::{Document, Format};

use super::{key_press, peak_memory, run_alone, spread, timed};

pub const CHILD: &str = "one-limit";

pub fn all() {
    let mut random = Rng::with_seed(1);
    for (side, count) in [(316, 100_000), (1000, 1_000_000)] {
        let mut row = |_| (0..side).map(|_| if random.bool() { 'X' } else { '.' }).collect();
        let board =
            GravityBomb::from_rows(&(0..side).map(&mut row).collect::<Vec<String>>()).unwrap();
        let values = (0..count).map(|_| random.i32(1..1000) * [1, -1][random.usize(..2)]);
        watch(&format!("{side}×{side} board"), Document::new(board), ["simulation", "counting"]);
        watch_row(&format!("{count} asteroids"), values.collect());
    }
    let half = |value| vec![value; 500_000];
    for (shape, values) in [
        ("that all meet at once", [1, -1].repeat(500_000)),
        ("that never meet", [half(-1), half(1)].concat()),
        ("in nested pairs", [half(1), half(-1)].concat()),
        ("of which one destroys all", [vec![2], vec![-1; 999_999]].concat()),
    ] {
        watch_row(&format!("{} asteroids {shape}", values.len()), values);
    }
}

fn watch_row(name: &str, values: Vec<i32>) {
    watch(name, Document::new(Asteroids::new(values).unwrap()), ["stack", "flight"]);
}

fn watch(name: &str, document: Document, methods: [&str; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.ron");
    fs::write(&file, document.to_text(Format::Ron).unwrap()).unwrap();
    for (index, method) in methods.into_iter().enumerate() {
        println!("{name}, {method}");
        run_alone(CHILD, &file, index);
    }
}

pub fn measure(file: &str, method: usize) {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let (document, opening) =
        timed(|| Document::from_bytes(&fs::read(file).unwrap(), None).unwrap());
    let (mut window, solving) = timed(|| Window::solving(document, method, home.path()));
    window.frame(vec![key_press(Modifiers::NONE, Key::C)]);
    // The first frame with the code prepares its font and its colours, at any size.
    let (_, showing) = timed(|| window.frame(Vec::new()));
    let (mut frames, mut seeks) = (Vec::new(), Vec::new());
    // Zooms from the usual view all the way out, then all the way in.
    for (round, key) in [[Key::PageDown; 30], [Key::PageUp; 30]].concat().into_iter().enumerate() {
        // A run's first steps have the most lines of code, and chance would hardly pick them.
        let share = if round % 5 == 0 { 0.0 } else { random.f64() };
        seeks.push(timed(|| window.seek(share)).1);
        window.frame(vec![key_press(Modifiers::NONE, key)]);
        frames.extend((0..10).map(|_| timed(|| window.frame(Vec::new())).1));
    }
    println!("  open {opening:.1?}, solve {solving:.1?}, peak memory {}", peak_memory());
    println!("  first frame with the code {showing:.1?}");
    println!("  frame {}\n  seek  {}", spread(frames), spread(seeks));
}
