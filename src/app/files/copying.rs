//! A puzzle that is copied in, from a picture or by typing, on its way to Play.

use std::path::PathBuf;

use super::{FileFlows, FileTask};
use crate::app::tab::IncomingPuzzle;
use crate::contract::Import;
use crate::document::Document;
use crate::engine::{Control, Problem, Progress};
use crate::puzzles::skyscrapers::Copying;
use crate::puzzles::view::{Ask, Mode};
use crate::vision::Photo;

pub(crate) struct CopiedPuzzle {
    pub(crate) copying: Copying,
    /// The picture's file.
    pub(super) path: Option<PathBuf>,
}

impl CopiedPuzzle {
    pub(super) fn from_photo(
        photo: Photo,
        path: Option<PathBuf>,
        control: &Control,
    ) -> Result<Box<Self>, Problem> {
        Ok(Self { copying: Copying::from_photo(photo, control)?, path }.into())
    }

    /// It is a game, or the next start would read the picture again.
    pub(super) fn incoming(&self, ask: Option<Ask>) -> IncomingPuzzle {
        let Import { puzzle, sheet, .. } = self.copying.result();
        let name = self.path.as_deref().and_then(|path| path.file_stem());
        let document = Document {
            title: name.unwrap_or_default().to_string_lossy().into_owned(),
            progress: Progress { sheet, ..Progress::default() },
            ..Document::new(puzzle)
        };
        IncomingPuzzle { mode: Some(Mode::Play), ask, ..IncomingPuzzle::game(document, None) }
    }
}

impl FileFlows {
    /// Goes on from where typing was last given up.
    pub(crate) fn type_in(&mut self) {
        let fresh = || CopiedPuzzle { copying: Copying::by_typing(), path: None }.into();
        self.tasks.push_back(FileTask::Copy(self.half_typed.take().unwrap_or_else(fresh)));
    }

    pub(super) fn put_aside(&mut self, copied: Box<CopiedPuzzle>) {
        if copied.copying.is_typed() {
            self.half_typed = Some(copied);
        }
    }
}
