//! A collection while it is worked on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Collection, Document, Format, FrontMatter};
use crate::engine::Problem;

/// A collection as it was read, and the puzzles that have changed since. A clone costs little,
/// however many puzzles there are.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenCollection {
    original: Arc<Collection>,
    changed: BTreeMap<usize, Arc<Document>>,
    /// How many puzzles are solved. It is kept up to date, since the window asks in every frame.
    solved: usize,
}

/// An open collection, and the index of the puzzle that is being worked on. That puzzle's changes
/// are not in the collection yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub(crate) collection: OpenCollection,
    pub(crate) index: usize,
}

/// What a tab has to write: its puzzle, alone or in its place in a collection.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Work {
    pub(crate) document: Document,
    pub(crate) bookmark: Option<Bookmark>,
}

impl OpenCollection {
    pub(crate) fn new(original: impl Into<Arc<Collection>>) -> Self {
        let original: Arc<Collection> = original.into();
        let solved = original.documents().filter(|document| document.progress.solved).count();
        Self { original, changed: BTreeMap::new(), solved }
    }

    pub(crate) fn original(&self) -> &Collection {
        &self.original
    }

    pub(crate) fn len(&self) -> usize {
        self.original.entries.len()
    }

    /// The puzzle at `index` with its changes, or `None` if that entry could not be read.
    pub(crate) fn get(&self, index: usize) -> Option<&Document> {
        self.changed.get(&index).map(Arc::as_ref).or_else(|| self.unchanged(index))
    }

    pub(crate) fn unchanged(&self, index: usize) -> Option<&Document> {
        self.original.entries.get(index)?.as_ref().ok()
    }

    pub(crate) fn set(&mut self, index: usize, document: Document) {
        self.solved = self.solved_with(index, &document);
        if self.unchanged(index) == Some(&document) {
            self.changed.remove(&index);
        } else {
            self.changed.insert(index, Arc::new(document));
        }
    }

    /// How many puzzles would be solved if `document` replaced the one at `index`.
    pub(crate) fn solved_with(&self, index: usize, document: &Document) -> usize {
        let was_solved = self.get(index).is_some_and(|old| old.progress.solved);
        self.solved + usize::from(document.progress.solved) - usize::from(was_solved)
    }

    /// The index of each puzzle that has changed, with what it was and what it is.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (usize, &Document, &Document)> {
        self.changed.iter().filter_map(|(&at, now)| Some((at, self.unchanged(at)?, &**now)))
    }

    /// The heading of the section that holds the puzzle at `index`, if any does.
    pub(crate) fn section_of(&self, index: usize) -> Option<&str> {
        let first = (0..=index).rev().filter_map(|at| self.get(at)).find(|it| it.begins_section());
        Some(first?.section.trim())
    }

    /// The index of the nearest readable puzzle after `index`, or before it unless `forward`.
    pub(crate) fn neighbour(&self, index: usize, forward: bool) -> Option<usize> {
        let is_readable = |&other: &usize| self.get(other).is_some();
        if forward {
            (index + 1..self.len()).find(is_readable)
        } else {
            (0..index).rfind(is_readable)
        }
    }

    /// The indices of the other unsolved puzzles, going on from `index` and wrapping round.
    pub(crate) fn unsolved_after(&self, index: usize) -> impl Iterator<Item = usize> {
        let is_unsolved = |&other: &usize| self.get(other).is_some_and(|it| !it.progress.solved);
        (index + 1..self.len()).chain(0..index).filter(is_unsolved)
    }
}

impl Work {
    /// Opens a collection at the puzzle at `index`. A lone puzzle gets no bookmark.
    pub(crate) fn at(index: usize, collection: Collection) -> Option<Self> {
        let document = collection.entries.get(index)?.clone().ok()?;
        let is_alone = collection.lone_document().is_some();
        let bookmark = Bookmark { collection: OpenCollection::new(collection), index };
        Some(Self { document, bookmark: Some(bookmark).filter(|_| !is_alone) })
    }

    /// The title of the collection, or of the puzzle if there is no collection.
    pub(crate) fn title(&self) -> &str {
        self.bookmark.as_ref().map_or(&self.document.title, |it| &it.collection.original.title)
    }

    /// What the collection says of itself; nothing if there is no collection.
    pub(crate) fn front_matter(&self) -> FrontMatter {
        self.bookmark.as_ref().map(|it| it.collection.original.front_matter()).unwrap_or_default()
    }

    /// Each puzzle that could be read, as it is now.
    pub(crate) fn documents(&self) -> impl Iterator<Item = &Document> {
        let count = self.bookmark.as_ref().map_or(1, |it| it.collection.len());
        (0..count).filter_map(|at| match &self.bookmark {
            Some(Bookmark { collection, index }) if at != *index => collection.get(at),
            _ => Some(&self.document),
        })
    }

    /// Moves to the collection's puzzle at `index`, keeping the changes to the one that was open.
    pub(crate) fn turned_to(self, index: usize) -> Option<Self> {
        let Bookmark { mut collection, index: left } = self.bookmark?;
        collection.set(left, self.document);
        let document = collection.get(index)?.clone();
        Some(Self { document, bookmark: Some(Bookmark { collection, index }) })
    }

    /// Reverts the collection and its open puzzle to how they were read. A lone puzzle is left as
    /// it is.
    pub(crate) fn without_changes(mut self) -> Self {
        if let Some(Bookmark { collection, index }) = &mut self.bookmark {
            *collection = OpenCollection::new(Arc::clone(&collection.original));
            self.document = collection.get(*index).cloned().unwrap_or(self.document);
        }
        self
    }

    /// Makes every change part of the collection's original, as it is once saved.
    pub(crate) fn merged(mut self) -> Self {
        if let Some(Bookmark { collection, index }) = &mut self.bookmark {
            collection.set(*index, self.document.clone());
            for (index, document) in std::mem::take(&mut collection.changed) {
                let entries = &mut Arc::make_mut(&mut collection.original).entries;
                entries[index] = Ok(Arc::unwrap_or_clone(document));
            }
        }
        self
    }

    /// The open puzzle and those that have changed, for when the whole is too large for a file.
    pub(super) fn changed_part(&self) -> Option<Self> {
        let Bookmark { collection, index } = self.bookmark.as_ref()?;
        let others = collection.changes().filter(|(other, ..)| other != index);
        let documents = [&self.document].into_iter().chain(others.map(|(.., now)| now));
        Self::at(0, collection.original.front_matter().over(documents.cloned().collect()))
    }

    /// How many entries could not be read, and so are not written.
    pub(crate) fn unreadable(&self) -> usize {
        let entries = self.bookmark.iter().flat_map(|it| &it.collection.original.entries);
        entries.filter(|entry| entry.is_err()).count()
    }

    /// The puzzle, or its whole collection with every change, as the text of a RON file.
    pub(crate) fn to_ron(&self) -> Result<String, Problem> {
        match self.clone().merged() {
            Self { bookmark: Some(bookmark), .. } => bookmark.collection.original.to_ron(),
            Self { document, .. } => document.to_text(Format::Ron),
        }
    }
}

impl Bookmark {
    /// The open puzzle's index in the saved file, which leaves out the entries that could not be
    /// read.
    pub(crate) fn written_index(&self) -> usize {
        self.collection.original.entries[..self.index].iter().flatten().count()
    }
}

impl From<Document> for Work {
    fn from(document: Document) -> Self {
        Self { document, bookmark: None }
    }
}
