//! The puzzles of one file.

use super::Document;
use crate::engine::{Problem, problem};

/// The puzzles of one file, in their order.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Collection {
    /// May be empty.
    pub title: String,
    /// Each puzzle, or why it could not be read.
    pub entries: Vec<Result<Document, Problem>>,
}

impl Collection {
    /// The puzzles that could be read.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.entries.iter().flatten()
    }

    /// Its puzzle, if it is no more than that: one entry, and no title of its own.
    pub(crate) fn lone_document(&self) -> Option<&Document> {
        match &self.entries[..] {
            [Ok(document)] if self.title.is_empty() => Some(document),
            _ => None,
        }
    }

    /// The file that holds it. An entry that could not be read is left out.
    pub fn to_ron(&self) -> Result<String, Problem> {
        Ok(self.documents().map(Document::to_ron).collect())
    }

    pub(super) fn into_only_document(mut self) -> Result<Document, Problem> {
        match (self.entries.pop(), self.entries.len()) {
            (Some(only), 0) => only,
            _ => Err(problem!(Ambiguous, "reading-several", count = self.entries.len() + 1)),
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
        Self { title: String::new(), entries: documents.into_iter().map(Ok).collect() }
    }
}
