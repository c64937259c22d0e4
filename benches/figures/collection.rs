//! A file of many small puzzles in the whole window: opening it, its list, playing and saving.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use fastrand::Rng;
use gridfall::measure::Window;
use gridfall::{Collection, Document};

use super::{key_press, peak_memory, run_alone, spread, timed};

pub const CHILD: &str = "one-collection";

pub fn all() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    for count in [1_000, 10_000, 100_000] {
        let grid = |number| {
            let sides = ["top", "bottom", "left", "right"]
                .map(|side| format!("{side}: {:?}", [(); 5].map(|()| random.u8(..=5))));
            let puzzle = format!("Skyscrapers(size: 5, {})", sides.join(", "));
            let text = format!("(title: \"No. {number}\", puzzle: {puzzle})");
            Document::from_bytes(text.as_bytes(), None).unwrap()
        };
        let text = (1..=count).map(grid).collect::<Collection>().to_ron().unwrap();
        let file = folder.path().join("collection.ron");
        fs::write(&file, &text).unwrap();
        println!("{count} 5×5 grids, {:.1} MB", text.len() as f64 / 1e6);
        run_alone(CHILD, &file, count);
    }
}

pub fn measure(file: &Path, count: usize) {
    let home = tempfile::tempdir().unwrap();
    let (mut window, opening) = timed(|| Window::opening(file, home.path()));
    let each = opening / count as u32;
    println!("  open {opening:.1?}, {each:.1?} a puzzle, peak memory {}", peak_memory());

    // Fast enough to pass the whole list, so that every frame has new rows.
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -0.15 * count as f32),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    window.frame(vec![Event::PointerMoved(pos2(100.0, 500.0))]);
    let scrolls = (0..300).map(|_| timed(|| window.frame(vec![wheel.clone()])).1).collect();
    println!("  scroll {}", spread(scrolls));

    let mut press = |modifiers, key| timed(|| window.frame(vec![key_press(modifiers, key)])).1;
    let (mut moves, mut turns) = (Vec::new(), Vec::new());
    press(Modifiers::NONE, Key::F3);
    for _ in 0..100 {
        press(Modifiers::NONE, Key::ArrowRight);
        moves.push(press(Modifiers::NONE, Key::Num2));
        turns.push(press(Modifiers::COMMAND, Key::PageDown));
    }
    println!("  move   {}\n  next   {}", spread(moves), spread(turns));

    let ((), saving) = timed(|| window.save());
    drop(window);
    println!("  save {saving:.1?}, peak memory with that and a recovery copy {}", peak_memory());
    assert_eq!(fs::read_to_string(file).unwrap().matches("sheet:").count(), 100);
}
