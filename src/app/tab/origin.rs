//! Where a tab's puzzle came from.

use std::path::{Path, PathBuf};

use crate::app::store::GameName;
use crate::document::{AbandonedCopy, Document, Fingerprint, RecoveryCopy, Work};
use crate::engine::Message;
use crate::judge::Mismatch;
use crate::library::BundledPuzzle;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};

/// Every game is held in memory, so a larger puzzle or text stays a document.
pub(super) const MOST_GAME_SLOTS: usize = 2000;
const MOST_GAME_TEXT: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A puzzle that was made here or pasted, and is not kept as a game.
    Fresh,
    Game(GameName),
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
            Self::Fresh | Self::Game(_) | Self::Bundled(_) => None,
        }
    }

    /// Whether the player's progress is kept with no need to save.
    pub(crate) fn keeps_progress(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Bundled(_))
    }
}

/// A puzzle on its way into its tab.
pub(crate) struct IncomingPuzzle {
    pub(crate) work: Work,
    pub(crate) origin: Origin,
    pub(crate) restored_from: Option<AbandonedCopy>,
    /// Whether it is recovered work, which is unsaved whatever is done to it.
    pub(crate) is_unsaved: bool,
    /// The mode to open it in; `None` keeps the tab's mode.
    pub(crate) mode: Option<Mode>,
    /// Whether a tab that is in Edit stays there for it. A puzzle that has come to be solved must
    /// not land in the editor, which tells about its solution.
    pub(crate) stays_in_edit: bool,
    /// Whether it is a collection that has just been opened, whose puzzles Home lists.
    pub(crate) opens_at_home: bool,
    /// The name of its grade, if that is known already.
    pub(crate) grade: Option<&'static str>,
    /// Help to give as soon as it is open.
    pub(crate) ask: Option<Ask>,
    /// A wrong answer to hold its run against.
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) warnings: Vec<Message>,
    /// Whether it was open last time, so that it does not bring its tab forward.
    pub(crate) is_resumed: bool,
    /// Whether it was typed or mended in a dialog, which takes it back if it is not opened.
    pub(crate) is_copied_in: bool,
}

impl IncomingPuzzle {
    pub(crate) fn new(work: impl Into<Work>, origin: Origin) -> Self {
        Self {
            work: work.into(),
            stays_in_edit: !origin.keeps_progress(),
            origin,
            restored_from: None,
            is_unsaved: false,
            mode: None,
            opens_at_home: false,
            grade: None,
            ask: None,
            mismatch: None,
            warnings: Vec::new(),
            is_resumed: false,
            is_copied_in: false,
        }
    }

    /// A game that the user has typed, pasted or read from a picture.
    pub(crate) fn brought(work: impl Into<Work>) -> Self {
        Self::game(work.into(), GameName::of_brought)
    }

    pub(crate) fn generated(document: Document, occasion: Option<&str>) -> Self {
        Self::game(document.into(), |document| GameName::of_generated(document, occasion))
    }

    /// A puzzle with no file, as a game if it can be one.
    fn game(work: Work, name: impl FnOnce(&Document) -> GameName) -> Self {
        let Document { title, author, notes, puzzle, .. } = &work.document;
        let is_small = puzzle.as_dyn().slots() <= MOST_GAME_SLOTS
            && title.len() + author.len() + notes.len() <= MOST_GAME_TEXT;
        let is_game = is_small && work.bookmark.is_none();
        let origin = if is_game { Origin::Game(name(&work.document)) } else { Origin::Fresh };
        Self::new(work, origin)
    }

    pub(crate) fn restored(abandoned: AbandonedCopy) -> Self {
        let RecoveryCopy { work, path, fingerprint, .. } = abandoned.copy.clone();
        let origin = path.map_or(Origin::Fresh, |path| Origin::File(path, fingerprint));
        let mode = (!work.document.progress.sheet.is_empty()).then_some(Mode::Play);
        Self { restored_from: Some(abandoned), is_unsaved: true, mode, ..Self::new(work, origin) }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.work.document.puzzle.kind()
    }
}
