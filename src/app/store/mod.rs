//! What the program keeps for itself between runs.

mod collection_draft;
mod games;
mod library_progress;
mod own_files;
mod paths;
mod record;
mod settings;

use std::path::PathBuf;

use egui::Context;

use super::tab::{GameName, IncomingPuzzle, Origin, Tab, Tabs};
use crate::document::{AbandonedCopies, AbandonedCopy, OpenCollection, Recovery, RecoveryCopy};
use crate::document::{Collection, Holder, read_or_set_aside};
use crate::engine::{Argument, BackgroundWriter, Message, Problem, msg};
use crate::library::{self, BundledPuzzle};
use crate::puzzles::Kind;
use collection_draft::CollectionDraft;
pub(super) use games::Game;
use games::Games;
use library_progress::LibraryProgress;
use own_files::{FileChange, OwnFiles};
pub(super) use paths::StoragePaths;
pub(super) use record::{Record, RecordEvent, TimeClass};
use settings::LastOpen;
pub(super) use settings::{Settings, ThemeChoice, WindowGeometry};

pub(super) struct Storage {
    paths: StoragePaths,
    settings: Settings,
    /// The settings as they were last read or written.
    written_settings: Settings,
    library_progress: LibraryProgress,
    games: Games,
    record: Record,
    collection_draft: CollectionDraft,
    /// The recovery copies of the puzzles that are being copied in.
    copied: Vec<RecoveryCopy>,
    /// There were no settings, and the user has not yet taken any of the ways in.
    pub(super) is_first_start: bool,
    writer: BackgroundWriter<OwnFiles>,
    recovery: Recovery,
}

/// A file that a tab held when the last run ended.
pub(super) struct ResumedFile {
    pub(super) kind: Kind,
    pub(super) path: PathBuf,
    /// Whether it is the program's own copy of a puzzle that has no file.
    pub(super) is_kept: bool,
    /// Which of its puzzles was open.
    pub(super) index: usize,
}

impl Storage {
    /// With what to tell the user about damaged files.
    pub(super) fn start(
        ctx: &Context,
        paths: StoragePaths,
        settings: Settings,
    ) -> (Self, Vec<Message>) {
        let (library_progress, mut notices) = LibraryProgress::load(&paths);
        let games = Games::load(&paths, &mut notices);
        let (record, notice) = read_or_set_aside::<Record>(&paths.record()).with_notice();
        let record = record.unwrap_or_default();
        notices.extend(notice);
        let ctx = ctx.clone();
        let storage = Self {
            writer: BackgroundWriter::start(OwnFiles::default(), move || ctx.request_repaint()),
            recovery: Recovery::start(&paths.recovery()),
            written_settings: settings.clone(),
            is_first_start: !paths.settings().exists(),
            paths,
            settings,
            library_progress,
            games,
            record,
            collection_draft: CollectionDraft::default(),
            copied: Vec::new(),
        };
        (storage, notices)
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A change is written at the end of the frame.
    pub(super) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// The bundled puzzles, with the player's progress.
    pub(super) fn library(&self) -> &OpenCollection {
        self.library_progress.collection()
    }

    /// A class's check writes in this folder by itself, since that goes on while the window runs no frames.
    pub(super) fn class_tables(&self, kind: Kind) -> PathBuf {
        self.paths.class_tables(kind)
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn note(&mut self, event: RecordEvent) {
        self.record.add(event.clone());
        self.writer.write(self.paths.record(), FileChange::RecordEvents(vec![event]));
    }

    /// The latest first.
    pub(super) fn games(&self) -> &[Game] {
        self.games.all()
    }

    /// The game as it would be opened anew. It gets its progress when its turn comes.
    pub(super) fn game(&self, name: &GameName) -> Option<IncomingPuzzle> {
        let mut document = self.games.get(name)?.document.clone();
        document.progress = Default::default();
        Some(IncomingPuzzle::new(document, Origin::Game(name.clone())))
    }

    pub(super) fn forget_game(&mut self, name: &GameName) {
        if let Some(game) = self.games.forget(name) {
            self.writer
                .write(self.paths.game(game.document.puzzle.kind(), name), FileChange::Removed);
        }
    }

    /// The collection that is being built, if an earlier run or another running copy has changed
    /// it, and what to say if its file was damaged.
    pub(super) fn collection_news(&mut self) -> (Option<Collection>, Option<Message>) {
        self.collection_draft.reload(&self.paths.collection_draft())
    }

    pub(super) fn keep_collection_draft(&mut self, collection: Collection) {
        self.writer.write(self.paths.collection_draft(), self.collection_draft.update(collection));
    }

    /// With its latest progress, whichever running copy of the program made it.
    pub(super) fn open_bundled(&mut self, entry: &'static BundledPuzzle) -> IncomingPuzzle {
        let warnings = Vec::from_iter(self.library_progress.reload(entry, &self.paths));
        IncomingPuzzle { warnings, ..self.bundled(entry) }
    }

    fn bundled(&self, entry: &'static BundledPuzzle) -> IncomingPuzzle {
        IncomingPuzzle::new(self.library_progress.document(entry).clone(), Origin::Bundled(entry))
    }

    /// The tabs as the last run left them. One that held a file has the first bundled puzzle for now.
    pub(super) fn starting_tabs(&self) -> Tabs {
        Tabs::new(self.settings.tab, |kind| {
            let last = self.settings.open.get(&kind);
            let bundled = match last {
                Some((LastOpen::Bundled(name), _)) => library::named(kind, name),
                _ => None,
            };
            let game = match last {
                Some((LastOpen::Game(name), _)) => self.games.get(&GameName(name.clone())),
                _ => None,
            };
            let incoming = match game.filter(|game| game.document.puzzle.kind() == kind) {
                Some(game) => {
                    IncomingPuzzle::new(game.document.clone(), Origin::Game(game.name.clone()))
                }
                None => self.bundled(bundled.unwrap_or(library::first(kind))),
            };
            Tab::new(incoming, last.map(|&(_, mode)| mode).unwrap_or_default())
        })
    }

    pub(super) fn resumed_files(&self) -> impl Iterator<Item = ResumedFile> {
        self.settings.open.iter().filter_map(|(&kind, (last, _))| {
            let path = match last {
                LastOpen::File(path) => path.clone(),
                LastOpen::Kept => self.paths.kept(kind),
                LastOpen::Bundled(_) | LastOpen::Game(_) => return None,
            };
            let index = self.settings.places.get(&kind).copied().unwrap_or(0);
            Some(ResumedFile { kind, path, is_kept: *last == LastOpen::Kept, index })
        })
    }

    pub(super) fn abandoned_copies(&self) -> AbandonedCopies {
        self.recovery.abandoned_copies()
    }

    pub(super) fn discard(&self, abandoned: AbandonedCopy) {
        self.recovery.discard(abandoned);
    }

    /// Keeps it to be reopened at the next start, if it has no file of its own. A game also gets
    /// the progress that is kept for it.
    pub(super) fn take_in(&mut self, incoming: &mut IncomingPuzzle) {
        if let Origin::Game(name) = &incoming.origin {
            let (path, document) =
                (self.paths.game(incoming.kind(), name), &mut incoming.work.document);
            let change = self.games.open(name, document, &path, &mut incoming.warnings);
            self.writer.write(path, change);
        }
        if matches!(incoming.origin, Origin::Fresh | Origin::Imported(_)) {
            let work = Box::new(incoming.work.clone().without_changes());
            self.writer.write(self.paths.kept(incoming.kind()), FileChange::Kept(work));
        }
    }

    /// Brings the tab's progress, its recovery copy and the record up to date.
    pub(super) fn keep_tab(&mut self, tab: &mut Tab) {
        tab.mark_kept();
        tab.take_record_events().into_iter().for_each(|event| self.note(event));
        let document = tab.document();
        if let Origin::Game(name) = tab.origin()
            && let Some(change) = self.games.update(name, document)
        {
            self.writer.write(self.paths.game(tab.kind(), name), change);
        }
        if let Origin::Bundled(entry) = tab.origin()
            && entry.document().puzzle == document.puzzle
            && let Some(change) = self.library_progress.update(entry, &document.progress)
        {
            self.writer.write(self.paths.progress(entry.kind, entry.name), change);
        }
        if let Some(bookmark) = tab.bookmark() {
            self.settings.places.insert(tab.kind(), bookmark.written_index());
        }
        match tab.unsaved_work() {
            Some(copy) => self.recovery.keep(copy),
            None => self.recovery.forget(Holder::Tab(tab.kind())),
        }
    }

    /// Makes these the recovery copies of the puzzles that are being copied in.
    pub(super) fn keep_copied(&mut self, now: Vec<RecoveryCopy>) {
        let gone = self.copied.iter().filter(|old| now.iter().all(|it| it.holder != old.holder));
        gone.for_each(|old| self.recovery.forget(old.holder));
        let changed = now.iter().filter(|it| !self.copied.contains(it));
        changed.for_each(|copy| self.recovery.keep(copy.clone()));
        self.copied = now;
    }

    /// Starts to write whatever has changed.
    pub(super) fn keep_changes(&mut self, tabs: &mut Tabs, is_resuming: bool) {
        tabs.iter_mut().filter(|tab| tab.needs_keeping()).for_each(|tab| self.keep_tab(tab));
        self.keep_settings(tabs, is_resuming);
    }

    /// Returns when all is on disk, the time on the clocks too.
    pub(super) fn keep_everything(&mut self, tabs: &mut Tabs, is_resuming: bool) {
        tabs.iter_mut().for_each(|tab| self.keep_tab(tab));
        self.keep_settings(tabs, is_resuming);
        self.flush();
    }

    /// Returns when all that was handed over to be written is on disk, or has failed.
    pub(super) fn flush(&self) {
        self.recovery.flush();
        self.writer.flush();
    }

    /// Tries to write all that is kept unasked, and the recovery copies of so many `copied` puzzles.
    /// Says what of the user's work cannot be written, and why.
    pub(super) fn unwritten_work(&mut self, tabs: &mut Tabs, copied: usize) -> Option<Message> {
        tabs.iter_mut().for_each(|tab| self.keep_tab(tab));
        let (mut parts, mut puzzles) = (Vec::new(), 0_usize);
        self.writer.with_target(|files| {
            for change in files.failed() {
                match change {
                    FileChange::Progress { .. } => puzzles += 1,
                    FileChange::Collection { .. } => parts.push(msg!("unkept-collection")),
                    FileChange::RecordEvents(_) => parts.push(msg!("unkept-record")),
                    FileChange::Settings { .. } | FileChange::Kept(_) | FileChange::Removed => {}
                }
            }
        });
        let mut problem = self.writer.failure();
        if let Some(failure) = self.recovery.failure().filter(|_| copied > 0) {
            (puzzles, problem) = (puzzles + copied, Some(failure));
        }
        parts.splice(..0, (puzzles > 0).then(|| msg!("unkept-puzzles", count = puzzles)));
        let cause = problem.filter(|_| !parts.is_empty())?.message();
        Some(msg!("unkept-words", parts = Argument::all_of(parts), cause = cause))
    }

    /// Why a file could not be written: once, until writing has worked again.
    pub(super) fn take_problem(&self) -> Option<Problem> {
        self.recovery.take_problem().or_else(|| self.writer.take_problem())
    }

    fn keep_settings(&mut self, tabs: &Tabs, is_resuming: bool) {
        self.settings.tab = tabs.front().kind();
        // Until what was open has been read again, the tabs do not say what it was.
        if !is_resuming {
            for kind in Kind::ALL {
                let last = match tabs[kind].origin() {
                    Origin::Bundled(entry) => LastOpen::Bundled(entry.name.into()),
                    Origin::File(path, _) => LastOpen::File(path.clone()),
                    Origin::Game(name) => LastOpen::Game(name.0.clone()),
                    Origin::Fresh | Origin::Imported(_) => LastOpen::Kept,
                };
                self.settings.open.insert(kind, (last, tabs[kind].mode));
            }
        }
        if self.settings != self.written_settings {
            let base = std::mem::replace(&mut self.written_settings, self.settings.clone());
            let (base, now) = (Box::new(base), Box::new(self.settings.clone()));
            self.writer.write(self.paths.settings(), FileChange::Settings { base, now });
        }
    }
}
