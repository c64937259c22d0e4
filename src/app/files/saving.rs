//! Writing a tab's puzzle or collection to its file.

use std::path::{Path, PathBuf};

use super::losses::OverwriteCheck;
use super::{FileActivity, FileFlows, FileOutcome, PathPurpose};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::{Fingerprint, write_safely};
use crate::engine::Problem;
use crate::puzzles::Kind;

impl FileFlows {
    pub(crate) fn save(&mut self, kind: Kind, tabs: &Tabs, settings: &Settings) {
        let Origin::File(path, fingerprint) = tabs[kind].origin() else {
            return self.pick(PathPurpose::Save(kind), tabs, settings);
        };
        let check =
            fingerprint.map_or(OverwriteCheck::Comments, OverwriteCheck::ChangesAndComments);
        self.write(&tabs[kind], path.clone(), check);
    }

    pub(super) fn write(&mut self, tab: &Tab, path: PathBuf, check: OverwriteCheck) {
        let (work, kind) = (tab.work(), tab.kind());
        self.start(FileActivity::Saving, move |control| {
            if let Some(question) = check.question(kind, &path) {
                return FileOutcome::Held(question);
            }
            let work = work.merged();
            let text = work.to_ron();
            if control.check().is_err() {
                return FileOutcome::Cancelled;
            }
            match text.and_then(|text| write_text(&text, &path)) {
                Ok(fingerprint) => FileOutcome::Saved(work.into(), path, fingerprint),
                Err(problem) => FileOutcome::Failed(problem),
            }
        });
    }
}

fn write_text(text: &str, path: &Path) -> Result<Fingerprint, Problem> {
    write_safely(path, text.as_bytes())?;
    Ok(Fingerprint::of(text.as_bytes()))
}
