//! Puzzles that are written one after the other stay apart.

use gridfall::{AnyPuzzle, Document, Format, Reading};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{any_puzzle, read_all, seeded};

fn texts(puzzle: &AnyPuzzle) -> Vec<(Format, String)> {
    let document = Document::new(puzzle.clone());
    let text = |&format| Some((format, document.to_text(format).ok()?));
    Format::ALL.iter().filter_map(text).collect()
}

#[test]
fn two_puzzles_in_any_two_formats_are_never_taken_for_one() {
    let two = (any_puzzle(), any::<Index>(), any_puzzle(), any::<Index>());
    let gaps = select(&["", "\n", "\nThe next one\n"]);
    proptest!(seeded(4000), |((first, a, second, b) in two, gap in gaps)| {
        let text = format!("{}{gap}{}", a.get(&texts(&first)).1, b.get(&texts(&second)).1);
        let (puzzles, said) = read_all(&text);
        assert!(puzzles.len() > 1 || !said.is_empty(), "{text}");
    });
}

#[test]
fn two_puzzles_in_one_format_are_both_read() {
    proptest!(seeded(1500), |(first in any_puzzle(), second in any_puzzle())| {
        let (second_texts, both) = (texts(&second), [first.clone(), second]);
        for (format, text) in texts(&first) {
            let Some((_, more)) = second_texts.iter().find(|it| it.0 == format) else { continue };
            let text = format!("{text}\n{more}");
            let is_both = |it: &Reading| it.collection.documents().map(|it| &it.puzzle).eq(&both);
            let readings = Reading::all(text.as_bytes(), Some(format));
            assert!(readings.is_ok_and(|all| all.iter().any(is_both)), "{format:?}\n{text}");
        }
    });
}

#[test]
fn a_bad_entry_is_named_and_the_others_open() {
    for (text, expected) in [
        ("3:1///////////\n3:9///////////\n3:2///////////", "Line 2, column 3: “9”"),
        ("[1, -2]\n[3, 0, -4]\n[5, -6]", "Line 2, column 5"),
        ("{\"asteroids\": [1]}\n{\"asteroids\": [2}\n{\"asteroids\": [3]}", "Line 2"),
        ("{\"X.\", \".X\"}\n{\"X.\", \"X\"}\n{\"XX\"}", "Line 2"),
    ] {
        let (puzzles, said) = read_all(text);
        assert!(puzzles.len() == 2 && said.contains(expected), "{text}\n{said}");
    }
}
