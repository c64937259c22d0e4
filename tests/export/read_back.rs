//! An exported picture opens as the puzzle that it shows.

use std::process::Command;

use super::{Desk, PROGRAM, complaint};

#[test]
fn a_png_is_read_back_with_all_its_rules() {
    let desk = Desk::new();
    let json = |file: &str| {
        let output = desk.run(&mut Command::new(PROGRAM), &format!("convert --to json {file}"));
        let mut puzzle: serde_json::Value = serde_json::from_slice(&output.stdout).expect(file);
        puzzle.as_object_mut().unwrap().remove("title");
        puzzle
    };
    for (rules, look) in [
        ("--size 4", ""),
        ("--size 5 --heights 4", "--dark"),
        ("--size 6 --diagonals", ""),
        ("--size 6 --heights 5 --sums", ""),
        ("--size 7 --heights 5 --diagonals", "--dark"),
        ("--size 9", ""),
        ("--size 4 --regions boxes", ""),
        ("--size 7 --regions jigsaw", "--dark"),
        ("--size 6 --odd-even", "--dark"),
        ("--size 6 --inequalities", ""),
        ("--size 6 --heights 5 --regions jigsaw --odd-even --inequalities", ""),
    ] {
        let file = desk.printed(PROGRAM, &format!("generate --seed 1 --out made {rules}"));
        let file = String::from_utf8(file).unwrap();
        desk.export("a.png", &format!("{look} {file}"));
        assert_eq!(json("a.png"), json(&file), "{rules}");
    }
}

#[test]
fn a_picture_of_something_else_is_refused() {
    let desk = Desk::new();
    desk.put(
        "square.ron",
        "",
        "",
        r#"GravityBomb(board: ["X..X.", ".X...", "..X.X", "XX...", ".XXX."])"#,
    );
    for file in ["blocks.ron", "square.ron", "rocks.ron"] {
        desk.export("a.png", file);
        let said = complaint(desk.run(&mut Command::new(PROGRAM), "solve a.png"));
        assert!(said.contains("No Skyscrapers puzzle was found"), "{said}");
    }
}
