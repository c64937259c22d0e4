//! A collection in the making, with undo.

use std::sync::{Arc, OnceLock};

use crate::document::{Appraisal, Collection, Document, FrontMatter, MOST_PRINTED, graded_order};
use crate::engine::{Message, msg};
use crate::puzzles::AnyPuzzle;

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

    fn set_section(&mut self, heading: String) {
        if self.document.section != heading {
            Arc::make_mut(&mut self.document).section = heading;
        }
    }
}

/// The state of a draft, which undo and redo restore.
#[derive(Clone, Default)]
pub(super) struct Contents {
    pub(super) front: FrontMatter,
    pub(super) entries: Vec<Entry>,
    pub(super) selected: usize,
}

impl Contents {
    /// Puts the entry at `from` at `to`, in the section of the entry whose place it takes. The only
    /// entry of a section keeps its heading, so that no text is lost.
    fn shift(&mut self, from: usize, to: usize) {
        let mut entry = self.take_out(from);
        if from > to && !entry.document.begins_section() {
            entry.set_section(self.entries[to].document.section.clone());
            self.entries[to].set_section(String::new());
        }
        self.entries.insert(to, entry);
    }

    /// Takes an entry out, and leaves its heading to the next one. A section's only entry takes the
    /// section with it.
    fn take_out(&mut self, index: usize) -> Entry {
        let mut entry = self.entries.remove(index);
        if let Some(next) = self.entries.get_mut(index).filter(|it| !it.document.begins_section()) {
            next.set_section(entry.document.section.clone());
            entry.set_section(String::new());
        }
        entry
    }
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
    /// Takes the collection as it is stored. Puzzles and texts that were added elsewhere are no
    /// change of this draft's, so Undo and Redo keep them.
    pub(super) fn catch_up(&mut self, stored: Collection) {
        let front = stored.front_matter();
        for (index, text) in front.texts().into_iter().enumerate() {
            if text.trim() != self.now.front.texts()[index].trim() {
                let all = self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.now]);
                all.for_each(|contents| contents.front.texts_mut()[index].clone_from(text));
            }
        }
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
        self.select(self.now.selected);
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.now
    }

    pub(super) fn collection(&self) -> Collection {
        let documents = self.now.entries.iter().map(|entry| Document::clone(&entry.document));
        let mut front = self.now.front.clone();
        front.texts_mut().into_iter().for_each(|text| *text = text.trim().to_owned());
        front.over(documents.collect())
    }

    pub(super) fn select(&mut self, index: usize) {
        self.now.selected = index.min(self.now.entries.len().saturating_sub(1));
        self.typing_in = None;
    }

    /// Appends `documents` without any player's work, or returns why they cannot be added. An
    /// empty draft also takes each text of `front` that it lacks.
    pub(super) fn add(&mut self, front: &FrontMatter, documents: Vec<Document>) -> Option<Message> {
        let count = self.now.entries.len() + documents.len();
        if count > MOST_PRINTED {
            return Some(msg!("collection-full", count = count, most = MOST_PRINTED));
        }
        if documents.is_empty() {
            return None;
        }
        let contents = self.change(None);
        if contents.entries.is_empty() {
            contents.front.fill_from(front);
        }
        contents.entries.extend(documents.into_iter().map(Entry::new));
        contents.selected = count - 1;
        None
    }

    pub(super) fn move_selected(&mut self, to: usize) {
        if to != self.now.selected && to < self.now.entries.len() {
            let contents = self.change(None);
            contents.shift(contents.selected, to);
            contents.selected = to;
        }
    }

    pub(super) fn remove_selected(&mut self) {
        let selected = self.now.selected;
        if selected < self.now.entries.len() {
            self.change(None).take_out(selected);
            self.select(selected);
        }
    }

    pub(super) fn clear(&mut self) {
        *self.change(None) = Contents::default();
    }

    /// Whether every grade is known, and some section is not yet sorted by them.
    pub(super) fn can_sort(&self) -> bool {
        let rank = |entry: &Entry| entry.appraisal.get().map(|it| it.rank.unwrap_or(usize::MAX));
        let falls =
            |pair: &[Entry]| rank(&pair[0]) > rank(&pair[1]) && !pair[1].document.begins_section();
        let entries = &self.now.entries;
        entries.iter().all(|entry| rank(entry).is_some()) && entries.windows(2).any(falls)
    }

    /// Sorts each section by grade, under headings that stay in their places.
    pub(super) fn sort_by_grade(&mut self) {
        let ranks = Vec::from_iter(self.now.entries.iter().map(|it| it.appraisal.get()?.rank));
        let documents = Vec::from_iter(self.now.entries.iter().map(|entry| &*entry.document));
        let order = graded_order(&documents, &ranks);
        let contents = self.change(None);
        contents.selected = order.iter().position(|it| it.0 == contents.selected).unwrap_or(0);
        let earlier = std::mem::take(&mut contents.entries);
        for (index, heading) in order {
            let mut entry = earlier[index].clone();
            entry.set_section(heading);
            contents.entries.push(entry);
        }
    }

    /// Puts another puzzle under the selected entry's title, heading and method.
    pub(super) fn replace_puzzle(&mut self, puzzle: AnyPuzzle) {
        let contents = self.change(None);
        let entry = &mut contents.entries[contents.selected];
        *entry = Entry::new(Document { puzzle, ..Document::clone(&entry.document) });
    }

    pub(super) fn set_method(&mut self, method: Option<usize>) {
        let contents = self.change(None);
        Arc::make_mut(&mut contents.entries[contents.selected].document).method = method;
    }

    /// The collection's own texts, for the caller to change `field`. Records an undo step, unless the
    /// last change was typed into the same field.
    pub(super) fn typed_into_front(&mut self, field: &'static str) -> &mut FrontMatter {
        &mut self.change(Some(field)).front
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
