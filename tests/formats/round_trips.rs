//! Whatever a writer accepts, its reader gives back.

use std::cell::RefCell;

use gridfall::{AnyPuzzle, Document, Format};
use proptest::prelude::*;

use super::{any_puzzle, read_all, seeded};

#[test]
fn every_writer_round_trips_through_its_reader() {
    let written = RefCell::new(vec![0; Format::ALL.len()]);
    proptest!(seeded(2000), |(puzzle in any_puzzle())| {
        let mut document = Document::new(puzzle);
        document.author = "\"Аня\" \\ <b>\nsize 3\nend".into();
        for (index, &format) in Format::ALL.iter().enumerate() {
            // A link is solved before it is written, which takes long for a large random grid.
            let is_large = matches!(&document.puzzle, AnyPuzzle::Skyscrapers(it) if it.size() > 7);
            if is_large && matches!(format, Format::Penpa | Format::Sudokupad) {
                continue;
            }
            let Ok(text) = document.to_text(format) else { continue };
            // A bare list of clues does not say in which order they stand.
            let named = matches!(format, Format::Codewars | Format::Rush01).then_some(format);
            let back = Document::from_bytes(text.as_bytes(), named).map(|back| back.puzzle);
            assert_eq!(back.as_ref(), Ok(&document.puzzle), "{format:?}\n{text}");
            written.borrow_mut()[index] += 1;
        }
    });
    for (&format, count) in Format::ALL.iter().zip(written.take()) {
        let is_written = format != Format::Picture;
        assert_eq!(count > 50, is_written, "{format:?} wrote {count}");
    }
}

#[test]
fn sides_are_read_back_with_no_warning() {
    proptest!(seeded(1000), |(puzzle in any_puzzle())| {
        if let Ok(text) = Document::new(puzzle.clone()).to_text(Format::Sides) {
            assert_eq!(read_all(&text), (vec![puzzle], String::new()), "{text}");
        }
    });
}
