//! Which puzzle a reply is about.

use serde_json::{Value, json};

use crate::engine::{Language, msg};

#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    /// The name as it was given.
    pub(super) file: &'a str,
    /// The entry's place from 1, in a file of several.
    pub(super) index: Option<usize>,
}

impl Origin<'_> {
    pub(super) fn name(self, language: Language) -> String {
        match self.index {
            Some(index) => language.say(&msg!("cli-entry", file = self.file, index = index)),
            None => self.file.to_owned(),
        }
    }

    /// The object that a line of JSON starts from.
    pub(super) fn json(self) -> Value {
        match self.index {
            Some(index) => json!({ "file": self.file, "index": index }),
            None => json!({ "file": self.file }),
        }
    }
}
