//! A puzzle that is copied in, from a picture or by typing, on its way to Play.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{FileFlows, FileTask, Question};
use crate::app::store::Storage;
use crate::app::tab::IncomingPuzzle;
use crate::document::{AbandonedCopy, Document, Holder, RecoveryCopy};
use crate::engine::{Control, PlayerSheet, Problem, Progress};
use crate::puzzles::skyscrapers::{Copying, Skyscrapers};
use crate::puzzles::view::{Ask, Mode};
use crate::vision::Photo;

pub(crate) struct CopiedPuzzle {
    pub(crate) copying: Copying,
    holder: Holder,
    title: String,
    /// The picture's file.
    pub(super) path: Option<PathBuf>,
}

impl CopiedPuzzle {
    fn new(copying: Copying, title: String, path: Option<PathBuf>) -> Box<Self> {
        static NEXT_NUMBER: AtomicU32 = AtomicU32::new(1);
        let holder = Holder::Copying(NEXT_NUMBER.fetch_add(1, Ordering::Relaxed));
        Self { copying, holder, title, path }.into()
    }

    pub(super) fn from_photo(
        photo: Photo,
        path: Option<PathBuf>,
        control: &Control,
    ) -> Result<Box<Self>, Problem> {
        let name = path.as_deref().and_then(|path| path.file_stem()).unwrap_or_default();
        Ok(Self::new(Copying::from_photo(photo, control)?, name.to_string_lossy().into(), path))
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

    /// It is a game, or the next start would read the picture again.
    pub(super) fn incoming(&self, ask: Option<Ask>) -> IncomingPuzzle {
        let game = IncomingPuzzle::brought(self.document(self.copying.result()));
        IncomingPuzzle { mode: Some(Mode::Play), ask, ..game }
    }
}

impl FileFlows {
    /// Goes on from where typing was last given up.
    pub(crate) fn type_in(&mut self) {
        let fresh = || CopiedPuzzle::new(Copying::by_typing(), String::new(), None);
        self.tasks.push_back(FileTask::Copy(self.half_typed.pop().map_or_else(fresh, Box::new)));
    }

    /// Typed clues wait for the dialog to be opened again. A picture cannot, so its mends are asked about.
    pub(super) fn cancel_copying(&mut self, copied: Box<CopiedPuzzle>) {
        match copied.unsaved_work() {
            None => {}
            Some(_) if copied.copying.is_typed() => self.half_typed.push(*copied),
            Some(_) => self.ask(Question::Mended(copied)),
        }
    }

    pub(super) fn restore_copying(&mut self, abandoned: AbandonedCopy, storage: &mut Storage) {
        let Document { title, puzzle, progress, .. } = &abandoned.copy.work.document;
        let Some(puzzle) = puzzle.downcast() else { return };
        let copying = Copying::resumed(puzzle, &progress.sheet);
        self.tasks.push_front(FileTask::Copy(CopiedPuzzle::new(copying, title.clone(), None)));
        storage.keep_copied(self.unsaved_work());
        storage.discard(abandoned);
    }

    /// That of every puzzle that is being copied in, wherever it waits.
    pub(crate) fn unsaved_work(&self) -> Vec<RecoveryCopy> {
        let asked = match &self.question {
            Some(Question::Copy(copied) | Question::Mended(copied)) => Some(&**copied),
            _ => None,
        };
        let queued = self.tasks.iter().filter_map(|task| match task {
            FileTask::Copy(copied) | FileTask::PlayCopied(copied, _) => Some(&**copied),
            _ => None,
        });
        let all = asked.into_iter().chain(queued).chain(&self.half_typed);
        all.filter_map(CopiedPuzzle::unsaved_work).collect()
    }

    /// Drops the question and every task, but for the puzzles that are being copied in.
    pub(super) fn drop_all_but_copying(&mut self) {
        if let Some(Question::Copy(copied) | Question::Mended(copied)) = self.question.take() {
            self.tasks.push_front(FileTask::Copy(copied));
        }
        let copying = |task| match task {
            FileTask::Copy(copied) | FileTask::PlayCopied(copied, _) => {
                Some(FileTask::Copy(copied))
            }
            _ => None,
        };
        self.tasks = std::mem::take(&mut self.tasks).into_iter().filter_map(copying).collect();
    }
}
