use super::*;

#[test]
fn a_wrong_board_is_told_in_stages_and_the_right_one_wins() {
    let mut user = User::new();
    user.paste("..X\nX.X\n.X.")
        .click("Play")
        .drag("r3c1", "r3c3")
        .sees_in("r3c2", "block, painted");
    user.click("Hint").sees("Column 1 holds 1 block.").click("Check").sees("2 columns are wrong");
    assert!(!user.shows("column 1") && !user.shows("Show me"));
    assert!(!user.click("Check").sees("The first is column 1").shows("ends empty"));
    user.click("Show me").wait(8.0);
    user.sees("You painted a block in row 3, column 1").sees("Step 3 of");
    user.keys("C").sees("You painted a block in row 2, column 0").sees_in("r0c2", "block");
    user.click("Play")
        .keys("^Z")
        .sees_in("r3c2", "block")
        .keys("Right Right Right Space K")
        .sees("✓ Solved");
}

#[test]
fn a_wrong_survivor_stops_the_run_where_it_explodes_and_the_right_ones_win() {
    let mut user = User::new();
    user.paste("[5, 10, -5, -15]")
        .click("Play")
        .click("Asteroid 2")
        .sees_in("Asteroid 2", "10, flies right, picked");
    user.click("Hint").sees("The stack is empty").click("Check").sees("Wrong about 2 asteroids");
    assert!(!user.shows("number 2") && !user.shows("Show me"));
    user.keys("Space Space K");
    assert!(!user.shows("number 2"), "a changed guess starts from the first stage");
    user.keys("K").sees("Look again at number 2").click("Show me").wait(8.0);
    user.sees("You picked 10, number 2 in the row, but it explodes.").sees("Step 4 of");
    user.click("Play").keys("Space End Space K").sees("✓ Solved");
    assert!(!user.keys("F4 Space F3").shows("✓ Solved"));
    user.keys("F4 ^Z F3").sees("✓ Solved");
}

#[test]
fn the_drill_asks_for_each_action() {
    let mut user = User::new();
    user.paste("[3, 8, -8, -2, -5]")
        .clicks(&["Play", "Drill", "Push"])
        .sees("8 is in hand, and 3 is on top");
    user.click("Pop").sees("Not “Pop”").clicks(&["Push", "Both explode", "Drop"]).keys("2 1");
    user.sees("6 of 6 steps · 1 mistake").sees("✓ Solved");
}

#[test]
fn the_counting_drill_asks_for_each_number_and_its_score_is_kept() {
    let mut user = User::new();
    user.paste("..X\nX.X\n.X.")
        .clicks(&["Play", "Drill"])
        .sees("How many blocks does column 1 hold?");
    user.keys("2 Enter").sees("Not 2.").clicks(&["1", "Answer"]).sees("Column 1 holds 1 block.");
    user.keys("1 Enter 7 Backspace 2 Enter").sees("How many rows will vanish?");
    user.keys("H").sees("just 1 row vanishes").keys("1 Enter 3 Enter 0 Enter ^Z");
    user.sees("5 of 8 steps · 1 mistake").keys("0 Enter 0 Enter 1 Enter").sees("✓ Solved");
    let document = user.tab().document();
    assert_eq!(
        Document::from_ron(&document.to_ron()).unwrap().progress.sheet,
        document.progress.sheet
    );
}

#[test]
fn the_controls_of_play_stay_where_they_are() {
    let puzzles = ["..X\nX.X\n.X.", "[5, 10, -5, -15]"];
    for (width, puzzle) in
        [1280.0, 720.0].into_iter().flat_map(|width| puzzles.map(|it| (width, it)))
    {
        let mut user = User::new();
        user.harness.set_size(vec2(width, 800.0));
        user.paste(puzzle).keys("F3");
        let places =
            |user: &User| ["Drill", "Undo", "Hint", "Check"].map(|it| user.find(it).rect());
        let before = places(&user);
        for label in ["Hint", "Check", "Check", "Close", "Drill"] {
            assert_eq!(places(user.click(label)), before, "after {label}");
        }
    }
}

#[test]
fn an_answer_pasted_in_play_is_checked_and_leaves_the_puzzle() {
    let mut user = User::new();
    let puzzle = user.paste("[1, 1, -2, 4]").tab().document().puzzle.clone();
    user.keys("F3").paste("Output: [1, −2, 4]").click("Check the answer").wait(8.0);
    user.sees("keeps 1, number 1 in the row, but it explodes in step 4").sees("Step 4 of");
    user.sees("[-2, 4]").sees("[1, -2, 4]").sees("after a pop");
    user.keys("F3").paste("-2 4").keys("Enter").sees("✓ Solved");
    assert_eq!(user.tab().document().puzzle, puzzle);
    user.keys("^2").paste("X\nX").keys("F3").paste("{\".\", \"X\"}").keys("Enter").wait(8.0);
    user.sees("the board without step 4").sees("Step 4 of");
    user.keys("F3").paste(".\nX").click("Open as a puzzle").sees_in("r1c1", "empty");
}

#[test]
fn a_seed_gives_the_same_new_puzzle_in_each_tab() {
    let mut user = User::new();
    for tab in ["^1", "^2", "^3"] {
        let made = ["7", "8", "7"].map(|seed| {
            user.keys(tab)
                .keys("^N")
                .fill("Seed", seed)
                .click("Generate")
                .sees("Hint")
                .tab()
                .document()
                .puzzle
                .clone()
        });
        assert!(made[0] == made[2] && made[0] != made[1]);
    }
}
