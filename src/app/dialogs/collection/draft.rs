//! A collection in the making, with undo.

use std::sync::{Arc, OnceLock};

use crate::document::{Appraisal, Collection, Document, MOST_PRINTED};
use crate::engine::{Message, msg};

const MOST_UNDONE: usize = 200;

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) document: Arc<Document>,
    /// The puzzle's grade and check, set by a job. It survives a renaming, which leaves the puzzle
    /// as it is.
    pub(super) appraisal: Arc<OnceLock<Appraisal>>,
}

impl Entry {
    fn new(document: Document) -> Self {
        Self { document: document.puzzle_only().into(), appraisal: Arc::default() }
    }
}

/// The state of a draft, which undo and redo restore.
#[derive(Clone, Default)]
pub(super) struct Contents {
    pub(super) title: String,
    pub(super) entries: Vec<Entry>,
    pub(super) selected: usize,
}

#[derive(Default)]
pub(super) struct Draft {
    now: Contents,
    undo: Vec<Contents>,
    redo: Vec<Contents>,
    /// The field that the last change was typed into. Further letters join that change.
    typing_in: Option<&'static str>,
    /// Whether the draft has changed since it was last handed to storage.
    pub(super) is_unkept: bool,
}

impl Draft {
    /// Takes the collection as it is stored. Puzzles that were added elsewhere are no change of
    /// this draft's, so Undo and Redo keep them.
    pub(super) fn catch_up(&mut self, stored: Collection) {
        let mut known = std::mem::take(&mut self.now.entries);
        for document in stored.entries.into_iter().flatten() {
            let entry = match known.iter().position(|it| *it.document == document) {
                Some(index) => known.remove(index),
                None => {
                    let new = Entry::new(document);
                    let history = self.undo.iter_mut().chain(&mut self.redo);
                    history.for_each(|contents| contents.entries.push(new.clone()));
                    new
                }
            };
            self.now.entries.push(entry);
        }
        self.now.title = stored.title;
        self.select(self.now.selected);
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.now
    }

    pub(super) fn collection(&self) -> Collection {
        let documents = self.now.entries.iter().map(|entry| Document::clone(&entry.document));
        Collection { title: self.now.title.trim().to_owned(), ..documents.collect() }
    }

    pub(super) fn select(&mut self, index: usize) {
        self.now.selected = index.min(self.now.entries.len().saturating_sub(1));
        self.typing_in = None;
    }

    /// Appends `documents` without any player's work, or returns why they cannot be added. An
    /// empty, untitled draft also takes `title`.
    pub(super) fn add(&mut self, title: &str, documents: Vec<Document>) -> Option<Message> {
        let count = self.now.entries.len() + documents.len();
        if count > MOST_PRINTED {
            return Some(msg!("collection-full", count = count, most = MOST_PRINTED));
        }
        if documents.is_empty() {
            return None;
        }
        let contents = self.change(None);
        if contents.entries.is_empty() && contents.title.is_empty() {
            title.clone_into(&mut contents.title);
        }
        contents.entries.extend(documents.into_iter().map(Entry::new));
        contents.selected = count - 1;
        None
    }

    pub(super) fn move_selected(&mut self, to: usize) {
        if to != self.now.selected && to < self.now.entries.len() {
            let contents = self.change(None);
            let entry = contents.entries.remove(contents.selected);
            contents.entries.insert(to, entry);
            contents.selected = to;
        }
    }

    pub(super) fn remove_selected(&mut self) {
        let selected = self.now.selected;
        if selected < self.now.entries.len() {
            self.change(None).entries.remove(selected);
            self.select(selected);
        }
    }

    pub(super) fn clear(&mut self) {
        *self.change(None) = Contents::default();
    }

    pub(super) fn retitle(&mut self, title: String) {
        self.change(Some("collection")).title = title;
    }

    /// The selected document, for the caller to change the text of `field`. Records an undo step,
    /// unless the last change was typed into the same field.
    pub(super) fn typed_into(&mut self, field: &'static str) -> &mut Document {
        let contents = self.change(Some(field));
        Arc::make_mut(&mut contents.entries[contents.selected].document)
    }

    pub(super) fn can_step(&self, forward: bool) -> bool {
        !if forward { &self.redo } else { &self.undo }.is_empty()
    }

    pub(super) fn step(&mut self, forward: bool) {
        let Self { undo, redo, now, .. } = self;
        let (from, to) = if forward { (redo, undo) } else { (undo, redo) };
        if let Some(contents) = from.pop() {
            to.push(std::mem::replace(now, contents));
            (self.typing_in, self.is_unkept) = (None, true);
        }
    }

    fn change(&mut self, field: Option<&'static str>) -> &mut Contents {
        if field.is_none() || field != self.typing_in {
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE - 1));
            self.undo.push(self.now.clone());
        }
        self.redo.clear();
        (self.typing_in, self.is_unkept) = (field, true);
        &mut self.now
    }
}
