//! Fuzzes the reader that `FORMAT` names, or without it the telling apart of formats.

#![no_main]

use std::sync::LazyLock;

use gridfall::{Document, Format, Language, Message, Reading};

static FORMAT: LazyLock<Option<Format>> = LazyLock::new(|| {
    let name = std::env::var("FORMAT").ok()?;
    let format = Format::ALL.iter().find(|format| format.name() == name);
    Some(*format.expect("FORMAT names no format"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes, *FORMAT));

/// Refusals and warnings can be worded in both languages, and whatever is read survives being written.
fn check(bytes: &[u8], from: Option<Format>) {
    let readings = match Reading::all(bytes, from) {
        Ok(readings) => readings,
        Err(problem) => return check_words(&problem.message()),
    };
    for reading in readings {
        reading.warnings.iter().for_each(check_words);
        for entry in reading.collection.entries.iter().take(4) {
            match entry {
                Ok(document) => check_writing(document, from),
                Err(problem) => check_words(&problem.message()),
            }
        }
    }
}

fn check_words(message: &Message) {
    for language in [Language::English, Language::Russian] {
        assert!(!language.say(message).is_empty());
    }
}

fn check_writing(document: &Document, format: Option<Format>) {
    let own = document.to_text(Format::Ron).expect("a fuzzer's input is far below the limit");
    assert_eq!(Document::from_bytes(own.as_bytes(), None).as_ref(), Ok(document));
    if let Some(Ok(text)) = format.map(|format| document.to_text(format)) {
        let back = Document::from_bytes(text.as_bytes(), format);
        assert_eq!(back.map(|back| back.puzzle).as_ref(), Ok(&document.puzzle));
    }
}
