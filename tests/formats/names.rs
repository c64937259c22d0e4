//! A name that shares its line with the puzzle neither adds to it nor takes from it.

use gridfall::{ProblemKind, Reading};

use super::{assert_read, board, read, row};

#[test]
fn the_number_of_a_rows_name_is_no_asteroid() {
    let rows = [row("5, -3, 8"), row("4, -4, 2")];
    for text in [
        "Task 1\t5\t-3\t8\nTask 7\t4\t-4\t2",
        "Task 1: 5, -3, 8\nTask 2: 4, -4, 2",
        "Day 1,5,-3,8\nDay 2,4,-4,2",
        "Вариант 3;5;-3;8\nВариант 4;4;-4;2",
    ] {
        assert_read(text, &rows, "");
    }
    for text in ["asteroids 5,-3,8", "The row is 5, -3, 8", "n = 3\n5\n-3\n8"] {
        assert_eq!(read(text), rows[0], "{text}");
    }
}

#[test]
fn a_number_that_may_belong_to_a_name_is_refused_at_its_place() {
    for (text, place) in [("Group 7,5,-3,8", (1, 7)), ("Mass\t5\n\t-3\n\t8\n\t-9", (1, 6))] {
        let problem = Reading::all(text.as_bytes(), None).expect_err(text);
        assert_eq!((problem.kind(), problem.place()), (ProblemKind::Ambiguous, Some(place)));
    }
}

#[test]
fn a_boards_first_row_may_stand_beside_its_name() {
    for text in
        ["Input: X.X\n.XX\nX..", "Board 1\tX\t.\tX\n\t.\tX\tX\n\tX\t.\t.", "X.X  <- top\n.XX\nX.."]
    {
        assert_eq!(read(text), board(&["X.X", ".XX", "X.."]), "{text}");
    }
    assert_read("And now ...\n.XX\nX..", &[board(&[".XX", "X.."])], "");
}

#[test]
fn a_grid_with_a_title_in_its_corner_is_no_row_of_asteroids() {
    let text = "Puzzle 1,3,2,1,2,\n2,,,,,2\n2,,,,,2\n1,,,,,4\n4,,,,,1\n,2,3,2,1,";
    assert!(Reading::all(text.as_bytes(), None).is_err());
}
