//! Where a tab's puzzle came from.

use std::path::{Path, PathBuf};

use crate::document::{AbandonedCopy, Fingerprint, RecoveryCopy, Work};
use crate::engine::Message;
use crate::judge::Mismatch;
use crate::library::BundledPuzzle;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// Made here, or pasted.
    Fresh,
    Bundled(&'static BundledPuzzle),
    /// A Gridfall file, with what it held when it was last read or saved.
    File(PathBuf, Option<Fingerprint>),
    /// A file in another format, or one that was not read whole, which Save must leave alone.
    Imported(PathBuf),
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path, _) | Self::Imported(path) => Some(path),
            Self::Fresh | Self::Bundled(_) => None,
        }
    }
}

/// A puzzle on its way into its tab.
pub(crate) struct IncomingPuzzle {
    pub(crate) work: Work,
    pub(crate) origin: Origin,
    pub(crate) restored_from: Option<AbandonedCopy>,
    /// It is recovered or typed work, which is unsaved whatever is done to it.
    pub(crate) is_unsaved: bool,
    /// `None` keeps the tab's.
    pub(crate) mode: Option<Mode>,
    /// Help to give as soon as it is open.
    pub(crate) ask: Option<Ask>,
    /// A wrong answer to hold its run against.
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) warnings: Vec<Message>,
    /// It was open last time, so it does not bring its tab forward.
    pub(crate) is_resumed: bool,
}

impl IncomingPuzzle {
    pub(crate) fn new(work: impl Into<Work>, origin: Origin) -> Self {
        Self {
            work: work.into(),
            origin,
            restored_from: None,
            is_unsaved: false,
            mode: None,
            ask: None,
            mismatch: None,
            warnings: Vec::new(),
            is_resumed: false,
        }
    }

    pub(crate) fn restored(abandoned: AbandonedCopy) -> Self {
        let RecoveryCopy { work, path, fingerprint } = abandoned.copy.clone();
        let origin = path.map_or(Origin::Fresh, |path| Origin::File(path, fingerprint));
        let mode = (!work.document.progress.sheet.is_empty()).then_some(Mode::Play);
        Self { restored_from: Some(abandoned), is_unsaved: true, mode, ..Self::new(work, origin) }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.work.document.puzzle.kind()
    }
}
