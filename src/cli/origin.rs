//! Which puzzle a reply is about.

use serde_json::{Value, json};

use crate::engine::{Language, msg};

#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    /// The file's name as it was given on the command line.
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

    /// A JSON object with the file and the index, to which a command adds its result.
    pub(super) fn json(self) -> Value {
        match self.index {
            Some(index) => json!({ "file": self.file, "index": index }),
            None => json!({ "file": self.file }),
        }
    }
}
