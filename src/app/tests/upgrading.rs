//! Home folders and saved files of earlier releases, which must open whole.
//!
//! Each folder in `tests/fixtures/releases` was written by that release's own window, which was then
//! killed with unsaved work. Its user's files were in `/puzzles`.

use std::fs;

use chrono::NaiveDate;

use super::super::learning::Calendar;
use super::*;

const RELEASES: [&str; 2] = ["f506618", "c0d08b2"];

fn fixtures(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/releases").join(release)
}

fn files_within(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_within(&path) } else { vec![path] }).collect()
}

/// Starts the app on a copy of a release's home, with its user's files in a folder within that.
fn upgraded_from(release: &str) -> User {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let puzzles = home.path().join("puzzles");
    let moved = format!("\"{}", puzzles.display()).replace('\\', "/");
    for (name, copy) in [("home", home.path()), ("puzzles", &puzzles)] {
        let folder = fixtures(release).join(name);
        for file in files_within(&folder) {
            let copy = copy.join(file.strip_prefix(&folder).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, fs::read_to_string(file).unwrap().replace("\"/puzzles", &moved))
                .unwrap();
        }
    }
    User::in_home(home)
}

#[track_caller]
fn assert_nothing_is_damaged(user: &User) {
    let mut files = files_within(user.home.path());
    files.retain(|path| path.to_string_lossy().contains(".damaged"));
    assert_eq!(files, Vec::<PathBuf>::new());
}

#[test]
fn every_puzzle_file_of_a_release_is_written_again_line_for_line() {
    let lines = |text: &str| {
        let is_content = |line: &&str| !line.contains("version:");
        Vec::from_iter(text.lines().filter(is_content).map(str::to_owned))
    };
    let files = RELEASES.into_iter().flat_map(|release| files_within(&fixtures(release)));
    let texts = files.map(|file| fs::read_to_string(file).unwrap());
    let puzzles = Vec::from_iter(texts.filter(|text| text.contains("puzzle:")));
    assert_eq!(puzzles.len(), 22);
    for text in puzzles {
        let reading = crate::Reading::from_bytes(text.as_bytes(), None).unwrap();
        let written = match reading.collection.documents().count() {
            1 => reading.collection.documents().next().unwrap().to_text(crate::Format::Ron),
            _ => reading.collection.to_ron(),
        };
        assert_eq!(lines(&written.unwrap()), lines(&text));
    }
}

#[test]
fn the_home_of_f506618_opens_whole() {
    let mut user = upgraded_from("f506618");
    let settings = user.app().storage.settings();
    assert_eq!((settings.zoom, settings.speed, settings.recent.len()), (1.1, 2.0, 3));

    user.clicks(&["Restore", "Restore"]).keys("^2 ^S");
    assert!(fs::read_to_string(user.file("puzzles/board.ron")).unwrap().contains("XX.XX...X."));
    user.keys("^3 F4").sees_in("The list", "4, -1, 7, -7");
    user.keys("^1 F3 ^S");
    assert_eq!(stored(&user.file("puzzles/grid.ron")).progress.checkpoints.len(), 2);

    user.clicks(&["Home", "First street"]).sees("Solved");
    user.clicks(&["Home", "One park"]).sees_in("r1c1", "2").sees_in("r1c3", "may be 1 or 3");
    user.sees("ticked off").keys("^Y").sees("r2c1: 3");
    assert_nothing_is_damaged(&user);
}

#[test]
fn the_home_of_c0d08b2_opens_whole() {
    let mut user = upgraded_from("c0d08b2");
    let settings = user.app().storage.settings();
    assert!(settings.code.is_shown && settings.code.by_line && settings.zoom == 0.9);

    user.click("Restore").sees("2 of 2").keys("^S");
    let saved = fs::read_to_string(user.file("puzzles/rows.ron")).unwrap();
    assert_eq!(saved.matches(r#"sheet: "2:1""#).count(), 2);
    assert!(user.keys("^2").tab().document().progress.is_begun());
    user.keys("^1").sees("locked").keys("F3").sees("r3c4: 4");

    user.keys("^B").sees("One park").sees("Falling city").keys("Escape");
    user.menu(&["Learn", "Your record…"]).sees("7×7 · expert").sees("Look along the edges: 5");
    user.click("Go on with “Seed 602478”").sees("r2c1: may be 1, 4, 5 or 6");

    // The generator has changed since, and a day that was begun must keep its puzzle.
    user.app().dialogs.open(Calendar::new(NaiveDate::from_ymd_opt(2026, 10, 6).unwrap()));
    user.settle();
    user.click("2026-10-05").sees_in("r5c2", "5").sees("r1c1: may be 1, 3 or 4");
    user.clicks(&["Home", "Library", "One park"]).sees("a spot for 4");
    assert_nothing_is_damaged(&user);
}
