//! Fuzzes the reader that `FORMAT` names, or without it the telling apart of formats.

#![no_main]

use std::sync::LazyLock;

use gridfall::{Document, Format, Language};

static FORMAT: LazyLock<Option<Format>> = LazyLock::new(|| {
    let name = std::env::var("FORMAT").ok()?;
    let format = Format::ALL.iter().find(|format| format.name() == name);
    Some(*format.expect("FORMAT names no format"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes, *FORMAT));

/// A refusal can be worded in both languages, and whatever is read survives being written.
fn check(bytes: &[u8], from: Option<Format>) {
    match Document::from_bytes(bytes, from) {
        Ok(document) => {
            assert_eq!(Document::from_ron(&document.to_ron()).as_ref(), Ok(&document));
            if let Some(Ok(text)) = from.map(|format| document.to_text(format)) {
                let back = Document::from_bytes(text.as_bytes(), from);
                assert_eq!(back.map(|back| back.puzzle), Ok(document.puzzle));
            }
        }
        Err(problem) => {
            for language in [Language::English, Language::Russian] {
                assert!(!language.say(&problem.message()).is_empty());
            }
        }
    }
}
