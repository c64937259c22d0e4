//! Booklets, and the collections that they are made from.

use std::process::Command;

use super::{CITY, Desk, PROGRAM};

impl Desk {
    /// What an export that goes through warns of.
    fn warnings(&self, arguments: &str) -> String {
        let output = self.run(&mut Command::new(PROGRAM), &format!("export {arguments}"));
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn a_booklet_has_a_cover_its_own_rules_graded_puzzles_hints_and_solutions() {
    let desk = Desk::new();
    let own = format!(r#"(title: "Old town", author: "A setter", puzzle: {CITY})"#);
    std::fs::write(desk.path("own.ron"), own).unwrap();
    let made = "generate --seed 1 --out made --size 5 --heights 4 --grade hard --count 4";
    let files = desk.text(PROGRAM, made);
    let pages = desk.pages(&format!("--to booklet --title Winter --hints own.ron {files}"));
    let expected: [&[&str]; 6] = [
        &["Winter", "5 puzzles", "A setter", "easy: no. 1", "hard: no. 2–5"],
        &["Rules", "Parks", "In puzzles 2–5."],
        &["1. Old town", "3×3 · easy · A setter", "hard"],
        &["5", "hard"],
        &["First hints", "1. Old town", "r1c1"],
        &["Solutions", "1. Old town"],
    ];
    assert_eq!(pages.len(), expected.len(), "{pages:#?}");
    for (page, all) in pages.iter().zip(expected) {
        assert!(all.iter().all(|words| page.contains(words)), "{all:?}: {page}");
    }
    assert!(!pages[1].contains("Diagonals"));
}

#[test]
fn an_unsound_puzzle_and_a_turned_or_mirrored_repeat_are_named() {
    let desk = Desk::new();
    for (first, second, warning) in [
        (CITY, "Skyscrapers(size: 3, right: [0, 0, 3], bottom: [0, 0, 3])", "Repeats no. 1"),
        (CITY, "Skyscrapers(size: 3, top: [0, 0, 3], right: [3, 0, 0])", "Repeats no. 1"),
        (CITY, "Skyscrapers(size: 3, top: [3, 0, 0], left: [0, 0, 0], right: [2, 0, 0])", ""),
        (CITY, "Skyscrapers(size: 3)", "Several solutions"),
        (CITY, "Skyscrapers(size: 3, top: [3, 3, 0])", "No solution"),
        (r#"GravityBomb(board: ["X.", "XX"])"#, r#"GravityBomb(board: [".X", "XX"])"#, "Repeats"),
        (r#"GravityBomb(board: ["X.", "XX"])"#, r#"GravityBomb(board: ["XX", "X."])"#, ""),
        ("Asteroids(asteroids: [1, 2, -3])", "Asteroids(asteroids: [3, -2, -1])", "Repeats"),
        ("Asteroids(asteroids: [1, 2, -3])", "Asteroids(asteroids: [-3, 2, 1])", ""),
    ] {
        desk.put("1.ron", "", "", first);
        desk.put("2.ron", "", "", second);
        for output in ["booklet", "collection"] {
            let said = desk.warnings(&format!("--to {output} --out - 1.ron 2.ron"));
            assert_eq!(said.is_empty(), warning.is_empty(), "{second}: {said}");
            assert!(warning.is_empty() || said.contains(&format!("No. 2: {warning}")), "{said}");
        }
    }
}

#[test]
fn a_collection_has_every_puzzle_in_order_under_its_title() {
    let desk = Desk::new();
    let file = desk.export("all.ron", "--to collection --title Урок rocks.ron city.ron blocks.ron");
    assert!(String::from_utf8(file).unwrap().contains("title: \"Урок\""));
    let json = |file: &str| desk.text(PROGRAM, &format!("convert --to json {file}"));
    let each = ["rocks.ron", "city.ron", "blocks.ron"].map(json).concat();
    assert_eq!(json("all.ron"), each);
    desk.export("some.ron", "--to collection rocks.ron city.ron");
    desk.export("some.ron", "--to collection blocks.ron city.ron rocks.ron");
    let said = desk.refusal("--out some.ron --to collection rocks.ron city.ron");
    assert!(said.contains("would be lost"), "{said}");
}

#[test]
fn any_script_is_drawn_and_can_be_copied_and_what_no_font_has_is_named() {
    let desk = Desk::new();
    desk.put("a.ron", "摩天楼 タワー", "برج 🙂", CITY);
    let page = desk.pages("a.ron").remove(0);
    assert!(page.contains("摩天楼 タワー") && !page.contains('□'), "{page}");
    desk.put("a.ron", "a\u{10fffd}", "", CITY);
    assert!(desk.warnings("--out a.pdf a.ron").contains("U+10FFFD"));
}
