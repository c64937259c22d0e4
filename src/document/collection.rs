//! The puzzles of one file.

use super::Document;
use crate::contract::MAX_PUZZLES;
use crate::engine::{Problem, problem};

/// The puzzles of one file, in their order.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Collection {
    /// The collection's own title, which may be empty.
    pub title: String,
    /// Who put the collection together; it may be empty.
    pub editor: String,
    /// The text that a booklet prints before its puzzles; it may be empty.
    pub introduction: String,
    /// Each puzzle, or why it could not be read.
    pub entries: Vec<Result<Document, Problem>>,
}

impl Collection {
    /// The puzzles that could be read.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.entries.iter().flatten()
    }

    /// Its puzzle, if it is no more than that: one entry, and no text of its own.
    pub(crate) fn lone_document(&self) -> Option<&Document> {
        match &self.entries[..] {
            [Ok(document)] if !self.has_front_matter() => Some(document),
            _ => None,
        }
    }

    /// Refuses more than [`MAX_PUZZLES`] entries.
    pub(crate) fn check_count(count: usize) -> Result<(), Problem> {
        match count {
            ..=MAX_PUZZLES => Ok(()),
            _ => Err(problem!(TooLarge, "collection-too-many", most = MAX_PUZZLES)),
        }
    }

    /// Fails with the problem of the first entry, if no entry can be read.
    pub(super) fn if_readable(self) -> Result<Self, Problem> {
        match self.entries.first() {
            Some(Err(first)) if self.documents().next().is_none() => Err(first.clone()),
            _ => Ok(self),
        }
    }

    pub(super) fn into_only_document(mut self) -> Result<Document, Problem> {
        let count = self.entries.len();
        match self.entries.pop() {
            Some(only) if count == 1 => only,
            _ => Err(problem!(Ambiguous, "reading-several", count = count)),
        }
    }
}

impl From<Document> for Collection {
    fn from(document: Document) -> Self {
        Self::from_iter([document])
    }
}

impl FromIterator<Document> for Collection {
    fn from_iter<I: IntoIterator<Item = Document>>(documents: I) -> Self {
        Self { entries: documents.into_iter().map(Ok).collect(), ..Self::default() }
    }
}
