//! `gridfall-cli export`, with what it writes read back by other programs.

#[cfg(target_os = "linux")]
mod booklet;
mod commands;
#[cfg(target_os = "linux")]
mod failed_writes;
mod numbers;
#[cfg(target_os = "linux")]
mod on_paper;
#[cfg(target_os = "linux")]
mod paper;
mod pictures;
#[cfg(target_os = "linux")]
mod poppler;
mod read_back;
mod targets;
mod whole;
#[cfg(target_os = "linux")]
mod worksheet;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridfall-cli");

const CITY: &str = "Skyscrapers(size: 3, top: [3, 0, 0], left: [3, 0, 0])";
const BLOCKS: &str = r#"GravityBomb(board: ["..X", "X.X", ".X."])"#;
const ROCKS: &str = "Asteroids(asteroids: [5, 10, -5, -15])";
const COLLECTION: &str = include_str!("../fixtures/collection-v2.ron");

/// Would end an element, a string or a dictionary if it were not escaped.
const MARKUP: &str = r#"Щит </title><b a="1">&amp; ]]> ) \ (>> Ёж"#;

/// A folder that holds a puzzle of each kind: `city.ron`, `blocks.ron` and `rocks.ron`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, puzzle) in [("city.ron", CITY), ("blocks.ron", BLOCKS), ("rocks.ron", ROCKS)] {
            desk.put(name, "", "", puzzle);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, title: &str, notes: &str, puzzle: &str) {
        let file = format!("(title: {title:?}, notes: {notes:?}, puzzle: {puzzle})");
        fs::write(self.path(name), file).unwrap();
    }

    /// Runs the command here, with further arguments that spaces separate.
    fn run(&self, command: &mut Command, arguments: &str) -> Output {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        if command.get_program() == PROGRAM && !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        let run = command.env("LC_ALL", "C.UTF-8").output();
        run.unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs the tools"))
    }

    /// What a program that must succeed with no complaint prints.
    fn printed(&self, program: &str, arguments: &str) -> Vec<u8> {
        let Output { status, stdout, stderr } = self.run(&mut Command::new(program), arguments);
        let stderr = String::from_utf8_lossy(&stderr);
        assert!(status.success() && stderr.is_empty(), "{program} {arguments}: {stderr}");
        stdout
    }

    fn export(&self, name: &str, arguments: &str) -> Vec<u8> {
        self.printed(PROGRAM, &format!("export --out {name} {arguments}"));
        fs::read(self.path(name)).unwrap()
    }

    fn refusal(&self, arguments: &str) -> String {
        complaint(self.run(&mut Command::new(PROGRAM), &format!("export {arguments}")))
    }
}

fn complaint(output: Output) -> String {
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{stderr}");
    stderr
}
