//! Every format, through the library's public reader and writer.

mod answers;
mod any_puzzle;
mod cells;
mod encodings;
mod further_rules;
mod layouts;
mod left_out;
mod links;
mod names;
mod refusals;
mod round_trips;
mod samples;
mod several;
#[path = "../../src/testing.rs"]
mod testing;

use any_puzzle::any_puzzle;
use gridfall::{AnyPuzzle, Document, Language, Reading};
use testing::seeded;

fn read(text: &str) -> AnyPuzzle {
    Document::from_bytes(text.as_bytes(), None)
        .unwrap_or_else(|problem| panic!("{problem}\n{text}"))
        .puzzle
}

/// The puzzles of a text as the command line takes it, and all that it says of them.
fn read_all(text: &str) -> (Vec<AnyPuzzle>, String) {
    match Reading::from_bytes(text.as_bytes(), None) {
        Ok(reading) => {
            let warnings = reading.warnings.iter().map(|warning| Language::English.say(warning));
            let problems = reading.collection.entries.iter().filter_map(|it| it.as_ref().err());
            let said: Vec<String> = warnings.chain(problems.map(ToString::to_string)).collect();
            (reading.collection.documents().map(|it| it.puzzle.clone()).collect(), said.join("\n"))
        }
        Err(problem) => (Vec::new(), problem.to_string()),
    }
}

const SIDES: &str = "top: [1,2,3,3], bottom: [2,3,2,1], left: [1,2,3,2], right: [3,3,2,1]";

fn grid(fields: &str) -> AnyPuzzle {
    read(&format!("(puzzle: Skyscrapers(size: 4, {fields}))"))
}

fn row(values: &str) -> AnyPuzzle {
    read(&format!("(puzzle: Asteroids(asteroids: [{values}]))"))
}

fn board(rows: &[&str]) -> AnyPuzzle {
    read(&format!("(puzzle: GravityBomb(board: {rows:?}))"))
}

#[track_caller]
fn assert_read(text: &str, expected: &[AnyPuzzle], warning: &str) {
    let (puzzles, said) = read_all(text);
    assert_eq!(puzzles, expected, "{text}\n{said}");
    assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{text}\n{said}");
}
