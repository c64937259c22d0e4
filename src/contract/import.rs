//! A puzzle as another program's format gave it.

use crate::engine::{Message, Sheet};

pub(crate) struct Import<P> {
    pub(crate) puzzle: P,
    /// The player's progress, where the format has it.
    pub(crate) sheet: Sheet,
    pub(crate) author: String,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
}

impl<P> Import<P> {
    pub(crate) fn new(puzzle: P) -> Self {
        Self { puzzle, sheet: Sheet::default(), author: String::new(), warnings: Vec::new() }
    }
}
