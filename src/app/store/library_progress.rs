//! The player's progress on the bundled puzzles, which is kept with no need to save.

use std::collections::HashMap;

use super::own_files::{FileChange, LastWrite};
use super::paths::StoragePaths;
use crate::document::{Document, OpenCollection};
use crate::engine::{Message, Progress};
use crate::library::{self, BundledPuzzle};
use crate::puzzles::Kind;

pub(super) struct LibraryProgress {
    collection: OpenCollection,
    /// The last write of each puzzle's progress, by the puzzle's name.
    last_writes: HashMap<&'static str, LastWrite>,
}

impl LibraryProgress {
    /// Reads the progress. Also gives what to tell the user about damaged files.
    pub(super) fn load(paths: &StoragePaths) -> (Self, Vec<Message>) {
        let mut progress = Self { collection: library::collection(), last_writes: HashMap::new() };
        let entries = Kind::ALL.into_iter().flat_map(library::entries);
        let notices = entries.filter_map(|entry| progress.reload(entry, paths)).collect();
        (progress, notices)
    }

    /// Takes in what another running copy has stored. Gives what to tell of a damaged file.
    pub(super) fn reload(
        &mut self,
        entry: &BundledPuzzle,
        paths: &StoragePaths,
    ) -> Option<Message> {
        if self.last_writes.get(entry.name).is_some_and(LastWrite::is_pending) {
            return None;
        }
        let path = paths.progress(entry.kind, entry.name);
        let (stored, notice) = Document::read_or_set_aside(&path).with_notice();
        if let Some(stored) = stored {
            self.set(entry, stored.progress);
        }
        notice
    }

    pub(super) fn collection(&self) -> &OpenCollection {
        &self.collection
    }

    /// The puzzle with its progress.
    pub(super) fn document(&self, entry: &BundledPuzzle) -> &Document {
        self.collection.get(entry.index).unwrap_or(entry.document())
    }

    /// Takes a puzzle's progress, and gives what is to be written if that has changed.
    pub(super) fn update(
        &mut self,
        entry: &BundledPuzzle,
        progress: &Progress,
    ) -> Option<FileChange> {
        let base = Some(&self.document(entry).progress).filter(|&it| it != progress)?.clone();
        self.set(entry, progress.clone());
        let token = self.last_writes.entry(entry.name).or_default().begin();
        let now = Box::new(self.document(entry).clone());
        Some(FileChange::Progress { base, now, _token: token })
    }

    fn set(&mut self, entry: &BundledPuzzle, progress: Progress) {
        let document = Document { progress, ..entry.document().clone() };
        self.collection.set(entry.index, document);
    }
}
