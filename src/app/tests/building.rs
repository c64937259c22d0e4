//! Building a collection, printing it and presenting it.

use std::fs;

use super::*;
use crate::document::Collection;

const DRAFT: &str = include_str!("../../../tests/fixtures/collection-v2.ron");
const SECTIONS: &str = include_str!("../../../tests/fixtures/sections-v3.ron");

fn with_draft() -> User {
    with_left(DRAFT)
}

/// With the builder open on the collection that an earlier run has left.
fn with_left(draft: &str) -> User {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let path = StoragePaths::within(home.path()).collection_draft();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, draft).unwrap();
    let mut user = User::in_home(home);
    user.keys("^B");
    user
}

impl User {
    fn saved_collection(&mut self) -> Collection {
        let path = self.file("saved.ron");
        _ = fs::remove_file(&path);
        self.click("Save…").path(&path);
        Collection::from_ron(&fs::read_to_string(path).unwrap()).unwrap()
    }

    fn saved_titles(&mut self) -> Vec<String> {
        self.saved_collection().documents().map(|document| document.title.clone()).collect()
    }

    /// The saved titles in one line, with each section's heading in brackets.
    fn saved_outline(&mut self) -> String {
        let entry = |it: &Document| format!("[{}] {}", it.section, it.title).replace("[] ", "");
        Vec::from_iter(self.saved_collection().documents().map(entry)).join(", ")
    }
}

#[test]
fn puzzles_come_from_the_tab_from_files_and_in_a_batch_and_are_kept() {
    let mut user = User::new();
    let file = user.file("own.ron");
    fs::write(&file, r#"(title: "Own", puzzle: Skyscrapers(size: 3, top: [3, 0, 0]))"#).unwrap();
    user.keys("^!B").sees("Added to the collection as no. 1").keys("^B");
    user.clicks(&["Add new puzzles…", "Add"]).sees("All 5 are valid");
    user.click("Add the open puzzle").sees("Repeats no. 1");
    user.click("Add files…").path(&file).sees("Several solutions").sees("Look at no. 6, 7");
    let mut user = user.restarted();
    assert_eq!(user.keys("^B").saved_titles(), ["One park", "", "", "", "", "One park", "Own"]);
    user.keys("Escape ^!B").sees("as no. 8, though it repeats no. 1");
}

#[test]
fn keys_reorder_and_remove_and_every_change_is_undone() {
    let mut user = with_draft();
    let [a, b, c] = <[String; 3]>::try_from(user.saved_titles()).unwrap();
    user.keys("End").press(Modifiers::ALT, Key::ArrowUp).keys("Home Delete");
    user.fill("Title of the puzzle", "Renamed");
    assert_eq!(user.saved_titles(), ["Renamed", &b]);
    assert_eq!(user.click("Undo").saved_titles(), [&*c, &b]);
    assert_eq!(user.click("Start afresh").keys("^Z ^Z ^Z").saved_titles(), [&*a, &b, &c]);
    assert_eq!(user.keys("^Y").saved_titles(), [a, c, b]);
}

#[test]
fn the_pages_are_shown_before_they_are_saved_under_a_fitting_name() {
    let mut user = with_draft();
    user.click("Print…").sees("Page 1 of 4").keys("PageDown").sees("Page 2 of 4");
    assert!(user.click("Export…").value("Path").ends_with("One of each, booklet.pdf"));
    let path = user.file("out.pdf");
    user.keys("Escape").sees("Page 2 of 4").click("Export…").path(&path);
    assert!(fs::read(path).unwrap().starts_with(b"%PDF"));
    user.clicks(&["Print…", "With a page of first hints"]).keys("Escape").sees("Add files…");
    user.keys("^P").sees("Page 1 of 5");
}

#[test]
fn a_lesson_goes_on_from_one_run_to_the_next_puzzle() {
    let mut user = with_draft();
    user.click("Present");
    assert!(user.app().window.is_presenting() && user.app().window.title().contains("1 of 3"));
    user.keys("End PageDown").sees("Rubble");
    assert!(user.app().window.is_presenting() && user.app().window.title().contains("2 of 3"));
    assert!(user.click("Step back").app().window.title().contains("1 of 3"));
    assert!(user.keys("End").click("Step forward").app().window.title().contains("2 of 3"));
    user.keys("Escape ^B")
        .clicks(&["Start afresh", "Add its collection (3)"])
        .sees("All 3 are valid");
}

#[test]
fn a_lesson_is_not_hidden_by_an_open_editor() {
    let mut user = with_draft();
    user.keys("Escape ^2 ^E ^1 ^B").click("Present").keys("End PageDown").sees("Rubble");
    user.keys("Escape ^3 ^E ^2 F11 End PageDown").sees("Head on");
}

#[test]
fn a_lesson_asks_before_it_begins_and_gives_each_tab_its_file_back() {
    let mut user = with_draft();
    let path = user.file("mine.ron");
    fs::write(&path, "(puzzle: Asteroids(asteroids: [4, -2]))").unwrap();
    user.keys("Escape ^O").path(&path).keys("F4 A ^1 ^B").click("Present").click("Cancel");
    assert!(!user.app().window.is_presenting() && user.tab().is_unsaved());
    user.keys("^B").click("Present").click("Save");
    assert!(user.app().window.is_presenting());
    user.keys("End PageDown End PageDown").sees("Head on").keys("PageUp Escape ^3");
    assert_eq!((user.tab().origin().path(), user.tab().document()), (Some(&*path), &stored(&path)));

    user.keys("F4 A ^2 F11").click("Don’t save").keys("End PageDown").sees("Head on");
    assert!(user.app().window.is_presenting());
    assert_eq!(user.keys("PageUp Escape ^3").tab().document(), &stored(&path));

    // Elsewhere the question about running a program unprotected comes first.
    #[cfg(target_os = "linux")]
    user.keys("F4 A ^2 ^E F11").sees("Save your changes?");
}

#[test]
fn two_running_copies_keep_and_show_each_others_puzzles() {
    let mut first = User::new();
    let mut second = User::in_home(Rc::clone(&first.home));
    first.keys("^!B").app().storage.flush();
    (0..5).for_each(|_| _ = second.keys("^PageDown ^!B"));
    drop(second);
    first.keys("^2 ^!B").sees("as no. 7").keys("^B ^Z ^Z");
    assert_eq!(first.saved_titles().len(), 5);
    assert_eq!(first.keys("^Y ^Y").saved_titles().len(), 7);
    assert_eq!(first.restarted().keys("^B").saved_titles().len(), 7);
}

#[test]
fn quitting_asks_while_the_collection_cannot_be_written() {
    let mut user = User::new();
    let path = user.file("collection.ron");
    fs::write(&path, DRAFT).unwrap();
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    user.keys("^!B ^Q").sees("you lose your changes to the collection");
    fs::set_permissions(&path, writable).unwrap();
    assert!(user.click("Try again").app().files.may_close());
    assert_eq!(user.restarted().keys("^B").saved_titles().len(), 4);
}

#[test]
fn headings_stay_with_their_sections_as_puzzles_are_sorted_moved_and_removed() {
    let mut user = with_left(SECTIONS);
    let sorted = "[Falling] Corner, Rubble, [Flying] Head on, Convoy";
    assert_eq!(user.click("Sort by grade").saved_outline(), sorted);
    user.keys("End").click("Up");
    assert_eq!(user.saved_outline(), "[Falling] Corner, Rubble, [Flying] Convoy, Head on");
    assert_eq!(
        user.click("Up").saved_outline(),
        "[Falling] Corner, Convoy, Rubble, [Flying] Head on"
    );
    assert_eq!(
        user.keys("Home Delete").saved_outline(),
        "[Falling] Convoy, Rubble, [Flying] Head on"
    );
    assert_eq!(user.keys("^Z ^Z ^Z").saved_outline(), sorted);
    user.keys("End").fill("Begins a section", "Last");
    assert!(user.restarted().keys("^B").saved_outline().ends_with("Head on, [Last] Convoy"));
}

#[test]
fn an_introduction_is_kept_before_there_is_a_puzzle_and_undo_leaves_another_copys() {
    let mut user = User::new();
    user.keys("^B").click("Editor and introduction…").fill("Introduction", "Hello");
    let mut first = user.restarted();
    first.keys("^!B").app().storage.flush();
    let mut second = User::in_home(Rc::clone(&first.home));
    second.keys("^B").click("Editor and introduction…").fill("Editor", "Eve");
    drop(second);
    let saved = first.keys("^!B ^B ^Z ^Z ^Y").saved_collection();
    assert_eq!((&*saved.editor, &*saved.introduction), ("Eve", "Hello"));
}

#[test]
fn a_collections_texts_and_methods_survive_play_a_crash_and_a_save() {
    let mut user = User::new();
    let path = user.file("issue.ron");
    fs::write(&path, SECTIONS).unwrap();
    user.keys("^O").path(&path).sees("Flying · 4 asteroids").click("Introduction").sees("Welcome.");
    user.keys("F4").click("Title and author").fill("Author", "Dee");
    let mut user = user.restarted();
    user.click("Restore").keys("^S");
    let expected = SECTIONS.replace('\r', "").replacen("Ann", "Dee", 1);
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn a_lesson_states_each_problem_first_and_keeps_the_method_that_it_was_added_with() {
    let mut user = User::new();
    user.keys("^2 F5")
        .click("Counting")
        .keys("^!B ^PageDown")
        .click("Simulation")
        .keys("^!B ^3 F5");
    user.keys("^!B ^B").clicks(&["Method in a lesson", "Flight"]);
    let mut user = user.restarted();
    user.keys("^B").click("Present").sees("When the bomb goes off").sees("Method: Counting");
    assert!(!user.keys("PageDown").shows("When the bomb goes off"));
    user.keys("End PageDown").sees("Method: Simulation");
    user.keys("End PageDown").sees("Which survive?").sees("Method: Flight");
}

#[test]
fn a_puzzle_that_is_fixed_in_a_tab_can_be_taken_back_into_the_collection() {
    let mut user = with_left(
        "(puzzles: [(puzzle: Skyscrapers(size: 1)), (section: \"Two\", puzzle: Skyscrapers(size: 2))])",
    );
    user.sees("Look at no. 2").keys("Down").click("Open a copy").sees("2 of 2").keys("^B");
    assert!(!user.shows("Take the changes"));
    let path = user.file("copy.ron");
    user.keys("Escape F4").click("r1c1").keys("1 ^S").path(&path);
    user.keys("^B").click("Take the changes from the tab").sees("All 2 are valid");
    assert!(!user.shows("Take the changes"));
    let saved = user.saved_collection();
    let second = saved.documents().nth(1).unwrap();
    assert_eq!((&*second.section, &second.puzzle), ("Two", &user.tab().document().puzzle));
}

#[test]
fn another_game_of_the_same_name_is_not_taken_for_a_change() {
    let mut user = User::new();
    assert!(!user.keys("N ^!B N ^B").shows("Take the changes"));
    assert!(!user.keys("Escape ^!B ^B Up").shows("Take the changes"));
}
