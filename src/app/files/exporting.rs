//! Writing a puzzle for other people or programs.

use std::path::{Path, PathBuf};

use super::{FileActivity, FileFlows, FileOutcome};
use crate::document::{Collection, Format, write_export, write_safely};
use crate::engine::{Control, Problem, msg};
use crate::ui::tr;

/// A file to be made, once it has a path.
pub(crate) struct PendingExport {
    /// The file's name with no extension; `None` takes the open puzzle's.
    pub(super) stem: Option<String>,
    pub(super) extension: &'static str,
    write: WriteTo,
}

/// Writes the file at a path, in a job.
type WriteTo = Box<dyn FnOnce(&Path, &Control) -> Result<(), Problem> + Send>;

impl PendingExport {
    /// A puzzle as text. It is itself a puzzle file, so it may replace one if the user agrees.
    pub(crate) fn text(format: Format, text: String) -> Self {
        Self::named_text(None, format.extension(), text)
    }

    pub(crate) fn named_text(stem: Option<String>, extension: &'static str, text: String) -> Self {
        let write = move |path: &Path, _: &Control| write_safely(path, text.as_bytes());
        Self { stem, extension, write: Box::new(write) }
    }

    pub(crate) fn collection(collection: Collection) -> Self {
        let stem = Some(collection.title.clone()).filter(|title| !title.is_empty());
        let write = move |path: &Path, control: &Control| {
            let text = collection.to_ron()?;
            control.check()?;
            write_safely(path, text.as_bytes())
        };
        let stem = Some(stem.unwrap_or_else(|| tr!("collection-title")));
        Self { stem, extension: Format::Ron.extension(), write: Box::new(write) }
    }

    /// A picture or a PDF, which lacks `missing` of the puzzles that were asked for.
    pub(crate) fn drawn(
        stem: String,
        extension: &'static str,
        missing: usize,
        draw: impl FnOnce(&Control) -> Result<Vec<u8>, Problem> + Send + 'static,
    ) -> Self {
        let write = move |path: &Path, control: &Control| {
            let bytes = draw(control)?;
            control.check().map_err(|_| msg!("export-cancelled"))?;
            write_export(path, &bytes, missing)
        };
        Self { stem: Some(stem), extension, write: Box::new(write) }
    }
}

impl FileFlows {
    pub(crate) fn is_exporting(&self) -> bool {
        self.is_busy() && self.activity == FileActivity::Exporting
    }

    pub(super) fn export(&mut self, export: PendingExport, path: PathBuf) {
        self.start(FileActivity::Exporting, move |control| match (export.write)(&path, control) {
            Ok(()) => FileOutcome::Exported(path),
            Err(problem) => FileOutcome::Failed(problem),
        });
    }
}
