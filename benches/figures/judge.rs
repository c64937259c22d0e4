//! Checking a right program, and putting a small run on screen, against a bare start of its interpreter.

use std::process::{Command, Stdio};

use gridfall::Document;
use gridfall::measure::Window;

use super::timed;

const PYTHON_WHOLE: &str =
    "input()\nprint(*Solution().asteroidCollision(list(map(int, input().split()))))\n";

/// The median time of a command that must succeed, in seconds.
fn seconds(command: &mut Command) -> f64 {
    let run = |_| timed(|| assert!(command.stdout(Stdio::null()).status().unwrap().success())).1;
    let mut times = Vec::from_iter((0..9).map(run));
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// From Run in the editor to the frame that shows the record, on the first bundled row.
fn run_on_screen(program: &str, start: f64) {
    let row = include_str!("../../puzzles/asteroids/00-asteroid-belt.ron");
    let home = tempfile::tempdir().unwrap();
    let mut window =
        Window::writing(Document::from_bytes(row.as_bytes(), None).unwrap(), program, home.path());
    let run = |_| {
        let time = timed(|| window.run_program()).1;
        window.finish_jobs();
        time.as_secs_f64()
    };
    let mut times = Vec::from_iter((0..21).map(run));
    let first = times[0];
    times.sort_by(f64::total_cmp);
    for (what, time) in [("Python, on screen", times[times.len() / 2]), ("the first time", first)] {
        println!(
            "{what:24} {:5.0} ms, or {:4.1} starts of {:.0} ms",
            time * 1e3,
            time / start,
            start * 1e3
        );
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    // Finds the real interpreter, since a version manager's slow shim would flatter the ratio.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    let python_start = seconds(Command::new(python).args(["-c", "pass"]));
    let empty = write("Empty.java", "class Empty { public static void main(String[] a) {} }");
    assert!(Command::new("javac").arg(empty).status().unwrap().success());
    let java_start = seconds(Command::new("java").arg("-cp").arg(folder.path()).arg("Empty"));

    let function = include_str!("../../assets/listings/stack.py");
    let whole = format!("{function}\n{PYTHON_WHOLE}").replace("asteroidCollision", "solve");
    for (what, source, start) in [
        ("Python, a function", write("function.py", function), python_start),
        ("Python, a whole program", write("whole.py", &whole), python_start),
        (
            "Java, with its build",
            write("a.java", include_str!("../../assets/listings/stack.java")),
            java_start,
        ),
    ] {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
        let check = seconds(judge.args(["judge", "--kind", "asteroids", "--source"]).arg(source));
        println!(
            "{what:24} {:5.0} ms, or {:4.1} starts of {:.0} ms",
            check * 1e3,
            check / start,
            start * 1e3
        );
    }
    run_on_screen(function, python_start);
}
