//! Carrying on from the last run, and keeping what the next will need.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::files::{FileTask, PuzzleSource};
use super::store::LastOpen;
use super::tab::{Origin, Tab};
use super::{App, library};
use crate::document::{AbandonedCopies, RecoveryCopy};
use crate::engine::msg;
use crate::puzzles::Kind;

impl App {
    /// Reopens what was open, then the files that are named, then offers back unsaved work.
    pub(super) fn resume(&mut self, files: Vec<PathBuf>) {
        for (kind, (opened, mode)) in self.settings.open.clone() {
            let source = match opened {
                LastOpen::File(path) => PuzzleSource::Resumed { path, is_kept: false },
                LastOpen::Kept => {
                    PuzzleSource::Resumed { path: self.paths.kept(kind), is_kept: true }
                }
                LastOpen::Bundled(name) => {
                    let entry = library::entries(kind).iter().find(|entry| entry.name == name);
                    let incoming = self.shelf.open(entry.unwrap_or(library::first(kind)));
                    self.tabs[kind as usize] = Tab::new(incoming);
                    self.tabs[kind as usize].mode = mode;
                    continue;
                }
            };
            self.tabs[kind as usize].mode = mode;
            self.tasks.push_back(FileTask::Read(source));
        }
        self.tasks
            .extend((!files.is_empty()).then_some(FileTask::Read(PuzzleSource::Files(files))));
        let AbandonedCopies { copies, set_aside } = self.recovery.abandoned_copies();
        let notices =
            set_aside.iter().map(|path| msg!("set-aside", path = path.display().to_string()));
        self.tasks.extend(
            notices
                .map(FileTask::Tell)
                .chain(copies.into_iter().map(|it| FileTask::Offer(it.into()))),
        );
    }

    /// Dropped files, and the window's close button.
    pub(super) fn take_outside_requests(&mut self, ctx: &Context) {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let paths: Vec<PathBuf> = dropped.iter().map(|file| file.path().to_owned()).collect();
        self.tasks
            .extend((!paths.is_empty()).then_some(FileTask::Read(PuzzleSource::Files(paths))));
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.quit();
        }
    }

    /// Keeps the title, the recovery copies and the settings in step with the tabs.
    pub(super) fn remember(&mut self, ctx: &Context) {
        let mark = if self.tab().is_unsaved { " •" } else { "" };
        let title = format!("{}{mark} — Gridfall", self.tab().name(self.language()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        self.note_window(ctx);
        ctx.set_zoom_factor(self.settings.zoom);
        for kind in Kind::ALL {
            if self.tabs[kind as usize].needs_keeping {
                self.keep(kind);
            }
        }
        self.store_settings();
        if let Some(problem) = self.recovery.take_problem().or_else(|| self.scribe.take_problem()) {
            self.storage_warning = Some(msg!("keeping-failed", cause = problem.message()));
        }
    }

    fn note_window(&mut self, ctx: &Context) {
        let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let window = &mut self.settings.window;
        window.maximized = viewport.maximized.unwrap_or(false);
        if !window.maximized
            && viewport.minimized != Some(true)
            && viewport.fullscreen != Some(true)
        {
            window.size = (ctx.content_rect().size() * zoom).round().into();
            window.position = viewport.outer_rect.map(|rect| (rect.min * zoom).round().into());
        }
    }

    /// Brings the copies of this tab up to date: the shelf, the recovery copy, and what is reopened.
    pub(super) fn keep(&mut self, kind: Kind) {
        let tab = &mut self.tabs[kind as usize];
        tab.needs_keeping = false;
        if let Origin::Bundled(entry) = tab.origin
            && entry.document.puzzle == tab.document.puzzle
        {
            self.shelf.keep(entry, &tab.document.progress, &self.paths, &self.scribe);
        }
        if !tab.is_unsaved {
            return self.recovery.forget(kind);
        }
        let (path, fingerprint) = match &tab.origin {
            Origin::File(path, fingerprint) => (Some(path.clone()), *fingerprint),
            _ => (None, None),
        };
        self.recovery.keep(RecoveryCopy { document: tab.document.clone(), path, fingerprint });
    }

    fn store_settings(&mut self) {
        // Until what was open has been read again, the tabs do not say what it was.
        if !self.is_resuming() {
            for tab in &self.tabs {
                let opened = match &tab.origin {
                    Origin::Bundled(entry) => LastOpen::Bundled(entry.name.into()),
                    Origin::File(path, _) => LastOpen::File(path.clone()),
                    Origin::Fresh | Origin::Imported(_) => LastOpen::Kept,
                };
                self.settings.open.insert(tab.kind(), (opened, tab.mode));
            }
        }
        if self.settings != self.stored_settings {
            self.stored_settings = self.settings.clone();
            let settings = self.settings.clone();
            self.scribe.write(self.paths.settings(), move || settings.to_ron());
        }
    }

    pub(super) fn keep_everything(&mut self) {
        Kind::ALL.into_iter().for_each(|kind| self.keep(kind));
        self.store_settings();
        self.recovery.flush();
        self.scribe.flush();
    }
}
