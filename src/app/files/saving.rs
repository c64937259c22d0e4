//! Writing a tab's puzzle, and exports.

use std::path::PathBuf;

use egui::Context;

use super::{FileActivity, FileOutcome, MakeBytes, PathPurpose, file_name};
use crate::app::App;
use crate::app::tab::Origin;
use crate::document::{Document, Fingerprint, Format, write_safely};
use crate::engine::{Problem, Progress, msg};
use crate::puzzles::Kind;

impl App {
    pub(crate) fn save(&mut self, kind: Kind, ctx: &Context) {
        match self.tabs[kind as usize].origin.clone() {
            Origin::File(path, fingerprint) => self.write(kind, path, fingerprint, ctx),
            _ => self.pick(PathPurpose::Save(kind), ctx),
        }
    }

    /// Stops to ask if the file is there and differs from what was `expected`.
    pub(crate) fn write(
        &mut self,
        kind: Kind,
        path: PathBuf,
        expected: Option<Fingerprint>,
        ctx: &Context,
    ) {
        let document = self.tabs[kind as usize].document.clone();
        self.start(ctx, FileActivity::Saving, move |_| {
            if expected.is_some_and(|expected| {
                Fingerprint::on_disk(&path).is_some_and(|found| found != expected)
            }) {
                return FileOutcome::ChangedOnDisk(kind, path);
            }
            let written = document.to_text(Format::Ron).and_then(|text| {
                write_safely(&path, text.as_bytes()).map(|()| Fingerprint::of(text.as_bytes()))
            });
            written.map_or_else(FileOutcome::Failed, |fingerprint| {
                FileOutcome::Saved(document.into(), path, fingerprint)
            })
        });
    }

    pub(super) fn saved(&mut self, document: Document, path: PathBuf, fingerprint: Fingerprint) {
        let kind = document.puzzle.kind();
        self.settings.add_recent(kind, &path);
        self.toast = Some((msg!("saved", name = file_name(&path)), None));
        let tab = &mut self.tabs[kind as usize];
        (tab.saved, tab.origin) = (Some(document), Origin::File(path, Some(fingerprint)));
        tab.touch();
    }

    /// The open puzzle under the title on screen, for other people.
    pub(crate) fn shared_document(&self) -> Document {
        Document { title: self.tab().title(self.language()), ..self.tab().document.clone() }
    }

    /// Our own format goes without the player's work.
    pub(crate) fn text_for_sharing(&self, format: Format) -> Result<String, Problem> {
        let mut document = self.shared_document();
        if format == Format::Ron {
            document.progress = Progress::default();
        }
        document.to_text(format)
    }

    pub(crate) fn export_text(&mut self, format: Format, ctx: &Context) {
        match self.text_for_sharing(format) {
            Ok(text) => self.pick(
                PathPurpose::Export {
                    extension: format.extension(),
                    make: Box::new(|_| Ok(text.into())),
                },
                ctx,
            ),
            Err(problem) => self.finish(FileOutcome::Failed(problem), ctx),
        }
    }

    pub(super) fn export(&mut self, path: PathBuf, make: MakeBytes, ctx: &Context) {
        self.settings.folder = path.parent().map(Into::into);
        self.start(ctx, FileActivity::Exporting, move |control| {
            let bytes = make(control).and_then(|bytes| {
                control.check().map(|()| bytes).map_err(|_| msg!("export-cancelled").into())
            });
            bytes
                .and_then(|bytes| write_safely(&path, &bytes))
                .map_or_else(FileOutcome::Failed, |()| FileOutcome::Exported(path))
        });
    }
}
