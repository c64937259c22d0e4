//! What the program keeps for itself between runs.

mod library_progress;
mod paths;
mod settings;
mod text_files;

use std::path::PathBuf;

use egui::Context;

use super::library;
use super::tab::{Origin, Tab, Tabs};
use crate::document::{AbandonedCopies, AbandonedCopy, Document, Recovery, RecoveryCopy};
use crate::engine::{BackgroundWriter, Message, Problem};
use crate::puzzles::Kind;
use library_progress::LibraryProgress;
pub(super) use paths::StoragePaths;
use settings::LastOpen;
pub(super) use settings::{Settings, ThemeChoice, WindowGeometry};
use text_files::TextFiles;

pub(super) struct Storage {
    paths: StoragePaths,
    settings: Settings,
    /// What the settings file holds.
    written_settings: Settings,
    library_progress: LibraryProgress,
    writer: BackgroundWriter<TextFiles>,
    recovery: Recovery,
}

/// A file that a tab held when the last run ended.
pub(super) struct ResumedFile {
    pub(super) path: PathBuf,
    /// Whether it is the program's own copy of a puzzle that has no file.
    pub(super) is_kept: bool,
}

impl Storage {
    /// With what to tell the user about damaged files.
    pub(super) fn start(
        ctx: &Context,
        paths: StoragePaths,
        settings: Settings,
    ) -> (Self, Vec<Message>) {
        let (library_progress, notices) = LibraryProgress::load(&paths);
        let ctx = ctx.clone();
        let storage = Self {
            writer: BackgroundWriter::start(TextFiles, move || ctx.request_repaint()),
            recovery: Recovery::start(&paths.recovery()),
            written_settings: settings.clone(),
            paths,
            settings,
            library_progress,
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

    pub(super) fn library_progress(&self) -> &LibraryProgress {
        &self.library_progress
    }

    /// The tabs as the last run left them. One that held a file has the first bundled puzzle for now.
    pub(super) fn starting_tabs(&self) -> Tabs {
        Tabs::new(self.settings.tab, |kind| {
            let last = self.settings.open.get(&kind);
            let bundled = match last {
                Some((LastOpen::Bundled(name), _)) => library::named(kind, name),
                _ => None,
            };
            let incoming = self.library_progress.open(bundled.unwrap_or(library::first(kind)));
            Tab::new(incoming, last.map(|&(_, mode)| mode).unwrap_or_default())
        })
    }

    pub(super) fn resumed_files(&self) -> impl Iterator<Item = ResumedFile> {
        self.settings.open.iter().filter_map(|(&kind, (last, _))| match last {
            LastOpen::File(path) => Some(ResumedFile { path: path.clone(), is_kept: false }),
            LastOpen::Kept => Some(ResumedFile { path: self.paths.kept(kind), is_kept: true }),
            LastOpen::Bundled(_) => None,
        })
    }

    pub(super) fn abandoned_copies(&self) -> AbandonedCopies {
        self.recovery.abandoned_copies()
    }

    pub(super) fn discard(&self, abandoned: AbandonedCopy) {
        self.recovery.discard(abandoned);
    }

    /// Keeps a puzzle that has no file of its own, to be reopened at the next start.
    pub(super) fn keep_for_reopening(&self, document: Document) {
        self.writer.write(self.paths.kept(document.puzzle.kind()), move || document.to_ron());
    }

    /// Brings the tab's library progress and its recovery copy up to date.
    pub(super) fn keep_tab(&mut self, tab: &mut Tab) {
        tab.mark_kept();
        let document = tab.document();
        if let Origin::Bundled(entry) = tab.origin()
            && entry.document.puzzle == document.puzzle
            && self.library_progress.update(entry, &document.progress)
        {
            // It is stored as a whole puzzle file, which can also be opened by itself.
            let played = self.library_progress.open(entry).document;
            self.writer.write(self.paths.progress(tab.kind(), entry.name), move || played.to_ron());
        }
        if !tab.is_unsaved() {
            return self.recovery.forget(tab.kind());
        }
        let (path, fingerprint) = match tab.origin() {
            Origin::File(path, fingerprint) => (Some(path.clone()), *fingerprint),
            _ => (None, None),
        };
        self.recovery.keep(RecoveryCopy { document: document.clone(), path, fingerprint });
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
        self.recovery.flush();
        self.writer.flush();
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
                    Origin::Fresh | Origin::Imported(_) => LastOpen::Kept,
                };
                self.settings.open.insert(kind, (last, tabs[kind].mode));
            }
        }
        if self.settings != self.written_settings {
            self.written_settings = self.settings.clone();
            let settings = self.settings.clone();
            self.writer.write(self.paths.settings(), move || settings.to_ron());
        }
    }
}
