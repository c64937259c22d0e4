//! A puzzle as another program's format gave it.

use super::AnyPuzzle;
use crate::engine::{Message, Sheet};

pub(crate) struct Import {
    pub(crate) puzzle: AnyPuzzle,
    /// The player's progress, where the format has it.
    pub(crate) sheet: Sheet,
    pub(crate) author: String,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
}

impl Import {
    pub(crate) fn new(puzzle: impl Into<AnyPuzzle>) -> Self {
        let (sheet, author, warnings) = Default::default();
        Self { puzzle: puzzle.into(), sheet, author, warnings }
    }
}
