use super::*;

#[test]
fn a_grid_is_solved_stepped_through_and_its_answer_copied() {
    let mut user = User::new();
    user.click("Solve").keys("Space Home").sees("One solution").sees("easy · 14 steps");
    user.keys("Right Right")
        .sees("The same goes for 2 more clues.")
        .sees("So r3c5, r4c5 and r5c2 cannot be 4.");
    user.click("All steps").click("3. Room before the tallest").sees("r2c4 and r2c5 cannot be 4.");
    user.click("Step back").click("Unfold").sees("So r3c5 cannot be 4.").click("Fold");
    user.keys("End")
        .sees("every clue is met")
        .sees_in("r1c4", "a park")
        .sees_in("r4c2", "3, given");
    user.click("Copy answer");
    assert_eq!(user.clipboard, "3 2 1 P 4\n1 4 P 3 2\nP 1 2 4 3\n2 3 4 1 P\n4 P 3 2 1");
}

#[test]
fn each_tab_keeps_its_own_playback_and_has_both_methods() {
    let mut user = User::new();
    user.click("Gravity Bomb")
        .paste("{\"..X\", \"X.X\", \".X.\"}")
        .keys("F5 End")
        .sees("1 row vanishes");
    user.click("Counting").keys("Home Right").sees("Column 1 holds 1 block.").keys("^!A");
    assert_eq!(user.clipboard, "{\"...\", \"...\", \"..X\"}");
    user.paste("[5, 10, -5, -15]").keys("F5 Home Right Right Right").sees("−5 explodes: drop it.");
    user.click("Flight").keys("Home Right").sees("10 destroys −5").keys("End ^!A");
    assert_eq!(user.clipboard, "[-15]");
    user.keys("^2").sees("Column 1 holds 1 block.");
}

#[test]
fn playing_moves_on_at_the_chosen_speed_and_waits_at_each_key_step() {
    let mut user = User::new();
    user.keys("F5 Up Up Up Up Up").sees("Speed: 100×");
    for key in user.tab().replay.as_ref().unwrap().trace().outline().keys {
        user.wait(3.0);
        user.sees(&format!("Step {} of", key + 1)).sees("key step").keys("Space");
    }
    user.wait(3.0);
    user.sees("every clue is met").sees("The puzzle hinges on");
}

#[test]
fn the_example_of_the_nine_moves_opens_with_them_and_does_not_pass_them_on() {
    let mut user = User::new();
    user.paste(include_str!("../../../puzzles/skyscrapers/03-nine-moves.ron")).keys("F2 F5 End");
    user.sees("easy · 9 steps").sees("Move 9 · Find the parks");
    user.click("All techniques").keys("End").sees("every clue is met");
    assert!(!user.shows("Move 9"));
    user.click("Nine moves")
        .paste(include_str!("../../../puzzles/skyscrapers/49-blind-corner.ron"));
    assert_eq!(user.tab().method(), 0);
}

#[test]
fn a_step_shows_the_candidates_that_it_needs_and_a_key_shows_them_all() {
    let mut user = User::new();
    let listing = |user: &User| user.harness.query_all_by_label_contains("may be").count();
    user.keys("F5 Home Right");
    assert_eq!(listing(&user), 0);
    assert!(listing(user.keys("M")) > 10);
    assert_eq!(listing(user.keys("M")), 0);
}

#[test]
fn reminders_stop_once_they_have_been_seen_a_few_times() {
    let mut user = User::new();
    let reminded = (3..=10).map(|size| {
        user.paste(&format!("(puzzle: Skyscrapers(size: {size}))"))
            .keys("F2 F5")
            .shows("A name like r2c3")
    });
    assert!(reminded.eq([true, true, true, true, true, false, false, false]));
}

#[test]
fn drafts_are_explained_as_far_as_they_go() {
    let mut user = User::new();
    user.paste("(puzzle: Skyscrapers(size: 3, top: [3, 0, 0]))")
        .keys("F5 End")
        .sees("Several solutions")
        .sees("6 cells stay open");
    user.paste("(puzzle: Skyscrapers(size: 5, top: [7, 0, 0, 0, 0]))")
        .keys("F5")
        .sees("No line can meet the clue above column 1");
    user.sees_in("Clue above column 1", "7, breaks a rule");
}

#[test]
fn a_what_if_unfolds_into_its_proof() {
    let mut user = User::new();
    user.paste(include_str!("../../../puzzles/skyscrapers/49-blind-corner.ron")).keys("F5 Home");
    user.at_key_step().sees("What if");
    user.click("Unfold")
        .sees("Under an assumption")
        .sees("The assumption")
        .keys("End")
        .sees("the assumption is false");
    user.click("Fold").sees("One solution");
}

#[test]
fn every_rule_has_a_live_page() {
    let mut user = User::new();
    user.keys("F1");
    for rule in crate::puzzles::skyscrapers::Rule::all() {
        user.find(&rule.title().to_string()).click_accesskit();
        user.settle();
        user.click("Make the step").sees("Take it back");
    }
    user.find("Keyboard shortcuts").click_accesskit();
    user.settle();
    user.sees("pencil mark").sees("Ctrl+Shift+S");
}

#[test]
fn a_pop_is_listed_by_what_it_pops_and_the_method_outlasts_its_puzzle() {
    let mut user = User::new();
    user.paste("[5, 10, -15]").keys("F2 F5 End");
    let trace = user.tab().replay.as_ref().unwrap().trace();
    let places = Vec::from_iter((0..trace.len()).map(|step| trace.heading(step).place));
    assert_eq!(places, ["5 →", "10 →", "10 → ← −15", "5 → ← −15", "← −15"]);
    assert_eq!(user.click("Flight").paste("[1, -2]").tab().method(), 1);
    user.keys("F3").clicks(&["Drill", "Drop"]).sees("The stack is empty. Is there");
}
