//! A text is refused if its reading would leave out clues or givens.

use gridfall::{ProblemKind, Reading};

use super::{assert_read, grid};

const NAMED: &str = "top: 2 0 2 0\nbottom: 1 0 0 0\nleft: 0 3 2 0\nright: 0 2 2 3";
const BARE: &str = "2 0 2 0\n1 0 0 0\n0 3 2 0\n0 2 2 3";
const CLOCKWISE: &str = "[2,0,2,0, 0,2,2,3, 0,0,0,1, 0,2,3,0]";
const FRAMED: &str = "  2 . 2 .\n. . . . . .\n3 . . . . 2\n2 . . . . 2\n. . . . . 3\n  1 . . .";
const FIELDS: &str = "top: [2,0,2,0], bottom: [1,0,0,0], left: [0,3,2,0], right: [0,2,2,3]";

#[track_caller]
fn assert_refused(text: &str, lines: std::ops::RangeInclusive<usize>) {
    let problem = Reading::all(text.as_bytes(), None).expect_err(text);
    assert_eq!(problem.kind(), ProblemKind::NumbersLeftOut, "{text}\n{problem}");
    assert!(lines.contains(&problem.place().unwrap().0), "{text}\n{problem}");
}

#[test]
fn givens_in_an_unknown_syntax_refuse_the_text() {
    for givens in [
        "r2c1 = 2",
        "A2: 2",
        "Row 2, column 1 is 2",
        "В строке 2, столбце 1 стоит 2",
        "There is a 2 at (2, 1).",
        "g[1][0] = 2;",
        "known = {(1, 0): 4}",
        "given(2, 1, 2).",
        "extra:\n  - row: 2\n    col: 1\n    value: 2",
        "hints:\n....\n2...\n....\n....",
        "p = [\"0000\", \"2000\", \"0000\", \"0000\"]",
        "x x x x\n2 x x x\nx x x x\nx x x x",
        "p = \"..../2.../..../....\"",
        "G = [0 0 0 0; 2 0 0 0; 0 0 0 0; 0 0 0 0];",
        "m = [[0,0,0,0], [2,0,0,0], [0,0,0,0], [0,0,0,0]]",
    ] {
        let length = givens.lines().count();
        assert_refused(&format!("{NAMED}\n{givens}"), 5..=4 + length);
        assert_refused(&format!("{givens}\n{NAMED}"), 1..=length);
    }
    assert_refused(&format!("{FRAMED}\nand r2c1 = 2"), 7..=7);
    assert_refused(&format!("r2c1 = 4\n{CLOCKWISE}"), 1..=1);
    assert_refused(&format!("4\n....\n2...\n....\n....\n{CLOCKWISE}"), 3..=3);
    assert_refused(&format!("{CLOCKWISE}\n(2, 1, 2)"), 2..=2);
    assert_refused(&format!("{CLOCKWISE}\n[[0,0,0,0], [2,0,0,0], [0,0,0,0], [0,0,0,0]]"), 2..=2);
    assert_refused(&format!("{CLOCKWISE}\ngrid = [0,0,0,0, 2,0,0,0, 0,0,0,0, 0,0,0,0]"), 2..=2);
    assert_refused(&format!("{BARE}\n\n0 0 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 0"), 6..=6);
    assert_refused("id;top;bottom;left;right;cells\n7;2020;1000;0320;0223;0000200000000000", 2..=2);
    assert_refused(r#"{"size": 3, "top": [1,0,0], "left": [1,0,0], "pre": [[1,1,3]]}"#, 1..=1);
}

#[test]
fn clues_in_an_unknown_syntax_refuse_the_text() {
    assert_refused(&NAMED.replace("left", "oeste"), 3..=3);
    assert_refused(&NAMED.replace("0 3 2 0", ".32."), 3..=3);
    assert_refused("izq: 0 3 2 0\nder: 0 2 2 3\narriba: 2 0 2 0\nabajo: 1 0 0 0", 1..=2);
    assert_refused("a <- c(2,0,2,0)\nb <- c(1,0,0,0)\nd <- c(0,3,2,0)\ne <- c(0,2,2,3)", 1..=1);
    assert_refused("[[2,-1,2,-1], [1,-1,-1,-1], [-1,3,2,-1], [-1,2,2,3]]", 1..=1);
    assert_refused("2020\n1000\n0320\n0223", 1..=1);
    let square = "0 0 0 0 0\n0 0 3 0 0\n".to_owned() + &"0 0 0 0 0\n".repeat(3);
    assert_refused(&format!("{square}\n1 2 0 0 3\n0 0 2 2 0\n1 0 0 4 0\n3 3 0 0 2"), 7..=7);
}

#[test]
fn dates_and_titles_are_no_clues() {
    for (text, warning) in [
        (format!("Week 3, task 2\n{NAMED}"), ""),
        (format!("Task 2 - 10 points\n{FRAMED}"), "Left out of line 1"),
        (format!("12.05.2026\n{NAMED}"), "Left out of line 1"),
        (format!("{CLOCKWISE}\nАвтор: Иван, 2024"), "Left out of line 2"),
        (format!("Puzzle 12 (5 March 2026)\n{CLOCKWISE}"), "Left out of line 1"),
        (format!("4 4\n{NAMED}"), "Left out of line 1"),
        (format!("{FRAMED}\nPosted 2026-01-05 12:30, page 1 of 2"), "Left out of line 7"),
        (format!("{NAMED}\nfor i in range(4):\n    print(grid[i][0])"), "Left out of line 5"),
        (format!("{NAMED}\n\n3412\n2341\n1234\n4123"), "Left out of line 6"),
    ] {
        assert_read(&text, &[grid(FIELDS)], warning);
    }
    assert_read(&format!("1\n{FRAMED}\n\n2\n{FRAMED}"), &[grid(FIELDS), grid(FIELDS)], "");
}

#[test]
fn givens_under_a_known_name_are_read_however_they_are_drawn() {
    let expected = [grid(&format!(r#"{FIELDS}, givens: ["....", "2...", "....", "...."]"#))];
    for givens in [
        "board: |\n  ....\n  2...\n  ....\n  ....",
        "Дано:\n. . . .\n2 . . .\n. . . .\n. . . .",
        "preset = [[0,0,0,0], [2,0,0,0], [0,0,0,0], [0,0,0,0]]",
    ] {
        assert_read(&format!("{NAMED}\n{givens}"), &expected, "");
    }
    let call = "city([2,_,2,_], % top\n[1,_,_,_], % bottom\n[_,3,2,_], % left\n[_,2,2,3]). % right";
    assert_read(call, &[grid(FIELDS)], "");
}

#[test]
fn a_setting_that_changes_the_rules_refuses_the_text() {
    for rule in ["diagonals = True", "sums: yes", "parks = 1;", "heights: 3", "Диагонали: да"]
    {
        assert_refused(&format!("{NAMED}\n{rule}"), 5..=5);
        assert_refused(&format!("{rule}\n{CLOCKWISE}"), 1..=1);
    }
    for harmless in ["diagonals = false", "parks: 0"] {
        assert_read(&format!("{NAMED}\n{harmless}"), &[grid(FIELDS)], "Left out of line 5");
    }
    assert_read(&format!("{NAMED}\nheights = 4"), &[grid(FIELDS)], "");
}

#[test]
fn sides_above_their_givens_are_no_frame_by_chance() {
    let boxes = format!("| | | |3| |\n{}", "| | | | | |\n".repeat(4));
    let cells = format!(",,,,,\n,,4,,,\n{}", ",,,,,\n".repeat(4));
    for text in [
        format!("3,2,0,0,1\n0,0,2,4,0\n0,0,3,0,1\n0,0,0,0,0\n\n{boxes}"),
        format!("0,2,4,3,2,0\n4,3,3,0,0,2\n2,0,2,3,4,0\n0,3,3,0,3,0\n{cells}"),
    ] {
        assert!(Reading::all(text.as_bytes(), None).is_err(), "{text}");
    }
}
