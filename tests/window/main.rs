//! The real program, in a real window, driven by keys.

#![cfg(target_os = "linux")]

mod desktops;
mod idle;
mod screen;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use gridfall::skyscrapers::Cell;
use gridfall::{AnyPuzzle, Document};
use screen::{PROGRAM, Process, Screen, wait_for};

const GRID: &str = "(puzzle: Skyscrapers(size: 3, top: [3, 0, 0], left: [3, 0, 0]))";

fn stored(path: &Path) -> Option<AnyPuzzle> {
    Some(Document::from_bytes(&fs::read(path).ok()?, None).unwrap().puzzle)
}

fn asteroids_in(path: &Path) -> usize {
    let Some(AnyPuzzle::Asteroids(row)) = stored(path) else { panic!("no row in {path:?}") };
    row.values().len()
}

fn row_file(screen: &Screen, count: usize) -> std::path::PathBuf {
    let path = screen.file("row.ron");
    fs::write(&path, format!("(puzzle: Asteroids(asteroids: {:?}))", vec![-7; count])).unwrap();
    path
}

#[test]
fn a_file_is_opened_solved_edited_and_saved_through_the_native_dialogs() {
    let screen = Screen::new();
    fs::write(screen.file("first.ron"), GRID).unwrap();
    let mut program = screen.start(None);
    screen.focus("First street");
    screen.keys("ctrl+o");
    screen.choose_in_dialog("ctrl+l", &screen.file("first.ron"));
    screen.focus("first.ron — ");

    screen.keys("F5");
    let answer = wait_for("the answer", || {
        screen.keys("End ctrl+shift+a");
        screen.output("xclip", &["-o", "-selection", "clipboard"])
    });
    assert_eq!(answer, "1 2 3\n2 3 1\n3 1 2");

    screen.keys("F4 Right Down Right 3");
    screen.focus("first.ron • ");
    screen.keys("ctrl+shift+s");
    screen.choose_in_dialog("ctrl+a", &screen.file("second"));
    screen.focus("second.ron — ");
    let Some(AnyPuzzle::Skyscrapers(mut saved)) = stored(&screen.file("second.ron")) else {
        panic!()
    };
    assert_eq!(saved.given(Cell::new(1, 1)), Some(3));
    saved.set_given(Cell::new(1, 1), None).unwrap();
    assert_eq!(stored(&screen.file("first.ron")), Some(saved.into()));

    screen.output("wmctrl", &["-c", "second.ron"]).unwrap();
    assert!(wait_for("the program to end", || program.0.try_wait().unwrap()).success());
}

#[test]
fn a_native_dialog_belongs_to_the_window_and_goes_with_it() {
    let screen = Screen::new();
    let mut program = screen.start(None);
    screen.focus("First street");
    for is_cancelled in [true, false] {
        // After a Cancel, no question is left to swallow these keys.
        screen.keys("ctrl+o");
        let dialog = screen.focus("Open a puzzle");
        let parent = screen.output("xprop", &["-id", &dialog, "WM_TRANSIENT_FOR"]).unwrap();
        assert!(parent.contains("window id"), "{parent}");
        if is_cancelled {
            screen.keys("Escape");
            wait_for("the dialog to go", || (!screen.has_dialog()).then_some(()));
            screen.focus("First street");
        }
    }
    screen.output("wmctrl", &["-c", "First street"]).unwrap();
    assert!(wait_for("the program to end", || program.0.try_wait().unwrap()).success());
    wait_for("the dialog to go", || (!screen.has_dialog()).then_some(()));
}

#[test]
fn a_path_is_typed_when_zenity_fails_however_slowly() {
    let screen = Screen::new();
    let (zenity, failed) = (screen.file("zenity"), screen.file("failed"));
    fs::write(&zenity, format!("#!/bin/sh\n/bin/sleep 1\n: > {failed:?}\nexit 1\n")).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(screen.file("first.ron"), GRID).unwrap();
    let _program = Process(screen.command(PROGRAM).env("PATH", screen.file("")).spawn().unwrap());
    screen.focus("First street");
    screen.keys("ctrl+o");
    wait_for("zenity to fail", || failed.exists().then_some(()));
    screen.focus("First street");
    screen.output("xdotool", &["type", "--delay", "40", "first.ron"]).unwrap();
    screen.keys("Return");
    screen.focus("first.ron — ");
}

#[test]
fn an_edit_is_offered_back_after_a_kill() {
    let screen = Screen::new();
    let (path, program) = (row_file(&screen, 2), screen.start(Some(&screen.file("row.ron"))));
    screen.focus("row.ron — ");
    screen.keys("F4 a a");
    wait_for("the recovery copy", || {
        screen.recovery_copies().contains("[-7, -7, 1, 1]").then_some(())
    });
    drop(program);
    assert_eq!(asteroids_in(&path), 2);

    let _program = screen.start(Some(&path));
    screen.focus("row.ron — ");
    screen.keys("Return");
    screen.focus("row.ron • ");
    screen.keys("ctrl+s");
    screen.focus("row.ron — ");
    assert_eq!(asteroids_in(&path), 4);
}

#[test]
fn a_kill_during_a_save_leaves_the_old_file_or_the_new() {
    const COUNT: usize = 900_000;
    for delay in [0, 40, 120, 300] {
        let screen = Screen::new();
        let (path, program) =
            (row_file(&screen, COUNT), screen.start(Some(&screen.file("row.ron"))));
        screen.focus("row.ron — ");
        screen.keys("F4 a");
        wait_for("the recovery copy", || screen.recovery_copies().contains("-7").then_some(()));
        screen.output("xdotool", &["key", "ctrl+s"]).unwrap();
        sleep(Duration::from_millis(delay));
        drop(program);
        let count = asteroids_in(&path);
        assert!(
            count == COUNT + 1 || count == COUNT && screen.recovery_copies().contains("    1,"),
            "{count}"
        );
    }
}

/// A limit on the size of files fails a write half way, as a full disk does, and needs no root.
#[test]
fn a_full_disk_leaves_the_old_file_whole_and_the_work_open() {
    let screen = Screen::new();
    let path = row_file(&screen, 10_000);
    let mut limited = screen.command("sh");
    limited
        .args(["-c", "trap '' XFSZ; exec prlimit --fsize=20000:unlimited \"$@\"", "sh", PROGRAM])
        .arg(&path);
    let program = Process(limited.spawn().unwrap());
    screen.focus("row.ron — ");
    screen.keys("F4 a ctrl+s");
    screen.focus("row.ron • ");
    assert_eq!(asteroids_in(&path), 10_000);

    screen.output("prlimit", &["--fsize=unlimited", "--pid", &program.0.id().to_string()]).unwrap();
    wait_for("the recovery copy", || screen.recovery_copies().contains("-7").then_some(()));
    screen.keys("Return ctrl+s");
    screen.focus("row.ron — ");
    assert_eq!(asteroids_in(&path), 10_001);
}

#[test]
fn shortcuts_and_digits_work_on_russian_and_french_layouts() {
    // Key codes: 37 is Ctrl, 39 is S, 33 is P, and 11 is 2.
    for layout in ["ru", "fr"] {
        let screen = Screen::new();
        screen.output("setxkbmap", &[layout]).unwrap();
        let path = screen.file("grid.ron");
        fs::write(&path, "(puzzle: Skyscrapers(size: 3, heights: 2))").unwrap();
        let _program = screen.start(Some(&path));
        screen.focus("grid.ron — ");
        screen.keys("F4 Right 11 Right 33 37+39");
        wait_for(layout, || {
            fs::read_to_string(&path).ok().filter(|text| text.contains("\"2 P .\""))
        });
    }
}

#[test]
fn with_no_display_it_says_what_to_do() {
    let screen = Screen::new();
    let output = screen.command(PROGRAM).env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no display"));
}
