//! Every format, through the library's public reader and writer.

mod refusals;
mod round_trips;
mod samples;
#[path = "../../src/testing.rs"]
mod testing;

use gridfall::{AnyPuzzle, Document};
use testing::seeded;

fn read(text: &str) -> AnyPuzzle {
    Document::from_bytes(text.as_bytes(), None)
        .unwrap_or_else(|problem| panic!("{problem}\n{text}"))
        .puzzle
}
