//! Writing a tab's puzzle or collection to its file.

use std::path::{Path, PathBuf};

use super::{FileActivity, FileFlows, FileOutcome, PathPurpose, Question};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::{Fingerprint, Work, has_comments, read_bytes, write_safely};
use crate::engine::Problem;
use crate::puzzles::Kind;
use crate::text::decode;

/// What a save first looks for in the file that it replaces, and stops to ask about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OverwriteCheck {
    /// The user has agreed to lose all that it holds.
    None,
    Comments,
    /// Also that it no longer holds this.
    ChangesAndComments(Fingerprint),
}

impl OverwriteCheck {
    fn question(self, kind: Kind, path: &Path) -> Option<Question> {
        if let Self::ChangesAndComments(expected) = self
            && Fingerprint::on_disk(path).is_some_and(|found| found != expected)
        {
            return Some(Question::ChangedOnDisk(kind, path.into()));
        }
        let loses_comments = self != Self::None && has_comments_on_disk(path);
        loses_comments.then(|| Question::HasComments(kind, path.into()))
    }
}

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
        self.start(FileActivity::Saving, move |_| {
            if let Some(question) = check.question(kind, &path) {
                return FileOutcome::Held(question);
            }
            let work = work.merged();
            match write_work(&work, &path) {
                Ok(fingerprint) => FileOutcome::Saved(work.into(), path, fingerprint),
                Err(problem) => FileOutcome::Failed(problem),
            }
        });
    }
}

fn has_comments_on_disk(path: &Path) -> bool {
    read_bytes(path).is_ok_and(|bytes| decode(&bytes).is_ok_and(|text| has_comments(&text)))
}

fn write_work(work: &Work, path: &Path) -> Result<Fingerprint, Problem> {
    let text = work.to_ron()?;
    write_safely(path, text.as_bytes())?;
    Ok(Fingerprint::of(text.as_bytes()))
}
