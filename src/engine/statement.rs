//! A step's words, cut into the short lines of an argument: suppose, then, but, so.

use super::{Language, Message};

/// A sentence or two of a step, and what it does in the argument.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statement {
    pub(crate) kind: StatementKind,
    pub(crate) words: Message,
    /// Why the statement is true, for smaller type under it.
    pub(crate) note: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatementKind {
    Plain,
    /// What only a beginner needs to be told.
    Reminder,
    Supposition,
    /// What follows from a supposition, with the number that it has on the board.
    Consequence(usize),
    /// One of several cases that all fail, with its number.
    Case(usize),
    /// What is said of the first of two groups of cells.
    FirstGroup,
    /// What is said of the second of two groups of cells.
    SecondGroup,
    /// Where a supposition breaks the rules.
    Breach,
    Conclusion,
}

impl Statement {
    pub(crate) fn new(kind: StatementKind, words: Message) -> Self {
        Self { kind, words, note: None }
    }

    /// The words and the note, in the order in which they are read.
    pub(crate) fn messages(&self) -> impl Iterator<Item = &Message> {
        std::iter::once(&self.words).chain(&self.note)
    }

    /// The statements as plain text. Each item of a numbered list is a line with its number, and
    /// the statements between run together.
    pub(crate) fn lines(statements: &[Self], language: Language) -> Vec<(Option<String>, String)> {
        let runs = statements.chunk_by(|a, b| !a.kind.is_numbered() && !b.kind.is_numbered());
        let line = |run: &[Self]| {
            let is_headed = matches!(run[0].kind, StatementKind::Consequence(_));
            let words =
                Vec::from_iter(run.iter().flat_map(Self::messages).map(|it| language.say(it)));
            let label = run[0].kind.label().filter(|_| run[0].kind.is_numbered());
            (label, words.join(if is_headed { ". " } else { " " }))
        };
        runs.map(line).collect()
    }
}

impl From<Message> for Statement {
    fn from(words: Message) -> Self {
        Self::new(StatementKind::Plain, words)
    }
}

impl StatementKind {
    /// The few characters that stand for it in a list and on the board, if it has any.
    pub(crate) fn label(self) -> Option<String> {
        match self {
            Self::Supposition => Some("?".to_owned()),
            Self::Consequence(number) | Self::Case(number) => Some(number.to_string()),
            Self::FirstGroup => Some("A".to_owned()),
            Self::SecondGroup => Some("B".to_owned()),
            Self::Breach => Some("×".to_owned()),
            Self::Plain | Self::Reminder | Self::Conclusion => None,
        }
    }

    /// Whether it is an item of a numbered list.
    pub(crate) fn is_numbered(self) -> bool {
        matches!(self, Self::Consequence(_) | Self::Case(_))
    }
}
