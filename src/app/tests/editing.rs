use super::*;

#[test]
fn the_assistant_answers_every_edit() {
    let mut user = User::new();
    user.keys("^N").click("Size: less").click("Start empty").sees("Over 100 solutions");
    assert_ne!(user.click("Clue above column 1").keys("4").value("r3c1"), "3");
    user.click("Show the cells that the clues force")
        .sees("24 solutions")
        .sees("4 of 16 cells are forced")
        .sees_in("r2c2", "empty, not forced")
        .sees_in("r3c1", "3");
    user.click("r1c1")
        .keys("2")
        .sees("No solution")
        .sees_in("Clue above column 1", "4, breaks a rule");
    user.keys("Delete")
        .clicks(&["Tools", "Make unique"])
        .sees("One solution · ")
        .click("Fill in all clues")
        .sees("is spare");
    user.click("Strip to minimal").sees("Nothing is spare");
    let stripped = user.tab().document().puzzle.clone();
    assert_ne!(user.clicks(&["Rotate", "Mirror"]).tab().document().puzzle, stripped);
    assert_eq!(user.keys("^Z ^Z").tab().document().puzzle, stripped);
    user.keys("^Z ^Z ^Z").sees("24 solutions").keys("^!Z").sees("One solution");
}

#[test]
fn a_sum_of_two_digits_is_one_undo_step_and_resizing_keeps_what_fits() {
    let mut user = User::new();
    user.keys("F4")
        .clicks(&["Size and rules", "Sums"])
        .click("Clue above column 2")
        .keys("1 0")
        .sees_in("Clue above column 2", "10");
    user.keys("^Z").sees_in("Clue above column 2", "empty").click("Size: more").sees("r6c6");
    assert!(user.value("r4c2").starts_with("3, given"));
}

#[test]
fn undoing_a_resize_brings_the_players_work_back() {
    let mut user = User::new();
    user.keys("F3")
        .click("r2c2")
        .keys("4 F4")
        .clicks(&["Size and rules", "Size: more"])
        .keys("F3")
        .sees_in("r2c2", "empty");
    user.keys("F4 ^Z F3").sees_in("r2c2", "4");
}

#[test]
fn an_impossible_request_says_what_is_possible() {
    let mut user = User::new();
    user.keys("^N")
        .clicks(&["Parks in each line: more", "Size: less", "Size: less", "Diagonals"])
        .sees("The smallest that does is 4×4");
    assert!(user.find("Generate").accesskit_node().is_disabled());
    user.clicks(&["Diagonals", "Grade"]);
    assert!(user.find("expert").accesskit_node().is_disabled());
    assert!(!user.find("Generate").accesskit_node().is_disabled());
}

#[test]
fn blocks_are_painted_by_dragging_as_one_undo_step() {
    let mut user = User::new();
    user.paste("....\n...X")
        .keys("F4")
        .drag("r1c1", "r1c4")
        .sees_in("r1c3", "block")
        .sees("1 row vanishes")
        .sees("1 block is left")
        .sees("Gravity Bomb, unsaved");
    user.click("Rows: more")
        .sees_in("r2c3", "block")
        .sees_in("r3c4", "block")
        .keys("^Z ^Z")
        .sees_in("r1c1", "empty");
    assert!(!user.tab().is_unsaved());
    user.clicks(&["Columns: more", "Columns: more", "Rows: more", "Rows: more", "Random fill"])
        .send(Event::Copy);
    assert!(user.clipboard.matches('X').count() > 1);
}

#[test]
fn asteroids_are_added_moved_resized_turned_and_typed() {
    let mut user = User::new();
    user.paste("[5, -3]")
        .keys("F4")
        .clicks(&["Asteroid 1", "Add", "Turn round"])
        .keys("Up Up")
        .sees_in("The list", "5, -3, -3")
        .sees("What is left: [5]");
    user.drag("Asteroid 1", "Asteroid 3")
        .sees_in("The list", "-3, -3, 5")
        .click("Remove")
        .sees_in("The list", "-3, -3");
    user.fill("The list", "1 0")
        .sees("Asteroid 2 is 0")
        .fill("The list", "7, −2")
        .sees_in("Asteroid 2", "−2, flies left");
    user.click("Undo").sees_in("The list", "-3, -3");
}

#[test]
fn a_grid_is_not_turned_while_a_part_of_it_is_set_aside() {
    let mut user = User::new();
    user.paste("(puzzle: Skyscrapers(size: 4, top: [1, 0, 0, 0], right: [4, 0, 0, 0]))");
    let whole = user.tab().document().puzzle.clone();
    user.keys("F4").clicks(&["Size and rules", "Size: less", "Tools", "Rotate", "Mirror"]);
    user.sees("first bring back").clicks(&["Size and rules", "Size: more"]);
    assert_eq!(user.tab().document().puzzle, whole);
    assert_ne!(user.clicks(&["Tools", "Rotate"]).tab().document().puzzle, whole);
}

#[test]
fn an_empty_grid_starts_with_its_pens_on_show() {
    User::new().keys("F4").click("Tools").keys("^N").click("Start empty").sees("Locks");
}
