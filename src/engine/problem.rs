//! The one error type: a cause, and where in the input it lies.

use std::fmt;

use super::{Message, Stopped, msg};

/// Why something was refused. [`Problem::message`] can be worded in any [`Language`](super::Language).
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    kind: ProblemKind,
    cause: Message,
    place: Option<(usize, usize)>,
}

/// What sort of refusal a [`Problem`] is, for a caller that treats them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The input is in no format, or is no kind of puzzle, that Gridfall knows.
    UnknownFormat,
    /// The text breaks the rules of its format.
    Syntax,
    /// The values make no puzzle, as with a height above the tallest or rows of unequal length.
    InvalidPuzzle,
    /// A file or a list is past its limit.
    TooLarge,
    /// The file has a later version than this Gridfall reads.
    NewerVersion,
    /// The text can be read as several puzzles.
    Ambiguous,
    /// The format cannot hold this puzzle.
    CannotHold,
    /// A file could not be read or written.
    Io,
    /// What was asked for cannot be done, such as a puzzle of a grade that its size never has.
    ImpossibleRequest,
    /// The work was cancelled, or ran out of time.
    Stopped,
    /// The text has numbers that could be clues or givens, and it is not clear where they belong.
    /// The problem's place is that of the first.
    NumbersLeftOut,
}

/// `problem!(Syntax, "id", name = value, ..)` is a problem of that kind, whose cause is as in `msg!`.
macro_rules! problem {
    ($kind:ident, $($cause:tt)*) => {
        $crate::engine::Problem::new($crate::engine::ProblemKind::$kind, $crate::engine::msg!($($cause)*))
    };
}
pub(crate) use problem;

impl Problem {
    pub(crate) fn new(kind: ProblemKind, cause: Message) -> Self {
        Self { kind, cause, place: None }
    }

    /// Says where the cause lies; both numbers count from 1.
    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    /// Says that the cause lies at this byte of the text.
    pub(crate) fn at_offset(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        self.at(before.matches('\n').count() + 1, in_line.chars().count() + 1)
    }

    #[cfg(test)]
    pub(crate) fn has_cause(&self, id: &str) -> bool {
        self.cause.id == id
    }

    /// What sort of refusal it is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The line and column of the cause, counted from 1, if it has a place in a text.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// The place and the cause, as one sentence.
    pub fn message(&self) -> Message {
        match self.place {
            Some((line, column)) => {
                msg!("problem-at", line = line, column = column, cause = self.cause.clone())
            }
            None => self.cause.clone(),
        }
    }
}

/// A [`ProblemKind::ImpossibleRequest`] with no place.
impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        Self::new(ProblemKind::ImpossibleRequest, cause)
    }
}

impl From<Stopped> for Problem {
    fn from(_: Stopped) -> Self {
        Self::new(ProblemKind::Stopped, msg!("cli-timeout"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for Problem {}
