//! The one error type: a cause, and where in the input it lies.

use std::fmt;

use super::{Message, Stopped, msg};

/// Why something was refused. [`Problem::message`] can be worded in any [`Language`](super::Language).
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    cause: Message,
    place: Option<(usize, usize)>,
}

impl Problem {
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

    /// The line and column of the fault, counted from 1, if it has a place in a text.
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

impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        Self { cause, place: None }
    }
}

impl From<Stopped> for Problem {
    fn from(_: Stopped) -> Self {
        msg!("cli-timeout").into()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for Problem {}
