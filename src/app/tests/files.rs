use std::fs;

use super::super::command::Command;
use super::super::store::ThemeChoice;
use super::*;
use crate::puzzles::Kind;

const ROW: &str = "(title: \"Mine\", puzzle: Asteroids(asteroids: [4, -2]))";

/// With a file open in Edit, and one more asteroid than it has.
fn with_unsaved_row() -> (User, PathBuf) {
    let mut user = User::new();
    let path = user.file("row.ron");
    fs::write(&path, ROW).unwrap();
    user.keys("^O").path(&path).keys("F4 A").sees("Asteroids, unsaved");
    (user, path)
}

#[test]
fn replacing_or_closing_unsaved_work_asks_first() {
    let (mut user, path) = with_unsaved_row();
    assert_eq!(user.app().window.title(), "row.ron • — Gridfall");
    user.paste("[1, -1]")
        .sees("Save your changes?")
        .click("Cancel")
        .sees_in("The list", "4, -2, 1");
    user.keys("^Q").sees("“row.ron” has changes").keys("Escape");
    assert!(!user.app().files.may_close());
    user.paste("[1, -1]").click("Save").keys("F4").sees_in("The list", "1, -1");
    assert!(fs::read_to_string(path).unwrap().contains("[4, -2, 1]"));
    user.keys("A ^Q").click("Don’t save");
    assert!(user.app().files.may_close());
    assert!(!user.restarted().shows("Restore"));
}

#[test]
fn a_bad_file_is_explained_and_leaves_what_is_open() {
    let (mut user, _) = with_unsaved_row();
    let bad = user.file("bad.ron");
    fs::write(&bad, "(\n  puzzle: Asteroids(asteroids: [1, 0]))").unwrap();
    user.keys("^O")
        .path(&bad)
        .sees("“bad.ron” cannot be opened. Line 2, column 36: Asteroid 2 is 0");
    user.click("OK").sees_in("The list", "4, -2, 1");
}

#[test]
fn a_failed_save_says_why_and_stops_the_quit() {
    let (mut user, _) = with_unsaved_row();
    let lost = user.file("gone/row.ron");
    user.keys("^!S").path(&lost).sees("its folder does not exist").click("OK");
    user.paste("[1, -1]")
        .click("Don’t save")
        .keys("F4 A ^Q")
        .click("Save")
        .path(&lost)
        .click("OK")
        .sees("Asteroids, unsaved");
    assert!(!user.app().files.may_close());
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_asked() {
    let (mut user, path) = with_unsaved_row();
    fs::write(&path, "theirs").unwrap();
    user.keys("^S").sees("has changed on disk").click("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    user.keys("^S").click("Replace");
    assert_eq!(&stored(&path), user.tab().document());
}

#[test]
fn an_imported_file_is_saved_under_a_new_name() {
    let mut user = User::new();
    let path = user.file("board.txt");
    fs::write(&path, "X.\n.X").unwrap();
    user.keys("^O").path(&path).keys("F4").click("r1c2").keys("^S");
    assert!(user.value("Path").ends_with("board.ron"));
    user.path(&path);
    assert_eq!(fs::read_to_string(&path).unwrap(), "X.\n.X");
    assert_eq!(&stored(&user.file("board.txt.ron")), user.tab().document());
}

#[test]
fn two_readings_are_both_shown() {
    let mut user = User::new();
    user.paste("1 2 3 3 2 3 2 1 1 2 3 2 3 3 2 1").sees("rush01 clue list · 4×4 · one solution");
    user.sees("Codewars clue list · 4×4 · no solution")
        .click("Open the first")
        .sees_in("Clue below column 2", "3");
}

#[test]
fn progress_is_saved_with_the_puzzle_unless_it_is_for_sharing() {
    let mut user = User::new();
    let [mine, shared] = ["mine.ron", "shared.ron"].map(|name| user.file(name));
    user.keys("F3").click("Clue above column 1").click("r1c1").keys("!2 Right 2 ^S").path(&mine);
    assert!(user.menu(&["File", "Save puzzle only…"]).value("Path").ends_with("mine-copy.ron"));
    user.path(&mine)
        .sees("would lose what it holds")
        .click("OK")
        .menu(&["File", "Save puzzle only…"])
        .path(&shared);
    assert!(stored(&shared).progress.is_empty() && stored(&shared).puzzle == stored(&mine).puzzle);
    let mut user = user.restarted();
    user.sees_in("r1c2", "2")
        .sees_in("Clue above column 1", "2, ticked off")
        .keys("^Z")
        .sees_in("r1c1", "may be 2");
}

#[test]
fn of_several_dropped_files_the_first_of_each_kind_opens() {
    let mut user = User::new();
    let paths =
        [("a.txt", "[1, -2]"), ("b.txt", "[3, -4]"), ("c.txt", "X.")].map(|(name, text)| {
            fs::write(user.file(name), text).unwrap();
            user.file(name)
        });
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("only the path is read".into())
        }
    }
    user.harness.input_mut().dropped_files =
        paths.map(|path| std::sync::Arc::new(Dropped(path)) as _).into();
    user.settle();
    user.sees_in("r1c1", "block").keys("^3").sees_in("Asteroid 1", "1, flies right");
    user.clicks(&["Home", "Recent", "b.txt"]).sees_in("Asteroid 1", "3, flies right");
}

#[test]
fn unsaved_work_is_offered_back_until_it_is_restored() {
    let (user, path) = with_unsaved_row();
    let mut user = user.restarted();
    user.sees("ended before “row.ron” was saved").click("Not now").sees_in("The list", "4, -2");
    let mut user = user.restarted();
    user.click("Restore").sees_in("The list", "4, -2, 1").sees("Asteroids, unsaved").keys("^S");
    assert!(fs::read_to_string(path).unwrap().contains("[4, -2, 1]"));
    assert!(!user.restarted().shows("Restore"));
}

#[test]
fn an_export_is_written_and_a_format_refuses_what_it_cannot_hold() {
    let mut user = User::new();
    let picture = user.file("picture");
    user.keys("^P").clicks(&["SVG picture", "Export…"]).path(&picture);
    assert!(fs::read_to_string(picture.with_extension("svg")).unwrap().contains("<title>One park"));
    let ctx = user.harness.ctx.clone();
    user.app().perform(Command::Copy(crate::Format::Towers), &ctx);
    user.settle();
    user.sees("cannot hold parks").click("OK").menu(&["Clipboard", "Copy as"]);
    let is_refusal =
        |node: &AccessKitNode| node.label().is_some_and(|it| it.contains("cannot hold parks"));
    assert!(user.harness.get_all_by(is_refusal).all(|row| row.accesskit_node().is_disabled()));
}

#[test]
fn settings_of_version_1_are_read_whole() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let fixture = include_str!("../../../tests/fixtures/settings-v1.ron");
    fs::write(home.path().join("settings.ron"), fixture).unwrap();
    let (settings, notice) = Settings::load(&StoragePaths::within(home.path()));
    let written = settings.to_ron();
    // Later fields stand between the fixture's, which must all be there in their order. Only the
    // switch for the library's column has gone, with the column.
    let mut written = written.lines();
    assert_eq!(
        (
            fixture
                .lines()
                .filter(|line| !line.contains("show_library"))
                .find(|line| !written.any(|it| it == *line)),
            notice
        ),
        (None, None)
    );
    let mut user = User::in_home(home);
    user.sees("Гравитационная бомба");
    assert_eq!(
        (user.app().storage.settings().theme, user.tab().kind()),
        (ThemeChoice::Dark, Kind::GravityBomb)
    );
    assert_eq!(
        (user.harness.ctx.zoom_factor(), user.tab().document().title.as_str()),
        (1.25, "Heart")
    );
}

#[test]
fn damaged_files_of_the_program_are_set_aside() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    fs::create_dir_all(home.path().join("progress/skyscrapers")).unwrap();
    let names = ["settings.ron", "progress/skyscrapers/one-park.ron"];
    names.iter().for_each(|name| fs::write(home.path().join(name), "(oops").unwrap());
    let mut user = User::in_home(home);
    for name in names {
        user.sees(&format!("{name}.damaged-1").replace('/', std::path::MAIN_SEPARATOR_STR))
            .click("OK");
        assert_eq!(fs::read(user.file(&format!("{name}.damaged-1"))).unwrap(), b"(oops");
    }
}
