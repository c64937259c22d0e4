//! The files in `tests/fixtures`, as they are and as people save them again.

use std::path::{Path, PathBuf};

use gridfall::{Document, Format, ProblemKind};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{read, seeded};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

/// The text of each file under `fixtures/formats`, with the puzzle that it must hold: that of the
/// `puzzle.ron` in its folder.
fn samples() -> Vec<(String, gridfall::AnyPuzzle)> {
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let in_folder = |folder: PathBuf| {
        let expected = read(&std::fs::read_to_string(folder.join("puzzle.ron")).unwrap());
        entries(&folder).map(move |file| (std::fs::read_to_string(file).unwrap(), expected.clone()))
    };
    entries(&fixture("formats")).flat_map(in_folder).collect()
}

#[test]
fn each_sample_is_its_puzzle_however_it_is_saved() {
    assert!(samples().len() > 20);
    for (text, expected) in samples() {
        let typeset = text.replace('-', "−").replace('X', "Х").replace(' ', " \u{200b}");
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let is_code = text.starts_with(['(', '{']) && text.contains(':');
        let titled = format!("{}\n\n{text}", if is_code { "" } else { "Задача дня" });
        let versions = [
            text.clone().into_bytes(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\n\n").into_bytes(),
            encoding_rs::WINDOWS_1251.encode(&titled).0.into_owned(),
            if is_code { text.clone().into_bytes() } else { typeset.into_bytes() },
            utf16,
            format!("```text\n{text}```\n").into_bytes(),
        ];
        for (number, bytes) in versions.iter().enumerate() {
            let found = Document::from_bytes(bytes, None).map(|document| document.puzzle);
            assert_eq!(found.as_ref(), Ok(&expected), "version {number} of\n{text}");
        }
    }
}

/// A reader that does not name the kind of its problem gives `ImpossibleRequest`.
#[test]
fn a_damaged_sample_is_never_refused_as_a_request() {
    let mut texts: Vec<String> = samples().into_iter().map(|(text, _)| text).collect();
    texts.sort();
    let slips = select(&["", "0", "99", "x", ",", "\n", "\"", "/", "("]);
    proptest!(seeded(2000), |(text in select(texts), place in any::<Index>(), slip in slips)| {
        let mut symbols: Vec<&str> = text.split_inclusive(|_| true).collect();
        *place.get_mut(&mut symbols) = slip;
        for format in Format::ALL.iter().copied().map(Some).chain([None]) {
            if let Err(problem) = Document::from_bytes(symbols.concat().as_bytes(), format) {
                assert_ne!(problem.kind(), ProblemKind::ImpossibleRequest, "{problem}");
            }
        }
    });
}

#[test]
fn a_towers_save_brings_the_moves_that_were_not_undone() {
    let document =
        Document::from_bytes(text("formats/givens/towers.sav").as_bytes(), None).unwrap();
    let rows = document.to_text(Format::Pzprv3).unwrap();
    assert_eq!(rows, text("formats/givens/pzprv3.txt"));
}

#[test]
fn a_version_1_file_opens_whole_and_is_written_back_as_the_latest_version() {
    for name in ["skyscrapers", "gravity-bomb", "asteroids"] {
        let stored = text(&format!("{name}-v1.ron"));
        assert!(stored.contains("progress"));
        let written = Document::from_bytes(stored.as_bytes(), None).unwrap().to_text(Format::Ron);
        assert_eq!(written.unwrap(), stored.replace("version: 1,", "version: 3,"));
    }
}
