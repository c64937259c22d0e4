//! Every format, through the library's public reader and writer.

mod any_puzzle;
mod further_rules;
mod layouts;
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
