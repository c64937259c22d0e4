//! What cannot be read or written is refused with its place and cause.

use gridfall::{Document, Format};

use super::read;

fn refusal(text: &str) -> String {
    Document::from_bytes(text.as_bytes(), None).expect_err(&text[..text.len().min(80)]).to_string()
}

#[test]
fn bad_texts_are_told_what_is_wrong_and_where() {
    for (text, expected) in [
        ("", "no text"),
        ("// only a comment", "no text"),
        ("Dear Ann,\nsee you on Monday.", "not a puzzle in any format"),
        ("5dh#12345", "Game > Specific"),
        (
            "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/towers.html#5dh%2312",
            "Game > Specific",
        ),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRB", "Penpa+"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "“nurikabe”"),
        ("https://puzz.link/p?skyscrapers/4/5/v", "must be square"),
        ("4:2//////2///3///3///9", "Line 1, column 22: “9” is not a number from 1 to 4"),
        ("4:2//////2///3///3///2,e1_3", "do not add up"),
        ("\tNaN\t\t2\t\n1\t\t\t\t\n2\t\t\t\t\n\t\t\t\t1\n\t2\t\t\t", "column 2: “NaN”"),
        ("[5, 10, -5", "ends before"),
        ("[5, ten, -5]", "column 5: “ten”"),
        ("[5, 99999999999]", "too large"),
        ("[[1, -2], [3, 4]]", "2 puzzles"),
        ("{\"..X\",\n \"X.\"}", "Line 2, column 3: Row 2"),
        ("..X\nXOX\n.X.", "“O” in column 2"),
        ("(puzzle: Skyscrapers(size: 4, hieghts: 3))", "column 31: There is no field “hieghts”"),
        ("(version: 99, puzzle: Sudoku())", "newer Gridfall"),
        ("{\"kind\": \"asteroids\", \"asteroid\": []}", "no field “asteroid”"),
        ("1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 3", "rush01 (4×4), codewars (4×4) or leetcode"),
    ] {
        assert!(refusal(text).contains(expected), "{text}\n{}", refusal(text));
    }
}

#[test]
fn input_past_a_limit_or_absurdly_deep_is_refused() {
    assert!(refusal(&"-1,".repeat(1_000_001)).contains("1000000"));
    assert!(refusal(&"X\n".repeat(1001)).contains("1000"));
    assert!(refusal(&" ".repeat((32 << 20) + 1)).contains("32 MiB"));
    assert!(refusal(&"[".repeat(100_000)).contains("not a puzzle"));
    for opening in ["(", "{\"board\":[", "(puzzle:Asteroids(asteroids:["] {
        assert!(refusal(&opening.repeat(100_000)).starts_with("Line 1"), "{opening}");
    }
}

#[test]
fn a_format_that_would_drop_a_rule_is_refused_with_the_rule() {
    for (fields, format, expected) in [
        ("heights: 3", Format::Towers, "parks"),
        ("heights: 3", Format::Grid, "parks"),
        ("diagonals: true", Format::Puzzlink, "diagonals"),
        ("sums: true", Format::Pzprv3, "sums"),
        ("sums: true", Format::Grid, "read back as a different one"),
        ("top: [1, 0, 0, 0]", Format::Rush01, "clue missing"),
        ("givens: [\"1...\", \"....\", \"....\", \"....\"]", Format::Codewars, "givens"),
        ("", Format::Leetcode, "Skyscrapers"),
    ] {
        let document = Document::new(read(&format!("(puzzle: Skyscrapers(size: 4, {fields}))")));
        let refusal = document.to_text(format).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}
