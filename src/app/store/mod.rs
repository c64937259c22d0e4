//! What the program keeps for itself between runs. It knows no tab.

mod collection_draft;
mod collection_merge;
mod game_folders;
mod game_name;
mod games;
mod library_progress;
mod own_files;
mod paths;
mod programs;
mod record;
mod settings;

use std::path::PathBuf;

use egui::Context;

use crate::document::{AbandonedCopies, AbandonedCopy, OpenCollection, Recovery, RecoveryCopy};
use crate::document::{Collection, Document, Holder, Work, read_or_set_aside};
use crate::engine::{Argument, BackgroundWriter, Message, Problem, msg};
use crate::library::BundledPuzzle;
use crate::puzzles::Kind;
use collection_draft::CollectionDraft;
pub(super) use game_name::GameName;
pub(super) use games::Game;
use games::Games;
use library_progress::LibraryProgress;
use own_files::{FileChange, OwnFiles};
pub(super) use paths::{StoragePaths, stored_files};
pub(super) use programs::{ProgramDraft, ProgramFile};
pub(super) use record::{Record, RecordEvent, TimeClass};
pub(super) use settings::{LastOpen, Settings, ThemeChoice, WindowGeometry};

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
    /// Reads what the first frame needs. Also gives what to tell the user about damaged files.
    pub(super) fn start(
        ctx: &Context,
        paths: StoragePaths,
        settings: Settings,
    ) -> (Self, Vec<Message>) {
        let (library_progress, mut notices) = LibraryProgress::load(&paths);
        let games = Games::resumed(&paths, &settings, &mut notices);
        let (record, notice) = read_or_set_aside::<Record>(&paths.record()).with_notice();
        let record = record.unwrap_or_default();
        notices.extend(notice);
        let ctx = ctx.clone();
        let storage = Self {
            writer: BackgroundWriter::start(OwnFiles::default(), move || ctx.request_repaint()),
            recovery: Recovery::start(&paths.recovery()),
            written_settings: settings.clone(),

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

    /// Lends the settings for a change, which [`Self::keep_settings`] then writes.
    pub(super) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// The bundled puzzles, with the player's progress.
    pub(super) fn library(&self) -> &OpenCollection {
        self.library_progress.collection()
    }

    /// The folder of the classes' tables. A check writes there by itself, since it goes on while the
    /// window runs no frames.
    pub(super) fn class_tables(&self, kind: Kind) -> PathBuf {
        self.paths.class_tables(kind)
    }

    /// The programs that are being written for this kind, the latest first, and what to tell of
    /// damaged files.
    pub(super) fn programs(&self, kind: Kind) -> (Vec<ProgramDraft>, Vec<Message>) {
        let mut notices = Vec::new();
        (ProgramDraft::all_in(&self.paths.programs(kind), &mut notices), notices)
    }

    /// Writes a draft that was last known as `base`, or with `None` removes it.
    pub(super) fn keep_program(
        &self,
        kind: Kind,
        base: Option<ProgramDraft>,
        now: Option<ProgramDraft>,
    ) {
        if let Some(path) =
            now.as_ref().or(base.as_ref()).map(|it| it.path_in(&self.paths.programs(kind)))
        {
            self.writer.write(path, FileChange::Program { base, now });
        }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn note(&mut self, event: RecordEvent) {
        self.record.add(event.clone());
        self.writer.write(self.paths.record(), FileChange::RecordEvents(vec![event]));
    }

    /// Goes on with reading the games. Gives what to tell the user about damaged files.
    pub(super) fn catch_up(&mut self, ctx: &Context) -> Option<Message> {
        self.games.catch_up(ctx, &self.paths)
    }

    /// Every kept game, the latest first; `None` until they have been read.
    pub(super) fn games(&self) -> Option<&[Game]> {
        self.games.all()
    }

    /// Whether the games have been awaited for long enough to say so.
    pub(super) fn is_reading_games(&self) -> bool {
        self.games.is_reading_slowly()
    }

    /// A number that changes whenever the kept games or their order do.
    pub(super) fn games_revision(&self) -> u64 {
        self.games.revision()
    }

    /// A game that a tab has resumed or opened, or that [`Self::games`] has listed.
    pub(super) fn game(&self, name: &GameName) -> Option<&Game> {
        self.games.get(name)
    }

    /// Makes the document the latest game, and gives it the progress that is kept under this name.
    pub(super) fn open_game(
        &mut self,
        name: &GameName,
        document: &mut Document,
        notices: &mut Vec<Message>,
    ) {
        let path = self.paths.game(document.puzzle.kind(), name);
        let change = self.games.open(name, document, &path, notices);
        self.writer.write(path, change);
    }

    /// A game with its latest progress, whichever running copy made it.
    pub(super) fn reload_game(&mut self, kind: Kind, name: &GameName) -> Option<&Document> {
        self.games.reload(name, &self.paths.game(kind, name))
    }

    /// Keeps a game's progress, unless its puzzle has been edited.
    pub(super) fn keep_game(&mut self, name: &GameName, document: &Document) {
        if let Some(change) = self.games.update(name, document) {
            self.writer.write(self.paths.game(document.puzzle.kind(), name), change);
        }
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

    /// A bundled puzzle with the player's progress.
    pub(super) fn bundled(&self, entry: &BundledPuzzle) -> &Document {
        self.library_progress.document(entry)
    }

    /// Takes in the progress that another running copy has stored. Gives what to tell of a damaged
    /// file.
    pub(super) fn reload_bundled(&mut self, entry: &BundledPuzzle) -> Option<Message> {
        self.library_progress.reload(entry, &self.paths)
    }

    /// Keeps the progress on a bundled puzzle, unless the puzzle has been edited.
    pub(super) fn keep_bundled(&mut self, entry: &BundledPuzzle, document: &Document) {
        if entry.document().puzzle == document.puzzle
            && let Some(change) = self.library_progress.update(entry, &document.progress)
        {
            self.writer.write(self.paths.progress(entry.kind, entry.name), change);
        }
    }

    /// Keeps work that has no file of its own, to be reopened at the next start.
    pub(super) fn keep_open_work(&self, work: Work) {
        let path = self.paths.kept(work.document.puzzle.kind());
        self.writer.write(path, FileChange::Kept(work.into()));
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

    /// Writes the holder's recovery copy, or with `None` removes it.
    pub(super) fn keep_unsaved(&self, holder: Holder, copy: Option<RecoveryCopy>) {
        match copy {
            Some(copy) => self.recovery.keep(copy),
            None => self.recovery.forget(holder),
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

    /// How many puzzles that are being copied in have unsaved work.
    pub(super) fn copied_count(&self) -> usize {
        self.copied.len()
    }

    /// Returns when all that was handed over to be written is on disk, or has failed.
    pub(super) fn flush(&self) {
        self.recovery.flush();
        self.writer.flush();
    }

    /// Tries to write all that is kept unasked, and the recovery copies of so many `copied` puzzles.
    /// Says what of the user's work cannot be written, and why.
    pub(super) fn unwritten_work(&self, copied: usize) -> Option<Message> {
        let (mut parts, mut puzzles) = (Vec::new(), 0_usize);
        self.writer.with_target(|files| {
            for change in files.failed() {
                match change {
                    FileChange::Progress { .. } => puzzles += 1,
                    FileChange::Collection { .. } => parts.push(msg!("unkept-collection")),
                    FileChange::RecordEvents(_) => parts.push(msg!("unkept-record")),
                    FileChange::Program { now: Some(draft), .. } if !draft.is_saved() => {
                        parts.push(msg!("unkept-program", name = &*draft.name))
                    }
                    FileChange::Settings { .. }
                    | FileChange::Kept(_)
                    | FileChange::Program { .. }
                    | FileChange::Removed => {}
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

    /// Starts to write the settings, if they have changed.
    pub(super) fn keep_settings(&mut self) {
        if self.settings != self.written_settings {
            let base = std::mem::replace(&mut self.written_settings, self.settings.clone());
            let (base, now) = (Box::new(base), Box::new(self.settings.clone()));
            self.writer.write(self.paths.settings(), FileChange::Settings { base, now });
        }
    }
}
