//! What every fuzz target checks.

use gridfall::{Document, Format, Language};

/// Makes a target for the reader of this format, or with `None` for telling formats apart.
#[macro_export]
macro_rules! reader {
    ($from:expr) => {
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::check(bytes, $from));
    };
}

/// A refusal can be worded in both languages, and whatever is read survives being written.
pub fn check(bytes: &[u8], from: Option<Format>) {
    match Document::from_bytes(bytes, from) {
        Ok(documents) => {
            assert!(!documents.is_empty());
            documents.iter().for_each(|document| check_writing(document, from));
        }
        Err(problem) => {
            for language in [Language::English, Language::Russian] {
                assert!(!language.say(&problem.message()).is_empty());
            }
        }
    }
}

fn check_writing(document: &Document, format: Option<Format>) {
    assert_eq!(Document::from_ron(&document.to_ron()).as_ref(), Ok(document));
    if let Some(Ok(text)) = format.map(|format| document.to_text(format)) {
        let readings = Document::from_bytes(text.as_bytes(), None).expect("our own text is read");
        let is_list = matches!(format, Some(Format::Codewars | Format::Rush01));
        // A very short list of clues is taken for asteroids.
        assert!(is_list || readings.iter().any(|reading| reading.puzzle == document.puzzle));
    }
}
