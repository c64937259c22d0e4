//! An answer never becomes a puzzle.

use gridfall::Reading;

use super::{SIDES, assert_read, board, grid, row};

#[test]
fn an_answer_is_known_by_its_name() {
    for name in [
        "After",
        "After all collisions",
        "Final state",
        "Survivors",
        "Expected output for test 1",
        "После",
        "Стало",
        "ВЫВОД",
        "Пример выхода",
        "Пример выходных данных",
        "Оставшиеся астероиды",
    ] {
        // The answers are wrong, so that only their name can tell them.
        for gap in [": ", "\n"] {
            assert_read(&format!("[6, 2, -4]\n{name}{gap}[6, 2]"), &[row("6, 2, -4")], "");
        }
        assert_read(&format!("X.\n.X\n{name}\nX.\n.."), &[board(&["X.", ".X"])], "");
    }
    assert_read("[6, 2, -4]\n-> [6, 2]", &[row("6, 2, -4")], "");
    for title in ["After school", "Final round", "После уроков"] {
        assert_read(&format!("[6, -4]\n{title}\n[3, -7]"), &[row("6, -4"), row("3, -7")], "");
    }
}

#[test]
fn a_heading_covers_as_many_answers_as_there_were_puzzles() {
    let rows = [row("6, -4"), row("3, -7")];
    assert_read("Ввод\n[6, -4]\n[3, -7]\nВывод\n[1, 1]\n[2, 2]", &rows, "");
    assert_read("[6, -4]\nOutput:\n[6]\n\n[3, -7]", &rows, "");
    let boards = "Sample input\nX.\n.X\n\nXXX\nSample output\nX.\n..\n\nX..";
    assert_read(boards, &[board(&["X.", ".X"]), board(&["XXX"])], "");
}

#[test]
fn an_answer_with_no_name_is_known_by_being_right() {
    let rows = [row("6, 2, -4, 9"), row("3, -3")];
    for text in [
        "[6, 2, -4, 9]\n[6, 9]\n\n[3, -3]\n[]",
        "[6, 2, -4, 9]\n[3, -3]\n\n[6, 9]\n[]",
        "4\n6 2 -4 9\n2\n6 9\n2\n3 -3",
        "Eingabe: [6, 2, -4, 9]\nAusgabe: [6, 9]\nEingabe: [3, -3]\nAusgabe: []",
    ] {
        assert_read(text, &rows, "with the answers left out");
    }
    assert_read("X.X\nXX.\n\n...\nX..", &[board(&["X.X", "XX."])], "with the answers left out");
    let readings = Reading::all(b"[6, -4]\n[6]", None).unwrap();
    assert_eq!(Vec::from_iter(readings.iter().map(|it| it.collection.entries.len())), [1, 2]);
}

#[test]
fn a_solved_grid_is_no_second_puzzle() {
    let empty = "  1 2 3 3\n1 . . . . 3\n2 . . . . 3\n3 . . . . 2\n2 . . . . 1\n  2 3 2 1";
    let solved = "  1 2 3 3\n1 4 3 1 2 3\n2 3 4 2 1 3\n3 1 2 4 3 2\n2 2 1 3 4 1\n  2 3 2 1";
    assert_read(&format!("{empty}\n\n{solved}"), &[grid(SIDES)], "");
    let flat = "[1,2,3,3, 3,3,2,1, 1,2,3,2, 2,3,2,1]\n[4,3,1,2, 3,4,2,1, 1,2,4,3, 2,1,3,4]";
    assert_read(flat, &[grid(SIDES)], "Left out of line 2");
    assert_read("Before  After\nX..     ...\nXXX     X..", &[], "side by side");
}
