//! The player's progress on the bundled puzzles, which is kept with no need to save.

use std::collections::HashMap;

use super::paths::StoragePaths;
use crate::app::library::{self, BundledPuzzle};
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::{Document, Stored};
use crate::engine::{Message, Progress, msg};
use crate::puzzles::Kind;

pub(crate) struct LibraryProgress(HashMap<&'static str, Progress>);

impl LibraryProgress {
    /// With what to tell the user about damaged files.
    pub(super) fn load(paths: &StoragePaths) -> (Self, Vec<Message>) {
        let mut by_name = HashMap::new();
        let mut notices = Vec::new();
        for kind in Kind::ALL {
            for entry in library::entries(kind) {
                match Document::read_or_set_aside(&paths.progress(kind, entry.name)) {
                    Stored::Missing => {}
                    Stored::Read(document) => drop(by_name.insert(entry.name, document.progress)),
                    Stored::SetAside(path) => {
                        notices.push(msg!("set-aside", path = path.display().to_string()))
                    }
                }
            }
        }
        (Self(by_name), notices)
    }

    pub(crate) fn of(&self, entry: &BundledPuzzle) -> Option<&Progress> {
        self.0.get(entry.name)
    }

    pub(crate) fn open(&self, entry: &'static BundledPuzzle) -> IncomingPuzzle {
        let progress = self.of(entry).cloned().unwrap_or_default();
        IncomingPuzzle::new(Document { progress, ..entry.document.clone() }, Origin::Bundled(entry))
    }

    /// The first of its kind after this one, going round to the start.
    pub(crate) fn next_unsolved(&self, after: &BundledPuzzle) -> Option<&'static BundledPuzzle> {
        let entries = library::entries(after.document.puzzle.kind()).iter();
        let later = entries.clone().skip_while(|entry| entry.name != after.name).skip(1);
        later.chain(entries).find(|entry| self.of(entry).is_none_or(|progress| !progress.solved))
    }

    /// Returns whether it has changed.
    pub(super) fn update(&mut self, entry: &BundledPuzzle, progress: &Progress) -> bool {
        let has_changed = self.of(entry).map_or(!progress.is_empty(), |kept| kept != progress);
        if has_changed {
            self.0.insert(entry.name, progress.clone());
        }
        has_changed
    }
}
