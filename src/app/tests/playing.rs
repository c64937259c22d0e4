use super::*;

/// Of the bundled puzzle "One park", in which r4c2 is given.
const SOLUTION: [&str; 5] = ["321P4", "14P32", "P1243", "2341P", "4P321"];

fn playing() -> User {
    let mut user = User::new();
    user.keys("F3");
    user
}

#[test]
fn a_parks_puzzle_is_won_by_keyboard_alone() {
    let mut user = playing();
    user.keys("Right");
    for row in SOLUTION {
        for (column, symbol) in row.chars().enumerate() {
            assert!(!user.shows("Solved"));
            user.keys(&format!(
                "{symbol} {}",
                if column < 4 { "Right" } else { "Down Left Left Left Left" }
            ));
        }
    }
    user.sees("The lights are on").keys("^L");
    assert!(user.value("One park").contains('✓'));
    assert!(user.tab().won_at.is_some() && !user.tab().is_unsaved());
}

#[test]
fn a_parks_puzzle_is_won_by_mouse_alone_cell_first_and_digit_first() {
    let mut user = User::new();
    user.click("Play");
    let cells = |symbol: char| {
        (1..)
            .zip(SOLUTION)
            .map(move |(row, text)| format!("r{row}c{}", text.find(symbol).unwrap() + 1))
    };
    cells('P').for_each(|cell| _ = user.click(&cell).click("Park"));
    user.more("Choose the digit first, then cells");
    for height in '1'..='4' {
        user.click(&format!("Write {height}"));
        cells(height).for_each(|cell| _ = user.click(&cell));
    }
    user.sees("Solved").click("Next puzzle");
    assert_eq!(user.tab().document().title, "Pocket park");
}

#[test]
fn any_grid_that_obeys_the_rules_wins_with_its_parks_left_empty() {
    let mut user = playing();
    user.paste("(puzzle: Skyscrapers(size: 2, heights: 1))")
        .click("r1c2")
        .keys("1")
        .click("r2c1")
        .keys("1")
        .sees("Solved")
        .click("Grid")
        .sees_in("r1c1", "a park");
}

#[test]
fn pencil_marks_go_in_by_mode_or_modifier_and_are_never_wiped() {
    let mut user = playing();
    user.click("r1c1").keys("!1 !2 M 3 4 P M").sees_in("r1c1", "may be a park, 1, 2, 3 or 4");
    user.keys("Plus").sees_in("r1c1", "may be 1, 2, 3 or 4, a building");
    user.click("r1c2").click_with("Write 4", PointerButton::Secondary).more("Fill in marks");
    user.sees_in("r1c2", "may be 4").sees_in("r2c2", "may be a park, 1, 2 or 4");
    user.click("r1c3").keys("1").sees_in("r1c1", "may be 2, 3 or 4, a building");
    user.keys("^Z")
        .sees_in("r1c1", "may be 1, 2, 3 or 4, a building")
        .sees_in("r1c3", "may be a park, 1, 2, 3 or 4");
    user.more("Strike a placed height from the marks")
        .keys("1")
        .sees_in("r1c1", "may be 1, 2, 3 or 4, a building");
}

#[test]
fn a_wrong_height_that_is_typed_over_gives_its_marks_back() {
    let mut user = playing();
    user.keys("!M").click("r1c3").keys("3").sees_in("r1c1", "may be a park, 1, 2 or 4");
    user.keys("1")
        .sees_in("r1c1", "may be a park, 2, 3 or 4")
        .keys("K")
        .sees("all is right so far");
}

#[test]
fn heights_above_nine_are_typed_as_letters_or_two_digits() {
    let mut user = playing();
    user.paste("(puzzle: Skyscrapers(size: 16))")
        .keys("Right G Right 1 2 Right 1 Right 1")
        .wait(1.2);
    user.sees_in("r1c1", "16").sees_in("r1c2", "12").sees_in("r1c3", "1, breaks a rule");
}

#[test]
fn the_grid_keeps_the_arrow_keys_and_tab_leaves_it() {
    let mut user = playing();
    user.find("Board").focus();
    assert_eq!(user.keys("Right Down Down Right").focused(), "r3c2: empty");
    assert_eq!(user.keys("^N").focused(), "New puzzle: Skyscrapers");
    assert_eq!(user.keys("Escape").focused(), "r3c2: empty");
    user.find("Board").focus();
    assert_eq!(user.keys("Up").focused(), "r2c2: empty");
    assert_ne!(user.keys("Tab").focused(), "r2c2: empty");
}

#[test]
fn a_clue_is_ticked_off_and_shows_what_it_sees() {
    let mut user = playing();
    user.click("Clue above column 1").sees_in("Clue above column 1", "2, ticked off, in use");
    user.click("r1c3").keys("2 Down 1 Down 4").find("Clue above column 3").hover();
    user.settle();
    user.sees("sees 2 so far");
    user.click("r1c1").keys("Up Space").sees_in("Clue above column 1", "2, in use");
}

#[test]
fn a_clues_card_gives_way_to_typing_to_advice_and_to_dialogs() {
    let mut user = playing();
    user.click("r1c3").keys("2").find("Clue above column 3").hover();
    user.settle();
    assert!(!user.sees("sees 1 so far").keys("Down").shows("sees 1"));
    assert!(!user.keys("Up Up").sees("sees 1 so far").keys("^N").shows("sees 1"));
    assert!(!user.keys("Escape").sees("sees 1 so far").keys("K").shows("sees 1"));
}

#[test]
fn a_broken_rule_is_named_unless_that_is_switched_off() {
    let mut user = playing();
    user.click("r1c1")
        .keys("1 Right 2 Right 3")
        .sees("The clue left of row 1 sees at least 4, needs 2.")
        .keys("Right 4")
        .sees("The clue left of row 1 sees 4, needs 2.");
    user.keys("Right 4").sees("Row 1 has 4 more than once.").sees_in("r1c5", "4, breaks a rule");
    user.more("Show broken rules").sees_in("r1c5", "4");
    assert!(!user.shows("more than once"));
}

#[test]
fn a_check_goes_back_to_just_before_the_first_mistake() {
    let mut user = playing();
    user.click("r1c1").keys("3").click("Check").sees("all is right so far");
    user.keys("Right 1 Down 4 K").sees("no solution fits");
    assert!(!user.shows("Go back") && !user.keys("K").shows("Go back"));
    user.keys("K").click("Go back 2 moves, to before the mistake");
    user.sees_in("r1c1", "3").sees_in("r1c2", "empty").keys("^Y").sees_in("r1c2", "1");
    user.keys("H").sees("no solution fits");
}

#[test]
fn a_hint_comes_in_three_stages_from_the_players_own_position() {
    let mut user = playing();
    for cell in ["r1c5", "r2c2", "r3c4", "r4c3"] {
        user.click(cell).keys("4");
    }
    user.click("Hint").sees("There is something to find in row 5");
    assert!(!user.shows("So r5c1 is 4."));
    user.click("Which technique?")
        .sees("Last place for a height")
        .click("Show the step")
        .sees("So r5c1 is 4.");
    user.click("Close").sees_in("r5c1", "empty").keys("H H H").click("Apply").sees_in("r5c1", "4");
}

#[test]
fn checkpoints_restart_and_the_timer() {
    let mut user = playing();
    user.click("r1c1")
        .keys("3")
        .more("Start a trial")
        .keys("Right 1")
        .more("Checkpoints")
        .click("Return to checkpoint 1");
    user.sees_in("r1c1", "3").sees_in("r1c2", "empty").wait(2.0);
    user.sees("Time 0:02").click("Pause").wait(2.0);
    assert!(!user.shows("r1c1"));
    user.click("Go on").sees("Time 0:02").more("Timer");
    assert!(!user.shows("Time 0"));
    user.more("Restart").sees_in("r1c1", "empty").click("Undo").sees_in("r1c1", "3");
}

#[test]
fn watching_and_the_city_leave_the_players_work_and_the_puzzle_alone() {
    let mut user = playing();
    let puzzle = user.tab().document().puzzle.clone();
    user.click("r1c1")
        .keys("2 F5 End")
        .sees_in("r1c1", "3")
        .click("City view")
        .click("Look from the left");
    user.click("Play").keys("1");
    assert!(!user.shows("r1c1"));
    user.keys("V")
        .sees_in("r1c1", "2")
        .sees_in("r1c2", "empty")
        .click("r4c2")
        .keys("1")
        .sees_in("r4c2", "3, given");
    assert_eq!(user.tab().document().puzzle, puzzle);
}

#[test]
fn work_on_a_bundled_puzzle_is_there_at_the_next_start() {
    let mut user = playing();
    user.click("r1c1").keys("3 Right 2").wait(5.5);
    let mut user = user.restarted();
    user.keys("^L")
        .sees("2 of 24 built")
        .click("Go on")
        .sees("Time 0:05")
        .sees_in("r1c2", "2")
        .keys("^Z")
        .sees_in("r1c2", "empty");
}

#[test]
fn a_mark_goes_into_every_selected_cell_and_single_marks_are_entered() {
    let mut user = playing();
    user.drag("r1c1", "r1c3").keys("!Down 2").sees_in("r1c2", "may be 2, selected");
    user.sees_in("r2c3", "may be 2, selected").sees_in("r2c2", "empty").keys("2");
    user.sees_in("r1c1", "empty, selected").click("r1c1").keys("!3 Right !2 !3 O");
    user.sees_in("r1c1", "3")
        .sees_in("r1c2", "may be 2")
        .more("Enter all single marks")
        .sees_in("r1c2", "2");
}

#[test]
fn spots_are_no_mistake_and_are_kept() {
    let mut user = playing();
    user.drag("r1c1", "r1c2")
        .keys("Q 4 K")
        .sees("all is right so far")
        .keys("H")
        .sees("Where to look");
    let mut user = user.restarted();
    user.sees_in("r1c1", "empty, a spot for 4").click("r1c5").keys("4").sees_in("r1c1", "empty");
}

#[test]
fn a_click_that_slips_selects_its_cell_and_a_board_that_fits_stays() {
    let mut user = playing();
    let cell = user.find("r2c2").rect();
    let edge = cell.right_center() - vec2(1.0, 0.0);
    user.harness.hover_at(edge);
    user.harness.drag_at(edge);
    user.harness.hover_at(edge + vec2(9.0, 0.0));
    user.harness.drop_at(edge + vec2(9.0, 0.0));
    user.settle();
    user.keys("4").sees_in("r2c2", "4").keys("F2").drag("r1c1", "r3c3").keys("F3");
    assert_eq!(user.find("r2c2").rect(), cell);
}

#[test]
fn a_trial_looks_supposed_and_is_dropped_or_kept_at_once() {
    let mut user = playing();
    user.click("r1c1").keys("3 T Right 2 Right 1").sees("2 on trial");
    user.sees_in("r1c1", "3").sees_in("r1c2", "2, on trial");
    let mut user = user.restarted();
    user.sees_in("r1c3", "1, on trial")
        .click("Drop the trial")
        .sees_in("r1c2", "empty")
        .sees_in("r1c1", "3");
    user.keys("^Z").sees_in("r1c3", "1, on trial");
    assert!(!user.keys("^Y").shows("on trial"));
    user.keys("^Z").click("r1c5").keys("4 Y").sees_in("r1c5", "4").sees_in("r1c3", "1");
    assert!(!user.shows("on trial") && user.tab().document().progress.checkpoints.is_empty());
}

#[test]
fn a_colour_claims_nothing_and_outlasts_what_is_written_in_its_cell() {
    let mut user = playing();
    user.drag("r1c1", "r1c2")
        .clicks(&["Colour", "Teal", "Digit", "r1c1"])
        .keys("X X 3 Delete !M K");
    user.sees("all is right so far")
        .keys("Escape")
        .click("r1c1")
        .keys("3")
        .sees_in("r1c1", "3, pink");
    assert!(user.restarted().value("r1c2").ends_with(", teal"));
}

#[test]
fn the_right_button_chooses_a_cell_for_marks_and_the_left_for_an_entry() {
    let mut user = playing();
    user.click_with("r1c1", PointerButton::Secondary)
        .keys("2")
        .click_with("Write 3", PointerButton::Secondary)
        .sees_in("r1c1", "may be 2 or 3");
    user.click("r1c2").keys("2").sees_in("r1c2", "2").sees_in("r1c1", "may be 3");
}

#[test]
fn the_pad_counts_what_is_left_and_has_the_keys_for_parks_only_with_parks() {
    let mut user = playing();
    user.sees_in("Write 3", "4 left")
        .sees_in("Park", "5 left")
        .click("r1c1")
        .keys("3")
        .sees_in("Write 3", "3 left");
    user.paste("(puzzle: Skyscrapers(size: 2))")
        .click("r1c1")
        .keys("1 Right Down 1")
        .sees_in("Write 1", "✓ done");
    assert!(!user.shows("Park") && !user.shows("Surely a building"));
}

#[test]
fn a_digit_that_is_taken_up_with_no_cell_chosen_is_put_down_again() {
    let mut user = playing();
    user.clicks(&["Write 3", "r1c1"])
        .sees_in("r1c1", "3")
        .keys("Escape")
        .click("r2c2")
        .sees_in("r2c2", "empty");
    user.keys("Escape")
        .clicks(&["Write 1", "r1c3", "Write 1", "r2c2", "Write 4"])
        .sees_in("r2c2", "4");
}

#[test]
fn the_controls_never_move() {
    for size in [vec2(1280.0, 800.0), vec2(720.0, 800.0), vec2(683.0, 467.0)] {
        let mut user = playing();
        user.harness.set_size(size);
        user.settle();
        let places = |user: &User| {
            ["Digit", "Erase", "Undo", "Redo", "Hint", "Check", "Pause", "More"]
                .map(|it| user.find(it).rect())
        };
        let first = places(&user);
        for keys in ["Right 4 Right 4", "T", "^Z ^Z", "H", "H H", "Escape 1 K K K", "Escape L Down"]
        {
            assert_eq!(places(user.keys(keys)), first, "{keys} in {size}");
        }
    }
}

#[test]
fn the_board_spans_three_quarters_of_the_window() {
    let mut user = playing();
    let [top, bottom] =
        ["Clue above column 1", "Clue below column 2"].map(|it| user.find(it).rect());
    assert!(bottom.bottom() - top.top() >= 600.0, "{top} {bottom}");
    user.harness.set_size(vec2(1920.0, 1080.0));
    user.settle();
    assert!(
        user.find("Clue below column 2").rect().bottom()
            - user.find("Clue above column 1").rect().top()
            >= 810.0
    );
}

#[test]
fn broken_rules_that_are_not_named_are_counted() {
    let mut user = playing();
    user.click("r1c1").keys("4 Right 4 Right 4 Right 4").sees("And 2 more rules are broken");
}

#[test]
fn a_hint_names_the_marks_that_a_filled_cell_already_rules_out() {
    let mut user = User::new();
    let file = "pzprv3/skyscrapers/2/2/. . . ./. q1 .[1,2,,] ./. .[1,2,,] .[1,2,,] ./. . . .";
    assert!(!user.paste(file).keys("F3 H").shows("can go"));
    user.keys("H").sees("your mark 1 can go");
}
