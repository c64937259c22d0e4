//! What the tabs take from the storage, and what they hand to it.

use super::{IncomingPuzzle, Origin, Scoring, Tab, Tabs};
use crate::app::store::{Game, GameName, LastOpen, RecordEvent, Storage};
use crate::document::{Document, Holder};
use crate::engine::Message;
use crate::library::{self, BundledPuzzle};
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;

impl IncomingPuzzle {
    /// A bundled puzzle with its latest progress, whichever running copy of the program made it.
    pub(crate) fn latest_bundled(entry: &'static BundledPuzzle, storage: &mut Storage) -> Self {
        let warnings = Vec::from_iter(storage.reload_bundled(entry));
        Self { warnings, ..Self::bundled(entry, storage) }
    }

    fn bundled(entry: &'static BundledPuzzle, storage: &Storage) -> Self {
        Self::new(storage.bundled(entry).clone(), Origin::Bundled(entry))
    }

    /// A kept game with no progress yet. It gets that from [`Self::keep`], when its turn comes.
    pub(crate) fn kept_game(name: GameName, storage: &Storage) -> Option<Self> {
        let mut document = storage.game(&name)?.document.clone();
        document.progress = Default::default();
        Some(Self::new(document, Origin::Game(name)))
    }

    /// Keeps the puzzle to be reopened at the next start, if it has no file of its own. A game also
    /// gets the progress that is kept for it.
    pub(crate) fn keep(&mut self, storage: &mut Storage) {
        match &self.origin {
            Origin::Game(name) => {
                storage.open_game(name, &mut self.work.document, &mut self.warnings)
            }
            Origin::Fresh | Origin::Imported(_) => {
                storage.keep_open_work(self.work.clone().without_changes())
            }
            Origin::Bundled(_) | Origin::File(..) => {}
        }
    }
}

impl Tab {
    /// The tab as the last run left it. If it held a file, it has the first bundled puzzle for now.
    fn restored(kind: Kind, storage: &Storage) -> Self {
        let last = storage.settings().open.get(&kind);
        let incoming = last.and_then(|(last, _)| match last {
            LastOpen::Bundled(name) => {
                Some(IncomingPuzzle::bundled(library::named(kind, name)?, storage))
            }
            LastOpen::Game(name) => {
                let game = storage.game(&GameName(name.clone()))?;
                Some(IncomingPuzzle::new(game.document.clone(), Origin::Game(game.name.clone())))
            }
            LastOpen::File(_) | LastOpen::Kept => None,
        });
        let first = || IncomingPuzzle::bundled(library::first(kind), storage);
        let incoming = incoming.filter(|it| it.kind() == kind);
        let mode = last.map(|&(_, mode)| mode).filter(|&it| it != Mode::Edit || incoming.is_some());
        let (incoming, mode) = (incoming.unwrap_or_else(first), mode.unwrap_or_default());
        Self { is_at_home: storage.settings().at_home.contains(&kind), ..Self::new(incoming, mode) }
    }

    /// Brings the tab's stored progress, its recovery copy and the record up to date.
    pub(crate) fn keep(&mut self, storage: &mut Storage) {
        self.needs_keeping = false;
        if self.scoring.unrecorded.iter().any(|it| matches!(it, RecordEvent::Solved(..))) {
            self.finish_original_game(storage);
        }
        self.scoring.unrecorded.drain(..).for_each(|event| storage.note(event));
        match &self.origin {
            Origin::Game(name) => storage.keep_game(name, &self.document),
            Origin::Bundled(entry) => storage.keep_bundled(entry, &self.document),
            Origin::Fresh | Origin::File(..) | Origin::Imported(_) => {}
        }
        if let Some(bookmark) = &self.bookmark {
            storage.settings_mut().places.insert(self.kind(), bookmark.written_index());
        }
        storage.keep_unsaved(Holder::Tab(self.kind()), self.unsaved_work());
    }

    /// Whether its file holds the very puzzle of this day's or lesson's game.
    pub(crate) fn is_saved_copy_of(&self, name: &GameName, game: &Document) -> bool {
        self.origin.path().is_some()
            && name.occasion().is_some()
            && game.puzzle == self.document.puzzle
    }

    /// Passes a win on to the day's or the lesson's game that was saved as the tab's file.
    fn finish_original_game(&self, storage: &mut Storage) {
        let is_it = |it: &&Game| {
            self.is_saved_copy_of(&it.name, &it.document) && !it.document.progress.solved
        };
        if let Some(Game { name, .. }) = storage.games().unwrap_or_default().iter().find(is_it) {
            let name = name.clone();
            storage.keep_game(&name, &self.document);
            storage.note(RecordEvent::Finished(name.occasion().unwrap_or_default().into()));
        }
    }

    /// Goes on from the progress that another running copy has stored, which holds this tab's own
    /// moves too, if only as a checkpoint. Returns whether the board has changed. `warnings` gets
    /// what to tell of a damaged file.
    pub(crate) fn take_up_stored(
        &mut self,
        storage: &mut Storage,
        warnings: &mut Vec<Message>,
    ) -> bool {
        let stored = match &self.origin {
            _ if self.is_unsaved || self.needs_keeping => None,
            Origin::Bundled(entry) => {
                warnings.extend(storage.reload_bundled(entry));
                Some(storage.bundled(entry))
            }
            Origin::Game(name) => storage.reload_game(self.kind(), name),
            Origin::Fresh | Origin::File(..) | Origin::Imported(_) => None,
        };
        let Some(newer) = stored.filter(|it| !it.progress.is_same_work(&self.document.progress))
        else {
            return false;
        };
        let older = std::mem::replace(&mut self.document.progress, newer.progress.clone());
        self.scoring = Scoring::at_start_of(&self.document, None);
        self.dropped_trials.clear();
        self.other_positions.clear();
        self.sheet_changed();
        older.sheet != self.document.progress.sheet
    }

    fn where_to_reopen(&self) -> LastOpen {
        match &self.origin {
            Origin::Bundled(entry) => LastOpen::Bundled(entry.name.into()),
            Origin::File(path, _) => LastOpen::File(path.clone()),
            Origin::Game(name) => LastOpen::Game(name.0.clone()),
            Origin::Fresh | Origin::Imported(_) => LastOpen::Kept,
        }
    }
}

impl Tabs {
    pub(crate) fn restored(storage: &Storage) -> Self {
        Self::new(storage.settings().tab, |kind| Tab::restored(kind, storage))
    }

    /// Hands over the tabs that have changed, and notes in the settings what is open.
    /// `is_resuming` while the last run's files are being read again, and so are not in the tabs.
    pub(crate) fn keep_changes(&mut self, storage: &mut Storage, is_resuming: bool) {
        self.iter_mut().filter(|tab| tab.needs_keeping).for_each(|tab| tab.keep(storage));
        let settings = storage.settings_mut();
        settings.tab = self.front().kind();
        settings.at_home = self.iter().filter(|tab| tab.is_at_home).map(Tab::kind).collect();
        if !is_resuming {
            let open = |tab: &Tab| (tab.kind(), (tab.where_to_reopen(), tab.mode));
            settings.open.extend(self.iter().map(open));
        }
    }

    /// Hands over every tab, and so the last seconds on the clocks too.
    pub(crate) fn keep_all(&mut self, storage: &mut Storage) {
        self.iter_mut().for_each(|tab| tab.keep(storage));
    }
}
