//! A frame of each screen, from its input to its triangles.

use std::fs;

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use gridfall::measure::Window;

use super::{key_press, spread, timed};

const GRID: &str = include_str!("../../puzzles/skyscrapers/30-central-station.ron");
const FRAMES: usize = 300;

/// Each screen's name, its file, and the keys that lead to it.
fn screens() -> Vec<(&'static str, String, &'static str)> {
    let board =
        format!("(puzzle: GravityBomb(board: {:?}))", ["X.XX..X.XX", ".XX.XX.X.X"].repeat(4));
    vec![
        ("Home", GRID.into(), "^L"),
        ("Play with a hint", GRID.into(), "F3 S 1 H H"),
        ("Play, 16×16, all marks", "(puzzle: Skyscrapers(size: 16))".into(), "F3 !M"),
        ("Watch, playing", GRID.into(), "F5"),
        ("Edit", GRID.into(), "F4"),
        ("the finish", GRID.into(), "F3 S 4"),
        ("Gravity Bomb, playing", board, "F5"),
        (
            "Asteroids with the code",
            "(puzzle: Asteroids(asteroids: [5, 10, -5, 8, -8, 3, -12, 7, 2, -4]))".into(),
            "F5 C",
        ),
    ]
}

pub fn run() {
    for (name, text, keys) in screens() {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("puzzle.ron");
        fs::write(&file, text).unwrap();
        let mut window = Window::opening(&file, home.path());
        for key in keys.split_whitespace() {
            let held = if key.starts_with('^') { Modifiers::COMMAND } else { Modifiers::NONE };
            let modifiers = Modifiers { shift: key.starts_with('!'), ..held };
            window.frame(vec![key_press(
                modifiers,
                Key::from_name(key.trim_start_matches(['^', '!'])).unwrap(),
            )]);
            window.finish_jobs();
        }
        // The pointer moves in every frame, and on Home the wheel turns.
        let times = (0..FRAMES).map(|frame| {
            let moved = Event::PointerMoved(pos2(300.0 + frame as f32, 500.0));
            let (unit, delta, phase) = (MouseWheelUnit::Point, vec2(0.0, -40.0), TouchPhase::Move);
            let wheel = (name == "Home").then_some(Event::MouseWheel {
                unit,
                delta,
                phase,
                modifiers: Modifiers::NONE,
                source: egui::MouseWheelSource::Wheel,
            });
            timed(|| window.frame([moved].into_iter().chain(wheel).collect())).1
        });
        println!("{name:24} {}", spread(times.collect()));
    }
}
