//! One puzzle that is being typed in or read from a picture.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::app::tab::IncomingPuzzle;
use crate::document::{Document, Holder, RecoveryCopy};
use crate::engine::{PlayerSheet, Progress};
use crate::puzzles::skyscrapers::{Copying, Skyscrapers};
use crate::puzzles::view::{Ask, Mode};

pub(crate) struct CopiedPuzzle {
    pub(crate) copying: Copying,
    holder: Holder,
    title: String,
}

impl CopiedPuzzle {
    pub(super) fn new(copying: Copying, title: String) -> Self {
        static NEXT_NUMBER: AtomicU32 = AtomicU32::new(1);
        let holder = Holder::Copying(NEXT_NUMBER.fetch_add(1, Ordering::Relaxed));
        Self { copying, holder, title }
    }

    /// Goes on from the document of a recovery copy, unless that holds no grid.
    pub(super) fn resumed(Document { title, puzzle, progress, .. }: &Document) -> Option<Self> {
        Some(Self::new(Copying::resumed(puzzle.downcast()?, &progress.sheet), title.clone()))
    }

    fn document(&self, (puzzle, sheet): (Skyscrapers, PlayerSheet)) -> Document {
        let progress = Progress { sheet, ..Progress::default() };
        Document { title: self.title.clone(), progress, ..Document::new(puzzle) }
    }

    /// What the user has typed or mended.
    pub(crate) fn unsaved_work(&self) -> Option<RecoveryCopy> {
        let work = self.document(self.copying.work()?).into();
        Some(RecoveryCopy { holder: self.holder, work, path: None, fingerprint: None })
    }

    /// The puzzle for its tab. It goes there as a game, or the next start would read the picture again.
    pub(super) fn incoming(&self, ask: Option<Ask>) -> IncomingPuzzle {
        let game = IncomingPuzzle::brought(self.document(self.copying.result()));
        IncomingPuzzle { mode: Some(Mode::Play), ask, is_copied_in: true, ..game }
    }
}
