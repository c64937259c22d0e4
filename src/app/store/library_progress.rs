//! The player's progress on the bundled puzzles, which is kept with no need to save.

use std::collections::HashMap;

use super::{Scribe, StoragePaths};
use crate::app::library::{self, BundledPuzzle};
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::{Document, Stored};
use crate::engine::{Message, Progress, msg};
use crate::puzzles::Kind;

#[derive(Default)]
pub(crate) struct LibraryProgress(HashMap<&'static str, Progress>);

impl LibraryProgress {
    /// With what to tell the user about damaged files.
    pub(crate) fn load(paths: &StoragePaths) -> (Self, Vec<Message>) {
        let (mut shelf, mut notices) = (Self::default(), Vec::new());
        for (kind, entry) in Kind::ALL
            .into_iter()
            .flat_map(|kind| library::entries(kind).iter().map(move |it| (kind, it)))
        {
            match Document::read_or_set_aside(&paths.progress(kind, entry.name)) {
                Stored::Missing => {}
                Stored::Read(document) => drop(shelf.0.insert(entry.name, document.progress)),
                Stored::SetAside(path) => {
                    notices.push(msg!("set-aside", path = path.display().to_string()))
                }
            }
        }
        (shelf, notices)
    }

    pub(crate) fn progress(&self, entry: &BundledPuzzle) -> Option<&Progress> {
        self.0.get(entry.name)
    }

    pub(crate) fn open(&self, entry: &'static BundledPuzzle) -> IncomingPuzzle {
        let progress = self.progress(entry).cloned().unwrap_or_default();
        IncomingPuzzle::new(Document { progress, ..entry.document.clone() }, Origin::Bundled(entry))
    }

    /// Each is stored as a whole puzzle file, which can also be opened by itself.
    pub(crate) fn keep(
        &mut self,
        entry: &'static BundledPuzzle,
        progress: &Progress,
        paths: &StoragePaths,
        scribe: &Scribe,
    ) {
        if self.progress(entry).map_or(progress.is_empty(), |kept| kept == progress) {
            return;
        }
        self.0.insert(entry.name, progress.clone());
        let document = Document { progress: progress.clone(), ..entry.document.clone() };
        scribe.write(paths.progress(document.puzzle.kind(), entry.name), move || document.to_ron());
    }
}
