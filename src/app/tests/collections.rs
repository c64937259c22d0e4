//! Files that hold many puzzles.

use std::fs;

use super::*;
use crate::document::Collection;
use crate::puzzles::Kind;

const BAD: &str = "(puzzle: Skyscrapers(size: 99))";

impl User {
    #[track_caller]
    fn is_at(&mut self, place: &str) -> &mut Self {
        let title = self.app().window.title();
        assert!(title.starts_with(place), "{title}");
        self
    }
}

fn grid(title: &str, size: usize) -> String {
    format!("(title: {title:?}, puzzle: Skyscrapers(size: {size}))")
}

fn with_collection(entries: &[String]) -> (User, PathBuf) {
    let mut user = User::new();
    let path = user.file("book.ron");
    fs::write(&path, format!("(title: \"Book\", puzzles: [\n{}])", entries.join(",\n"))).unwrap();
    user.keys("^O").path(&path);
    (user, path)
}

/// With a move in the first puzzle and in the last, which is open.
fn with_two_begun() -> (User, PathBuf) {
    let (mut user, path) = with_collection(&[grid("A", 3), grid("B", 4), grid("C", 5)]);
    user.keys("F3").click("r1c1").keys("2").clicks(&["Home", "3. C", "r2c2"]).keys("5");
    (user, path)
}

fn begun_in(path: &Path) -> Vec<bool> {
    let collection = Collection::from_ron(&fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(collection.title, "Book");
    collection.documents().map(|document| document.progress.has_moves()).collect()
}

#[test]
fn the_list_shows_what_is_solved_and_next_skips_it() {
    let (mut user, _) = with_collection(&[grid("A", 1), grid("B", 1), grid("C", 4)]);
    user.sees("0 of 3 solved")
        .clicks(&["2. B", "r1c1"])
        .keys("1 ^L")
        .sees_in("2. B", "1×1 · ✓ solved");
    user.clicks(&["1. A", "r1c1"]).keys("1 ^L").sees("2 of 3 solved").keys("^L");
    assert_eq!(user.click("Next puzzle").app().window.title(), "book.ron · 3 of 3 • — Gridfall");
    assert!(user.find("Next in the list").accesskit_node().is_disabled());
}

#[test]
fn each_puzzles_progress_is_saved_and_the_place_is_remembered() {
    let (mut user, path) = with_two_begun();
    user.keys("^PageUp ^Q").sees("“book.ron” has changes").click("Save");
    assert_eq!(begun_in(&path), [true, false, true]);
    user.restarted().is_at("book.ron · 2 of 3").keys("^PageUp").sees_in("r1c1", "2");
}

#[test]
fn a_whole_collection_is_offered_back() {
    let (user, path) = with_two_begun();
    let mut user = user.restarted();
    user.click("Restore").sees_in("r2c2", "5").keys("^PageUp ^PageUp").sees_in("r1c1", "2");
    user.keys("^S");
    assert_eq!(begun_in(&path), [true, false, true]);
    assert!(!user.restarted().shows("Restore"));
}

#[test]
fn a_bad_entry_is_named_and_passed_over_and_its_file_is_left_alone() {
    let (mut user, path) = with_collection(&[grid("A", 3), BAD.into(), grid("C", 5)]);
    let typed = fs::read(&path).unwrap();
    user.sees("Puzzle 2 cannot be read. Line 3")
        .click("OK")
        .keys("^PageDown")
        .is_at("book.ron · 3 of 3");
    user.clicks(&["Home", "2. Cannot be read"]).sees("Line 3").click("OK");
    user.keys("F3").click("r1c1").keys("2 ^S Enter");
    assert_eq!(fs::read(&path).unwrap(), typed);
    assert_eq!(begun_in(&user.file("book-copy.ron")), [false, true]);
    assert_eq!(user.restarted().tab().document().title, "C");
}

#[test]
fn a_collection_follows_its_puzzle_to_another_tab_once_that_is_free() {
    let (mut user, path) =
        with_collection(&[grid("A", 3), "(puzzle: Asteroids(asteroids: [4, -2]))".into()]);
    user.keys("^3 F4 A ^1 F3").click("r1c1").keys("2").click("Next in the list").click("Cancel");
    user.keys("^1").sees_in("r1c1", "2").click("Next in the list").click("Don’t save");
    assert_eq!(user.is_at("book.ron · 2 of 2").tab().kind(), Kind::Asteroids);
    user.keys("^S").click("Previous in the list").sees_in("r1c1", "2");
    assert_eq!(begun_in(&path), [true, false]);
}

#[test]
fn a_long_list_draws_only_what_is_in_view_and_goes_to_a_number() {
    let entries: Vec<_> = (1..=2000).map(|number| grid(&format!("No{number}"), 3)).collect();
    let (mut user, _) = with_collection(&entries);
    user.sees("1. No1").fill("Title or number", "no77").sees("770. No770");
    assert!(!user.shows("1. No1"));
    user.fill("Title or number", "1500").keys("Enter").is_at("book.ron · 1500 of 2000");
    user.keys("^PageDown ^L").sees("1501. No1501");
    assert!(user.words().iter().filter(|words| words.contains(". No")).count() < 50);
}

#[test]
fn the_library_is_one_click_away() {
    let (mut user, _) = with_collection(&[grid("A", 3), grid("B", 4)]);
    assert!(!user.shows("One park"));
    user.click("Library")
        .sees("One park")
        .clicks(&["Collection", "2. B"])
        .is_at("book.ron · 2 of 2");
}

#[test]
fn a_pasted_collection_is_there_at_the_next_start() {
    let mut user = User::new();
    user.paste(&format!("(title: \"Book\", puzzles: [{}, {}])", grid("A", 3), grid("B", 4)));
    user.keys("^PageDown");
    user.restarted().is_at("Book · 2 of 2");
}

#[test]
fn a_booklet_that_lacks_a_puzzle_replaces_no_other() {
    let (mut user, _) = with_collection(&[grid("A", 3), BAD.into(), grid("C", 5)]);
    let path = user.file("book.pdf");
    let export = |user: &mut User| {
        user.keys("^P").clicks(&["The whole collection (3)", "Export…"]).path(&path);
    };
    export(user.click("OK"));
    assert!(String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("/Count 2"));
    fs::write(&path, "%PDF-whole").unwrap();
    export(&mut user);
    user.click("Replace").sees("book.pdf").click("OK");
    assert_eq!(fs::read(&path).unwrap(), b"%PDF-whole");
}

#[test]
fn a_bundled_puzzle_in_a_collection_has_its_title_in_the_users_language() {
    let bundled = crate::library::first(Kind::Skyscrapers);
    let entry = grid(&bundled.document().title, 4);
    let mut user = User::new();
    let path = user.file("book.ron");
    let other = Document::from_ron(&entry).unwrap();
    let collection = Collection::from_iter([bundled.document().clone(), other]);
    fs::write(&path, collection.to_ron().unwrap()).unwrap();
    user.keys("^O").path(&path).app().storage.settings_mut().language = Some(Language::Russian);
    let title = bundled.title(Language::Russian);
    user.settle();
    user.sees(&format!("1. {title}")).sees(&format!("2. {}", bundled.document().title));
    assert_eq!(user.keys("F3").sees(&title).tab().document(), bundled.document());
}
