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
