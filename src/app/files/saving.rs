//! Writing a tab's puzzle, and exports.

use std::path::{Path, PathBuf};

use super::{FileActivity, FileFlows, FileOutcome, PathPurpose};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::{Document, Fingerprint, Format, write_safely};
use crate::engine::{Control, Problem, msg};
use crate::puzzles::Kind;

/// A file to be made, once it has a path.
pub(crate) struct Export {
    pub(crate) extension: &'static str,
    pub(crate) make: MakeBytes,
}

/// Runs in a job.
type MakeBytes = Box<dyn FnOnce(&Control) -> Result<Vec<u8>, Problem> + Send>;

impl FileFlows {
    pub(crate) fn save(&mut self, kind: Kind, tabs: &Tabs, settings: &Settings) {
        match tabs[kind].origin() {
            Origin::File(path, fingerprint) => self.write(&tabs[kind], path.clone(), *fingerprint),
            _ => self.pick(PathPurpose::Save(kind), tabs, settings),
        }
    }

    /// Stops to ask if the file is there and differs from what was `expected`.
    pub(super) fn write(&mut self, tab: &Tab, path: PathBuf, expected: Option<Fingerprint>) {
        let document = tab.document().clone();
        self.start(FileActivity::Saving, move |_| {
            let differs = |expected| Fingerprint::on_disk(&path).is_some_and(|it| it != expected);
            if expected.is_some_and(differs) {
                return FileOutcome::ChangedOnDisk(document.puzzle.kind(), path);
            }
            match write_document(&document, &path) {
                Ok(fingerprint) => FileOutcome::Saved(document.into(), path, fingerprint),
                Err(problem) => FileOutcome::Failed(problem),
            }
        });
    }

    pub(super) fn export(&mut self, export: Export, path: PathBuf) {
        self.start(FileActivity::Exporting, move |control| {
            match write_export(export, &path, control) {
                Ok(()) => FileOutcome::Exported(path),
                Err(problem) => FileOutcome::Failed(problem),
            }
        });
    }
}

fn write_document(document: &Document, path: &Path) -> Result<Fingerprint, Problem> {
    let text = document.to_text(Format::Ron)?;
    write_safely(path, text.as_bytes())?;
    Ok(Fingerprint::of(text.as_bytes()))
}

fn write_export(export: Export, path: &Path, control: &Control) -> Result<(), Problem> {
    let bytes = (export.make)(control)?;
    control.check().map_err(|_| msg!("export-cancelled"))?;
    write_safely(path, &bytes)
}
