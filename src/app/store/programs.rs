//! The programs that are being written in the editor, each in a file of its own.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::paths::stored_files;
use crate::document::{Fingerprint, read_or_set_aside};
use crate::engine::Message;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProgramDraft {
    version: u32,
    /// A file's name, whose extension tells the language.
    pub(crate) name: String,
    /// The text, with `\n` between its lines.
    pub(crate) text: String,
    pub(crate) file: Option<ProgramFile>,
}

/// The user's file that a draft was read from, or saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProgramFile {
    pub(crate) path: PathBuf,
    /// The fingerprint of the draft's text as it was then.
    pub(crate) known: Fingerprint,
    /// Whether its lines end as on Windows.
    pub(crate) has_returns: bool,
}

impl ProgramDraft {
    pub(crate) fn new(name: String, text: String) -> Self {
        Self { version: VERSION, name, text, file: None }
    }

    /// Its name, after its folder's if it is one that every pupil's file may have.
    pub(crate) fn title(&self) -> String {
        let stem = self.name.split('.').next().unwrap_or_default();
        let is_common = ["main", "program", "solution", "source"]
            .iter()
            .any(|it| stem.eq_ignore_ascii_case(it));
        let folder = self.file.as_ref().and_then(|it| it.path.parent()?.file_name());
        match folder.filter(|_| is_common) {
            Some(folder) => format!("{}/{}", folder.to_string_lossy(), self.name),
            None => self.name.clone(),
        }
    }

    /// What tells it from every other draft of its kind.
    pub(crate) fn key(&self) -> String {
        self.file.as_ref().map_or_else(|| self.name.clone(), |it| it.path.display().to_string())
    }

    pub(super) fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(Fingerprint::of(self.key().as_bytes()).name()).with_extension("ron")
    }

    /// Whether its text is what its file was last known to hold.
    pub(crate) fn is_saved(&self) -> bool {
        self.file.as_ref().is_some_and(|it| it.known == Fingerprint::of(self.text.as_bytes()))
    }

    /// Its text as a draft with no file, whose name has this mark before the extension.
    pub(crate) fn copy_marked(&self, mark: impl std::fmt::Display) -> Self {
        let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
        Self::new(format!("{stem}-{mark}.{extension}"), self.text.clone())
    }

    pub(super) fn to_ron(&self) -> String {
        // A path that is not Unicode cannot be written, and the text matters more.
        let without_file = || ron::to_string(&Self { file: None, ..self.clone() });
        ron::to_string(self).or_else(|_| without_file()).expect("the rest is plain text")
    }

    /// The drafts in this folder, the latest first.
    pub(super) fn all_in(folder: &Path, notices: &mut Vec<Message>) -> Vec<Self> {
        let read = |(_, path): &(_, PathBuf)| {
            let (draft, notice) = read_or_set_aside::<Self>(path).with_notice();
            notices.extend(notice);
            draft
        };
        stored_files(folder).iter().filter_map(read).collect()
    }
}
