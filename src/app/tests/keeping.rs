//! Ways in which work could be lost without a word.

use std::fs;

use super::super::command::Command;
use super::super::files::{PathPurpose, PendingExport};
use super::super::store::ThemeChoice;
use super::*;
use crate::library;
use crate::puzzles::Kind;

pub(super) const GRID: &str = "(title: \"Mine\", puzzle: Skyscrapers(size: 4))";

pub(super) fn with_file(text: &str) -> (User, PathBuf) {
    let mut user = User::new();
    let path = user.file("mine.ron");
    fs::write(&path, text).unwrap();
    user.keys("^O").path(&path).keys("F3").click("r2c2").keys("4");
    (user, path)
}

#[test]
fn moves_come_back_with_their_size() {
    let mut user = User::new();
    user.keys("F3")
        .click("r2c2")
        .keys("4 F4")
        .clicks(&["Size and rules", "Size: more", "Size: less"])
        .keys("^Q");
    assert!(user.app().files.may_close());
    user.restarted().keys("F3").sees_in("r2c2", "4");
}

#[test]
fn a_puzzle_that_waits_to_be_opened_has_the_moves_made_meanwhile() {
    let mut user = User::new();
    let (finish, finished) = std::sync::mpsc::channel::<()>();
    let slow = PendingExport::drawn("slow".into(), "pdf", 0, move |_| {
        finished.recv().ok();
        Ok(Vec::new())
    });
    let (ctx, path) = (user.harness.ctx.clone(), user.file("slow.pdf"));
    user.keys("F3").click("r2c2").app().pick(PathPurpose::Export(slow));
    user.settle();
    user.fill("Path", path.to_str().unwrap()).find("Save").click();
    user.harness.run_steps(4);
    user.app().perform(
        Command::OpenBundled(library::named(Kind::Skyscrapers, "one-park").unwrap()),
        &ctx,
    );
    user.find("r2c2").click();
    user.harness.run_steps(4);
    user.harness.key_press(Key::Num4);
    user.harness.run_steps(4);
    assert!(user.sees_in("r2c2", "4").app().files.is_busy());
    drop(finish);
    user.settle();
    user.sees_in("r2c2", "4");
}

#[test]
fn reopening_a_file_after_saving_it_shows_what_was_saved() {
    let (mut user, path) = with_file(GRID);
    user.keys("^O").path(&path).click("Save").sees_in("r2c2", "4");
}

#[test]
fn two_running_copies_keep_each_others_moves() {
    let mut first = User::new();
    let mut second = User::in_home(Rc::clone(&first.home));
    first.keys("F3").click("r2c2").keys("4");
    drop(first);
    second.keys("F3").click("r1c1").keys("3");
    let mut user = second.restarted();
    user.sees_in("r1c1", "3")
        .more("Checkpoints")
        .click("Return to checkpoint 1")
        .sees_in("r2c2", "4");
}

/// Two running copies in Play, on a library puzzle and then on a game.
fn pairs_of_copies() -> [[User; 2]; 2] {
    [false, true].map(|is_game| {
        let mut first = User::new();
        if is_game {
            first.paste(GRID);
        }
        first.keys("F3").app().storage.flush();
        let second = User::in_home(Rc::clone(&first.home));
        [first, second]
    })
}

#[test]
fn the_position_of_another_copy_is_offered_at_the_next_start_and_starts_no_trial() {
    for [mut first, mut second] in pairs_of_copies() {
        second.click("r2c2").keys("4");
        drop(second);
        first.click("r1c1").keys("3");
        let mut user = first.restarted();
        user.sees("Another position is kept").click("Go to it").sees_in("r2c2", "4");
        assert!(!user.shows("trial") && !user.shows("Another position"));
        user.keys("^Z").sees_in("r1c1", "3").click("Remove it");
        assert!(!user.restarted().shows("Another position"));
    }
}

#[test]
fn a_window_that_the_user_comes_back_to_takes_up_the_newer_moves() {
    for [mut first, mut second] in pairs_of_copies() {
        second.click("r2c2").keys("4");
        drop(second);
        first.send(Event::WindowFocused(true)).sees("from another window").click("r1c1").keys("3");
        let mut user = first.restarted();
        assert!(!user.sees_in("r2c2", "4").sees_in("r1c1", "3").shows("Another position"));
    }
}

#[test]
fn a_library_puzzle_opens_with_the_moves_of_another_running_copy() {
    let mut first = User::new();
    let mut second = User::in_home(Rc::clone(&first.home));
    first.keys("F3").click("r2c2").keys("4").app().storage.flush();
    second.keys("F3 ^PageDown ^PageUp").sees_in("r2c2", "4");
}

#[test]
fn two_running_copies_keep_each_others_settings_and_recent_files() {
    let (mut first, mine) = with_file(GRID);
    let mut second = User::in_home(Rc::clone(&first.home));
    let [one, other] = ["one.ron", "other.ron"].map(|name| first.file(name));
    first.keys("^!S").path(&one).app().storage.settings_mut().theme = ThemeChoice::Dark;
    first.settle();
    drop(first);
    second.keys("^Plus ^!S").path(&other);
    let settings = second.restarted().app().storage.settings().clone();
    assert_eq!((settings.theme, settings.zoom), (ThemeChoice::Dark, 1.1));
    for path in [mine, one, other] {
        assert!(settings.recent.contains(&(Kind::Skyscrapers, path)));
    }
}

#[test]
fn quitting_asks_while_progress_cannot_be_written() {
    let mut user = User::new();
    let blocked = user.file("progress");
    fs::write(&blocked, "in the way").unwrap();
    user.keys("F3").click("r2c2").keys("4 ^PageDown ^Q").sees("your work on one puzzle");
    user.click("Cancel").keys("^PageUp").sees_in("r2c2", "4").keys("^Q").click("Try again");
    assert!(!user.app().files.may_close());
    fs::remove_file(blocked).unwrap();
    assert!(user.click("Try again").app().files.may_close());
    user.restarted().sees_in("r2c2", "4");
}

#[test]
fn save_drops_comments_only_when_asked() {
    let typed = format!("// From the Sunday paper\n{GRID}");
    let (mut user, path) = with_file(&typed);
    user.keys("^S").sees("without its comments").click("Cancel");
    user.keys("^!S").path(&path).click("Replace").sees("without its comments").click("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), typed);
    user.keys("^S").click("Drop the comments");
    assert!(stored(&path).progress.has_moves());
    assert!(!user.keys("2 ^S").tab().is_unsaved());
}

#[test]
fn an_export_never_replaces_a_puzzle() {
    let mut user = User::new();
    let path = user.file("misnamed.pdf");
    fs::write(&path, GRID).unwrap();
    user.keys("^P").click("Export…").path(&path).click("Replace").sees("misnamed.pdf").click("OK");
    assert_eq!(fs::read_to_string(path).unwrap(), GRID);
}

#[test]
fn long_notes_take_typing_and_longer_ones_say_why_not() {
    let with_notes = |words: usize| {
        let mut user = User::new();
        let notes = "word ".repeat(words);
        user.paste(&format!("(notes: {notes:?}, puzzle: Skyscrapers(size: 4))"))
            .keys("F4")
            .click("Title and author");
        user
    };
    let mut user = with_notes(1200);
    user.find("Notes").focus();
    user.settle();
    assert_eq!(user.send(Event::Text("!".into())).tab().document().notes.len(), 6001);
    let mut user = with_notes(50_000);
    assert_eq!(user.sees("too long to edit here").tab().document().notes.len(), 250_000);
}
