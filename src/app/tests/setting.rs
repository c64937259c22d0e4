//! Themes, and the further rules, in Edit and in Play.

use super::*;

fn editing(fields: &str) -> User {
    let mut user = User::new();
    user.paste(&format!("(puzzle: Skyscrapers({fields}))")).keys("F4");
    user
}

#[test]
fn marks_signs_and_locks_are_set_by_keys_and_by_pens() {
    let mut user = editing("size: 4");
    user.click("r2c2").keys("O").sees_in("r2c2", "may be 1 or 3, odd");
    user.keys("O").sees_in("r2c2", "may be 2 or 4, even");
    user.keys("!Right").sees_in("r2c3", "empty, taller than r2c2");
    user.keys("!Right").sees_in("r2c3", "empty, lower than r2c2");
    user.keys("L 4 O !Right").sees_in("r2c2", "may be 2 or 4, even, taller than r2c3, locked");
    user.sees("r2c2 is locked");
    user.click("Signs")
        .drag("r4c1", "r4c3")
        .sees_in("r4c2", "empty, taller than r4c1, lower than r4c3");
    user.clicks(&["Odd, even", "r1c4"]).sees_in("r1c4", "empty, odd").clicks(&["Tools", "Clear"]);
    assert_eq!([user.value("r1c4"), user.value("r2c3")], ["empty", "empty, lower than r2c2"]);
}

#[test]
fn regions_reach_the_puzzle_once_they_are_of_one_size() {
    let mut user = editing("size: 4");
    user.keys("R").click("Boxes").sees_in("r2c3", "empty, region 2");
    let boxes = user.tab().document().puzzle.clone();
    user.drag("r1c2", "r1c3").sees("region 1 has 5 and region 2 has 3");
    assert_eq!(user.tab().document().puzzle, boxes);
    user.click("r4c1").keys("1").sees("region 1 has 6").keys("^Z").sees("region 1 has 5");
    user.click("r2c2").keys("2").sees(" solutions").sees_in("r1c3", "empty, region 1");
    assert_ne!(user.tab().document().puzzle, boxes);
    assert_eq!(user.keys("^Z").sees("region 1 has 5").tab().document().puzzle, boxes);
    user.keys("^Z").sees_in("r1c3", "empty, region 2");
}

#[test]
fn pointing_tells_what_could_stand_in_an_empty_place() {
    let mut user = editing("size: 3, top: [3, 0, 0]");
    user.click("r1c2").sees("r1c2 can be 2 or 3. One solution with 2 or 3.");
    user.sees("2 solutions").sees_in("Write 1", "none").sees_in("Write 2", "✓ one");
    user.click("Clue below column 1").sees("Clue below column 1 can be 1.");
}

#[test]
fn a_draft_is_finished_at_a_grade_as_one_undo_step() {
    let mut user = editing(r#"size: 5, top: [0, 3, 0, 0, 0], symmetry: "half-turn""#);
    user.clicks(&["Locks", "All numbers", "Finish my puzzle", "Aim for", "hard"])
        .sees("Offer 2 · hard");
    user.click("Take this one")
        .sees("One solution · hard")
        .click("Tools")
        .sees("Needs “")
        .sees("The lit cells show where");
    user.sees_in("Clue above column 2", "3, locked");
    assert_ne!(user.value("Clue below column 4"), "empty");
    user.keys("^Z").sees("Over 100 solutions");
}

#[test]
fn play_points_out_a_broken_mark_and_a_broken_sign() {
    let mut user = editing(r#"size: 4, odd: ["r1c1"], less: ["r2c1<r2c2"]"#);
    user.keys("F3").click("r1c1").keys("2").sees("r1c1 has a circle");
    user.click("r2c1").keys("4").sees("r2c1 must be lower than r2c2");
}

#[test]
fn escape_closes_a_menu_before_its_dialog() {
    let mut user = User::new();
    user.keys("^N").click("Symmetry").keys("Escape").sees("Start empty").keys("Escape");
    assert!(!user.shows("Start empty"));
}

#[test]
fn a_dialogs_lists_open_in_front_of_it_every_time() {
    let mut user = User::new();
    for grade in ["medium", "hard", "easy"] {
        // A tap on a touchpad presses and releases within one frame.
        let pos = user.keys("^N").find("Grade").rect().center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let tap =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        user.harness.input_mut().events.extend(tap);
        user.settle();
        user.click(grade).sees_in("Grade", grade).click("Cancel");
    }
}

#[test]
fn stripping_keeps_the_grade_until_it_is_asked_to_go_further() {
    let mut user = User::new();
    user.paste(include_str!("../../../puzzles/skyscrapers/11-old-town.ron")).keys("F4");
    user.sees("One solution · easy")
        .clicks(&["Tools", "Strip to minimal"])
        .sees("One solution · easy");
    user.sees("Nothing more can go at this grade").click("Strip further, to any grade");
    assert!(!user.sees("Nothing is spare").shows("One solution · easy"));
}

#[test]
fn finishing_adds_only_the_numbers_that_are_typed() {
    let mut user = editing("size: 4");
    user.click("Finish my puzzle").fill("Add only", "2x").sees("“2x” is not a number");
    user.fill("Add only", "2").click("Take this one").sees("One solution");
    let puzzle = user.tab().document().puzzle.json().to_string().replace("heights\":4", "");
    assert!(!puzzle.replace("size\":4", "").contains(['1', '3', '4']), "{puzzle}");
    user.keys("^Z").click("Finish my puzzle").sees_in("Add only", "2");
}
