//! What a collection says of itself.

use super::{Collection, Document};
use crate::engine::Problem;

/// The texts of a collection that belong to none of its puzzles. Each may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FrontMatter {
    pub(crate) title: String,
    pub(crate) editor: String,
    pub(crate) introduction: String,
}

impl FrontMatter {
    pub(crate) fn texts(&self) -> [&String; 3] {
        [&self.title, &self.editor, &self.introduction]
    }

    pub(crate) fn texts_mut(&mut self) -> [&mut String; 3] {
        [&mut self.title, &mut self.editor, &mut self.introduction]
    }

    /// Takes from `other` each text that is empty here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        let pairs = self.texts_mut().into_iter().zip(other.texts());
        pairs.filter(|(own, _)| own.is_empty()).for_each(|(own, other)| own.clone_from(other));
    }

    /// The collection of these texts and `documents`.
    pub(crate) fn over(self, documents: Vec<Document>) -> Collection {
        self.over_entries(documents.into_iter().map(Ok).collect())
    }

    pub(super) fn over_entries(self, entries: Vec<Result<Document, Problem>>) -> Collection {
        let Self { title, editor, introduction } = self;
        Collection { title, editor, introduction, entries }
    }
}

impl Collection {
    pub(crate) fn front_matter(&self) -> FrontMatter {
        let [title, editor, introduction] =
            [&self.title, &self.editor, &self.introduction].map(String::clone);
        FrontMatter { title, editor, introduction }
    }

    pub(crate) fn has_front_matter(&self) -> bool {
        [&self.title, &self.editor, &self.introduction].iter().any(|text| !text.is_empty())
    }
}
