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
            fs::write(&file, document.to_text(Format::Ron).unwrap()).unwrap();
            for (index, method) in methods.into_iter().enumerate() {
                println!("{name}, {method}");
                run_alone(CHILD, &file, index);
            }
        }
    }
}

pub fn measure(file: &str, method: usize) {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let (document, opening) =
        timed(|| Document::from_bytes(&fs::read(file).unwrap(), None).unwrap());
    let (mut window, solving) = timed(|| Window::solving(document, method, home.path()));
    window.frame(vec![key_press(Modifiers::NONE, Key::C)]);
    let (mut frames, mut seeks) = (Vec::new(), Vec::new());
    // Zooms from the usual view all the way out, then all the way in.
    for key in [[Key::PageDown; 30], [Key::PageUp; 30]].concat() {
        seeks.push(timed(|| window.seek(random.f64())).1);
        window.frame(vec![key_press(Modifiers::NONE, key)]);
        frames.extend((0..10).map(|_| timed(|| window.frame(Vec::new())).1));
    }
    println!("  open {opening:.1?}, solve {solving:.1?}, peak memory {}", peak_memory());
    println!("  frame {}\n  seek  {}", spread(frames), spread(seeks));
}
