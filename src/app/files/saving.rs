//! Writing a tab's puzzle or collection to its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::losses::OverwriteCheck;
use super::{FileActivity, FileFlows, FileOutcome, PathPurpose};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::{Fingerprint, write_safely};
use crate::engine::{Problem, Stopped};
use crate::puzzles::Kind;

impl FileFlows {
    pub(crate) fn save(&mut self, kind: Kind, tabs: &Tabs, settings: &Settings) {
        if self.is_busy() {
            return self.saves_due.push(kind);
        }
        let Origin::File(path, fingerprint) = tabs[kind].origin() else {
            return self.pick(PathPurpose::Save(kind), tabs, settings);
        };
        let check =
            fingerprint.map_or(OverwriteCheck::Comments, OverwriteCheck::ChangesAndComments);
        self.write(&tabs[kind], path.clone(), check);
    }

    pub(super) fn write(&mut self, tab: &Tab, path: PathBuf, check: OverwriteCheck) {
        let (work, kind) = (tab.work(), tab.kind());
        self.save_goes_ahead = Arc::default();
        let goes_ahead = Arc::clone(&self.save_goes_ahead);
        self.start(FileActivity::Saving, move |_| {
            if let Some(question) = check.question(kind, &path) {
                return FileOutcome::Held(question);
            }
            let work = work.merged();
            let text = work.to_ron();
            if goes_ahead.set(true).is_err() {
                return FileOutcome::Failed(Stopped.into());
            }
            match text.and_then(|text| write_text(&text, &path)) {
                Ok(fingerprint) => FileOutcome::Saved(work.into(), path, fingerprint),
                Err(problem) => FileOutcome::Failed(problem),
            }
        });
    }

    /// Stops the save, unless it has begun to write. Then the tab has to hear how it ends.
    pub(crate) fn cancel_save(&mut self) {
        if self.save_goes_ahead.set(false).is_ok() {
            self.job = None;
            self.give_up();
        }
    }
}

fn write_text(text: &str, path: &Path) -> Result<Fingerprint, Problem> {
    write_safely(path, text.as_bytes())?;
    Ok(Fingerprint::of(text.as_bytes()))
}
