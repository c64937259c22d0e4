//! Puzzles as people post them: what is read, and what is said of the rest.

use gridfall::{Document, Format};

use super::{SIDES, assert_read, board, grid, read_all, row};

#[test]
fn clues_are_read_by_the_names_of_their_sides() {
    for text in [
        "top: 1 2 3 3\nbottom: 2 3 2 1\nleft: 1 2 3 2\nright: 3 3 2 1",
        "N = 4\nCLUES_LEFT = [1,2,3,2]\nCLUES_RIGHT = [3,3,2,1]\nCLUES_TOP = [1,2,3,3]\nCLUES_BOTTOM = [2,3,2,1]",
        "int[] northClues = {1,2,3,3};\nint[] eastClues = {3,3,2,1};\nint[] southClues = {2,3,2,1};\nint[] westClues = {1,2,3,2};",
        r#"{"clues": {"up": [1,2,3,3], "down": [2,3,2,1], "left": [1,2,3,2], "right": [3,3,2,1]}}"#,
        "Сверху: 1, 2, 3, 3\nСнизу: 2, 3, 2, 1\nСлева: 1, 2, 3, 2\nСправа: 3, 3, 2, 1",
        "T: 1233\nB: 2321\nL: 1232\nR: 3321",
        "top;1;2;3;3\nbottom;2;3;2;1\nleft;1;2;3;2\nright;3;3;2;1",
        "1 2 3 2 # left\n1 2 3 3 # top\n3 3 2 1 # right\n2 3 2 1 # bottom",
        "[1,2,3,3], // top\n[3,3,2,1], // right\n[2,3,2,1], // bottom\n[1,2,3,2] // left",
        "top:\n- 1\n- 2\n- 3\n- 3\nbottom: [2,3,2,1]\nleft: [1,2,3,2]\nright:\n  - 3\n  - 3\n  - 2\n  - 1",
        "left,top,right,bottom\n1,1,3,2\n2,2,3,3\n3,3,2,2\n2,3,1,1",
        "N,E,S,W\n\"1,2,3,3\",\"3,3,2,1\",\"2,3,2,1\",\"1,2,3,2\"",
    ] {
        assert_read(text, &[grid(SIDES)], "");
    }
    let clockwise = "top: 1 2 3 3\nright: 3 3 2 1\nbottom: 1 2 3 2\nleft: 2 3 2 1";
    let readings = gridfall::Reading::all(clockwise.as_bytes(), None).unwrap();
    assert!(readings.iter().any(|it| it.collection.documents().any(|it| it.puzzle == grid(SIDES))));
    assert!(read_all(clockwise).1.contains("clockwise"));
}

#[test]
fn a_side_runs_as_it_is_said_to_and_a_heading_ends_a_puzzle() {
    let directed = "Top (left to right): 1 2 3 3\nRight (top to bottom): 3 3 2 1\n\
        Bottom (right to left): 1 2 3 2\nСлева (снизу вверх): 2 3 2 1";
    assert_read(directed, &[grid(SIDES)], "");
    let halves = "Puzzle 1\ntop: 1 2 3 3\nleft: 1 2 3 2\nPuzzle 2\nbottom: 2 3 2 1\nright: 3 3 2 1";
    let both = ["top: [1,2,3,3], left: [1,2,3,2]", "bottom: [2,3,2,1], right: [3,3,2,1]"];
    for text in [halves, &halves.replace("Puzzle 2", "\nTuesday")] {
        assert_read(text, &both.map(grid), "No clues were found");
    }
    assert_read(&halves.replace("Puzzle 2", "\nRow clues"), &[grid(SIDES)], "");
    assert_read(&format!("{SIDES}\nbottom4,]\n 0, 2, 0]right"), &[], "could be clues");
}

#[test]
fn a_broken_example_is_an_entry_and_a_table_keeps_its_ids() {
    let statement = "Input: [6,-2]\nOutput: [6]\nInput: [3,-3\nOutput: []\nInput: [1,-2]";
    let reading = gridfall::Reading::from_bytes(statement.as_bytes(), None).unwrap();
    let is_read = Vec::from_iter(reading.collection.entries.iter().map(Result::is_ok));
    assert_eq!(is_read, [true, false, true]);
    assert_read("7,4:1/2/3/3/2/3/2/1/1/2/3/2/3/3/2/1,easy,20", &[grid(SIDES)], "Left out");
}

#[test]
fn a_count_or_a_size_is_no_part_of_the_puzzle() {
    assert_read("3\n5 10 -5", &[row("5, 10, -5")], "");
    assert_read("2\n3\n5 10 -5\n2\n8 -8", &[row("5, 10, -5"), row("8, -8")], "");
    assert_read("2 3\nX.X\n.XX", &[board(&["X.X", ".XX"])], "");
    assert_read("4\n1 2 3 3 2 3 2 1 1 2 3 2 3 3 2 1", &[grid(SIDES)], "");
    assert_read("4\n1 2 3 3\n2 3 2 1\n1 2 3 2\n3 3 2 1", &[grid(SIDES)], "");
    assert_read("4\n5 10 -5", &[], "count as 4");
    assert_read("2 4\nX.X\n.XX", &[], "the board is 2×3");
}

#[test]
fn a_statement_gives_its_examples_and_not_their_answers() {
    let statement = "Example 1:\nInput: asteroids = [6,2,-4]\nOutput: [6]\n\n\
        Example 2:\nInput: asteroids = [3,-3]\nOutput: []";
    assert_read(statement, &[row("6, 2, -4"), row("3, -3")], "");
    assert_read("assert collide([6, 2, -4]) == [6]", &[row("6, 2, -4")], "");
    assert_read("row := []int{6, 2, -4}", &[row("6, 2, -4")], "");
    assert_read("The row is 6, 2, −4.", &[row("6, 2, -4")], "");
    let boards =
        "0)\n{\"X.\",\n \".X\"}\nReturns: {\"..\", \"..\"}\n1)\n{\"X.\"}\nReturns: {\"X.\"}";
    assert_read(boards, &[board(&["X.", ".X"]), board(&["X."])], "");
}

#[test]
fn a_spreadsheet_keeps_its_empty_cells() {
    assert_read("X,,X\n,X,X", &[board(&["X.X", ".XX"])], "");
    assert_read("X, , X\nX, X, X", &[board(&["X.X", "XXX"])], "");
    assert_read("X,,X,\n,X,X,", &[board(&["X.X.", ".XX."])], "edge of the sheet");
    assert_read("X,,\n\nX,X,X\n,X,X", &[board(&["X.."]), board(&["XXX", ".XX"])], "one board");
    assert_read(",1,2,3,\nNaN,,,,2\n2,,,,2\n3,,,,1\n,2,2,1,", &[], "“NaN”");
    assert_read("1,6\n2,2\n3,-4", &[row("6, 2, -4")], "rows’ numbers");
    assert_read("\"1,200\"\n-3\n40", &[row("1200, -3, 40")], "thousands");
    let like_a_dump = ",4,4,1,,\n1,,,,,3\n2,,,,,3\n3,,,,,2\n2,,,,,1\n,2,3,2,1,";
    assert_read(like_a_dump, &[grid(&SIDES.replace("1,2,3,3", "4,4,1,0"))], "");
}

#[test]
fn a_grid_is_read_as_towers_copies_it_and_as_a_matrix() {
    let expected =
        [grid(r#"top: [0,2,0,0], right: [0,0,3,0], givens: ["....","1...","....","...."]"#)];
    let copy = [
        "     2    ",
        "",
        "             ",
        "   1         ",
        "            3",
        "             ",
        "",
        "          ",
    ];
    assert_read(&copy.join("\n"), &expected, "");
    let matrix = "[[0,0,2,0,0,0], [0,0,0,0,0,0], [0,1,0,0,0,0], [0,0,0,0,0,3], [0,0,0,0,0,0], [0,0,0,0,0,0]]";
    assert_read(matrix, &expected, "");
    assert_read("['**2***', '*????*', '*1???*', '*????3', '*????*', '******']", &expected, "");
}

#[test]
fn what_is_left_out_beyond_a_title_is_named() {
    let puzzle = [row("6, 2, -4")];
    assert_read("Homework, spring 2026\n6 2 -4", &puzzle, "");
    assert_read("[6, 2, -4]\nBut only the last two move.", &puzzle, "Left out of line 2");
    assert_read(&format!("diagonals = False\n{SIDES}"), &[grid(SIDES)], "“diagonals = False”");
    for rule in ["With parks, heights 1-3", "Суммы и диагонали"] {
        assert_read(&format!("{rule}\n{SIDES}"), &[grid(SIDES)], "Left out of line 1");
    }
    assert_read(r#"{"asteroids": [6, 2, -4], "expected": [6]}"#, &puzzle, "left out: expected");
    assert_read(
        "id,row\n1,\"6 2 -4\"\n2,\"8 -8\"",
        &[row("6, 2, -4"), row("8, -8")],
        "2 more places",
    );
    let bank = "id;top;bottom;left;right\n7;1233;2321;1232;3321";
    assert_read(bank, &[grid(SIDES)], "columns were left out: id");
    let with_givens =
        "top,bottom,left,right,given\n2,0,0,3,..1.\n0,0,3,0,....\n0,2,0,0,....\n0,0,0,2,....";
    assert_read(with_givens, &[], "“..1.” could be clues or givens");
    let solved = "1 2 3 3 2 3 2 1 1 2 3 2 3 3 2 1\n\n4 3 1 2\n3 4 2 1\n1 2 4 3\n2 1 3 4";
    assert_read(solved, &[grid(SIDES)], "line 3: “4 3 1 2”");
    assert_read("6 2 4", &[row("6, 2, 4")], "No number is negative");
}

#[test]
fn what_cannot_be_read_is_told_what_it_seems_to_be() {
    assert_read("1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1", &[], "finished square");
    assert_read("https://example.org/puzzles/daily", &[], "link to a page");
    assert_read("<html><body>A puzzle</body></html>", &[], "web page");
}

#[test]
fn a_pzprv3_file_keeps_its_author_and_its_variant() {
    let mut document = Document::new(grid(SIDES));
    document.author = "Аня / {co}".into();
    let file = document.to_text(Format::Pzprv3).unwrap();
    assert_eq!(Document::from_bytes(file.as_bytes(), None), Ok(document));
    let link = "https://puzz.link/p?v:/pzprv3/skyscrapers/1/1/.%20.%20./.%20.%20./.%20.%20.";
    assert!(read_all(link).1.contains("variant"));
}
