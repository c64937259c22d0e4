//! Every clue, block and asteroid is read back from each kind of page, at its place.

use std::collections::BTreeMap;

use serde_json::Value;

use super::poppler::Edge;
use super::{Desk, PROGRAM};

/// Each output, and the page on which its first puzzle stands.
const OUTPUTS: [(&str, usize); 6] = [
    ("--to pdf", 1),
    ("--to pdf --per-page 6 --paper letter", 1),
    ("--to booklet", 3),
    ("--to booklet --no-rules --per-page 2 --paper letter", 2),
    ("--to worksheet --variants 2 --lang ru", 1),
    ("--to worked-pdf", 1),
];

/// By row and column from 0, so that a clue has -1 or the size as one of them.
type Numbers = BTreeMap<(i64, i64), i64>;

fn stated(puzzle: &Value) -> Numbers {
    let size = puzzle["size"].as_i64().unwrap();
    let mut numbers = Numbers::new();
    for at in 0..size {
        let places = [(-1, at), (size, at), (at, -1), (at, size)];
        for (side, place) in ["top", "bottom", "left", "right"].into_iter().zip(places) {
            numbers.extend(puzzle[side][at as usize].as_i64().map(|clue| (place, clue)));
        }
        let given = |column| puzzle["givens"][at as usize][column as usize].as_i64();
        numbers.extend((0..size).filter_map(|column| Some(((at, column), given(column)?))));
    }
    numbers.retain(|_, number| *number > 0);
    numbers
}

#[test]
fn every_clue_and_given_stands_at_its_place() {
    let desk = Desk::new();
    for rules in ["--size 4", "--size 6 --sums", "--size 7 --grade hard", "--size 9"] {
        let file = desk.text(PROGRAM, &format!("generate --seed 3 --out made {rules}"));
        let puzzle = desk.printed(PROGRAM, &format!("convert --to json {file}"));
        let puzzle: Value = serde_json::from_slice(&puzzle).unwrap();
        let (size, expected) = (puzzle["size"].as_i64().unwrap(), stated(&puzzle));
        assert!(expected.len() > 2, "{puzzle}");
        for (output, page) in OUTPUTS {
            desk.export("a.pdf", &format!("{output} {file}"));
            let Edge { left, top, width } = desk.sheet(page).first_board();
            let place = |points: f32| (points / width * size as f32).floor() as i64;
            let numbers = desk.words(page).into_iter().filter_map(|word| {
                Some(((place(word.y - top), place(word.x - left)), word.text.parse().ok()?))
            });
            let (inside, around) = (0..size, -1..=size);
            let on_board = numbers.filter(|((row, column), _)| {
                (inside.contains(row) && around.contains(column))
                    || (around.contains(row) && inside.contains(column))
            });
            assert_eq!(on_board.collect::<Numbers>(), expected, "{rules} {output}");
        }
    }
}

#[test]
fn every_block_stands_at_its_place() {
    let desk = Desk::new();
    let mut random = fastrand::Rng::with_seed(1);
    for (rows, columns) in [(3, 4), (9, 6), (12, 25)] {
        let row = |_| String::from_iter((0..columns).map(|_| ['.', 'X'][random.usize(..2)]));
        let board = Vec::from_iter((0..rows).map(row));
        desk.put("a.ron", "", "", &format!("GravityBomb(board: {board:?})"));
        for (output, page) in OUTPUTS {
            desk.export("a.pdf", &format!("{output} a.ron"));
            let sheet = desk.sheet(page);
            let Edge { left, top, width } = sheet.first_board();
            let middle = |index: usize| (index as f32 + 0.5) * width / columns as f32;
            let sign = |row, column| match sheet.is_dark(left + middle(column), top + middle(row)) {
                true => 'X',
                false => '.',
            };
            let read = |row| String::from_iter((0..columns).map(|column| sign(row, column)));
            assert_eq!(Vec::from_iter((0..rows).map(read)), board, "{output}");
        }
    }
}

#[test]
fn every_asteroid_stands_in_its_order() {
    let desk = Desk::new();
    let mut random = fastrand::Rng::with_seed(1);
    for count in [3, 14, 60] {
        let value = |_| random.i32(1..1000) * [1, -1][random.usize(..2)];
        let values = Vec::from_iter((0..count).map(value));
        desk.put("a.ron", "", "", &format!("Asteroids(asteroids: {values:?})"));
        for (output, page) in OUTPUTS {
            let text = desk.pages(&format!("{output} a.ron")).remove(page - 1).replace('−', "-");
            let read = Vec::from_iter(text.split(' ').map(|word| word.parse::<i32>().ok()));
            let expected = Vec::from_iter(values.iter().copied().map(Some));
            assert!(read.windows(count).any(|row| row == expected), "{output}: {text}");
        }
    }
}
