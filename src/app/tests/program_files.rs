//! The ways by which a program comes into the editor, and how it goes back to its file.

use std::fs;

use encoding_rs::WINDOWS_1251;

use super::workbench::{ONE_CHECK, TEXT};
use super::*;

#[test]
fn a_file_keeps_its_encoding_and_is_left_alone_if_the_text_does_not_fit() {
    let mut user = User::new();
    let (path, text) = (user.file("mine.py"), "# -*- coding: cp1251 -*-\nстек = []\n");
    fs::write(&path, WINDOWS_1251.encode(text).0).unwrap();
    assert_eq!(user.keys("^3 ^O").path(&path).program(), text);
    let text = format!("{text}ёж = стек\n");
    user.fill(TEXT, &text).keys("^S").sees("Saved “mine.py”");
    user.fill(TEXT, &format!("{text}# é")).keys("^S");
    user.sees("windows-1251, has no “é”").sees("line 4");
    assert_eq!(fs::read(&path).unwrap(), *WINDOWS_1251.encode(&text).0);
}

#[test]
fn a_program_that_is_opened_dropped_or_pasted_goes_to_the_editor() {
    let mut user = User::new();
    let path = user.file("Сидоров").join("main.py");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "print(input())").unwrap();
    user.keys("^O").path(&path).sees("This is a program").click("OK");
    user.keys("^3 ^O").path(&path).sees("Programs: Сидоров/main.py");
    assert_eq!(user.click("Back to the puzzle").paste(ONE_CHECK).program(), ONE_CHECK);
    assert_eq!(user.keys("^O").path(&path).program(), "print(input())");
    let ctx = user.keys("^2").harness.ctx.clone();
    user.app().take_dropped(&ctx, vec![path]);
    user.settle();
    assert_eq!(user.program(), "print(input())");
}

#[test]
fn a_statement_or_a_test_that_is_pasted_is_still_a_puzzle() {
    let mut user = User::new();
    user.keys("^2")
        .paste("Method signature: String[] aftermath(String[] board)\n{\"..X\", \"X.X\"}");
    assert!(!user.sees("2×3").shows("Programs:"));
    user.keys("^3").paste("def test_one():\n    asteroids = [5, 10, -5]\n");
    assert!(!user.sees("3 asteroids").shows("Programs:"));
}

#[test]
fn of_several_dropped_programs_the_others_are_not_left_out_in_silence() {
    let mut user = User::new();
    let paths = ["a.py", "b.py"].map(|name| user.file(name));
    paths.iter().for_each(|path| fs::write(path, "print(input())").unwrap());
    let ctx = user.keys("^3").harness.ctx.clone();
    user.app().take_dropped(&ctx, paths.into());
    user.settle();
    user.sees("Only the first program").click("OK").sees("a.py");
}

#[test]
fn a_solution_that_is_pasted_among_the_grids_is_not_taken_for_a_board() {
    let solution = "def aftermath(board):\n    for row in board:\n        n = row.count('X')\n";
    User::new().paste(solution).sees("This is a program");
}

#[test]
fn save_beside_a_program_saves_the_puzzles_file_too() {
    let mut user = User::new();
    let [puzzle, program] = ["row.ron", "a.py"].map(|name| user.file(name));
    fs::write(&puzzle, "(puzzle: Asteroids(asteroids: [1]))").unwrap();
    fs::write(&program, "print(input())").unwrap();
    user.keys("^O").path(&puzzle).keys("F4").fill("The list", "4, -2").keys("Enter F2 ^O");
    user.path(&program).send(Event::Text(" # new".into())).keys("^S");
    let [puzzle, program] = [puzzle, program].map(|path| fs::read_to_string(path).unwrap());
    assert!(puzzle.contains("[4, -2]") && program.contains("# new"), "{puzzle} {program}");
}
