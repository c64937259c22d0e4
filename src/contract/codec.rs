//! What another program's format is: how it is recognised, read and written, and what it holds.

use super::{Feature, InputText, Parse, Puzzle, Sign};
use crate::engine::{Language, Message, PlayerSheet, Problem};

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
    /// Whether it is a link that a site lets anyone play. Writing one takes a solution, so the
    /// window offers it in Share, and in no menu.
    const IS_PLAYABLE: bool = false;
    const SIGN: Sign;
    /// The catalogue entry that says what it looks like, for a text that was wrongly said to be in it.
    const ABSENT: &str;

    /// Each way in which this format can take the text; none if the text is not its own.
    fn parse(text: InputText) -> Vec<Parse<Self::Puzzle>>;

    /// Refuses a text whose `left_out` part, which no parse used, could change the puzzle, as a
    /// further row of clues would. With `None`, that part only gets a warning.
    fn missed(_text: &str, _left_out: &str) -> Option<Problem> {
        None
    }

    /// The text with no line break at its end, or what else about the puzzle it cannot hold.
    fn write(export: WriterInput<Self::Puzzle>) -> Result<String, Message>;

    /// Names what the written text does not state, so that a reader must guess it, such as the
    /// parks of a bare grid. Writing is then refused unless the text reads back as the same puzzle.
    fn left_unsaid(_puzzle: &Self::Puzzle) -> Option<Message> {
        None
    }
}

/// What a writer is given.
pub(crate) struct WriterInput<'a, P> {
    pub(crate) puzzle: &'a P,
    /// The player's progress.
    pub(crate) sheet: &'a PlayerSheet,
    pub(crate) title: &'a str,
    pub(crate) author: &'a str,
    pub(crate) notes: &'a str,
    /// The language of any rules that are put into words.
    pub(crate) language: Language,
    /// The cells of the only solution, for a playable link's answer check; empty for none.
    pub(crate) solution: &'a [u8],
}
