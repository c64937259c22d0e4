//! What the user docs of a release show to programs: the command line's flags and JSON, and the
//! library's examples. A change to one of these tests needs an upgrade step in the changelog.

mod collections;
mod convert;
mod explain;
mod generate;
mod library;
mod setting;
mod solve;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const FILES: [(&str, &str); 7] = [
    ("unique.ron", "Skyscrapers(size: 3, top: [3, 0, 0], left: [3, 0, 1])"),
    ("multiple.ron", "Skyscrapers(size: 3, top: [3, 0, 0])"),
    ("none.ron", "Skyscrapers(size: 3, top: [3, 0, 2], bottom: [2, 0, 0])"),
    ("park.ron", r#"Skyscrapers(size: 2, heights: 1, givens: ["P .", ". ."])"#),
    ("misspelt.ron", "Skyscrapers(sise: 3)"),
    ("board.ron", r#"GravityBomb(board: ["..X", "X.X", ".X."])"#),
    ("row.ron", "Asteroids(asteroids: [5, 10, -5, -15])"),
];

/// A folder that holds [`FILES`], in which `gridfall-cli` runs.
struct Folder(TempDir);

struct Reply {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, puzzle) in FILES {
            std::fs::write(folder.0.path().join(name), format!("(puzzle: {puzzle})")).unwrap();
        }
        folder
    }

    fn run(&self, arguments: &str) -> Reply {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Reply {
        let mut child = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"))
            .args(arguments.split_whitespace())
            .args(["--lang", "en"].iter().filter(|_| !arguments.contains("--lang")))
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        Reply {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Reply {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The one object of a command that succeeded.
    #[track_caller]
    fn object(&self) -> Value {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        let [object] = self.objects().try_into().unwrap();
        object
    }
}

/// A later release may add fields.
#[track_caller]
fn assert_has_fields(object: &Value, promised: Value) {
    for (name, value) in promised.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}
