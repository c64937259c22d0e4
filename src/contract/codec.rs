//! What another program's format is: how it is recognised, read and written, and what it holds.

use super::{Feature, InputText, Puzzle, Recogniser};
use crate::engine::{Message, PlayerSheet, Problem};

/// The reader and writer of one format, for one kind of puzzle.
pub(crate) trait Codec {
    type Puzzle: Puzzle;

    /// The name on the command line.
    const NAME: &str;
    /// The catalogue entry of its name in a menu.
    const TITLE: &str;
    const EXTENSION: &str = "txt";
    /// A puzzle with any other feature is refused, and never reaches [`Codec::write`].
    const HOLDS: &[Feature];
    const RECOGNISER: Recogniser;

    /// Each puzzle that the text can stand for; at least one.
    fn read(text: InputText) -> Result<Vec<Import<Self::Puzzle>>, Problem>;

    /// The text with no line break at its end, or what else about the puzzle it cannot hold.
    fn write(export: Export<Self::Puzzle>) -> Result<String, Message>;

    /// For a format that leaves the reader to guess. Its text is then read back, and if it gives
    /// another puzzle, this is named as what the format cannot hold.
    fn left_unsaid(_puzzle: &Self::Puzzle) -> Option<Message> {
        None
    }
}

/// What a writer is given.
pub(crate) struct Export<'a, P> {
    pub(crate) puzzle: &'a P,
    /// The player's progress.
    pub(crate) sheet: &'a PlayerSheet,
    pub(crate) author: &'a str,
}

/// What a reader gives.
pub(crate) struct Import<P> {
    pub(crate) puzzle: P,
    /// The player's progress, where the format has it.
    pub(crate) sheet: PlayerSheet,
    pub(crate) author: String,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
}

impl<P> Import<P> {
    pub(crate) fn new(puzzle: P) -> Self {
        Self { puzzle, sheet: PlayerSheet::default(), author: String::new(), warnings: Vec::new() }
    }
}
