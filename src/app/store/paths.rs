//! Where the program's own files lie.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use directories::ProjectDirs;

use super::GameName;
use crate::engine::Order;
use crate::puzzles::Kind;

#[derive(Clone)]
pub(crate) struct StoragePaths {
    config: PathBuf,
    data: PathBuf,
}

impl StoragePaths {
    /// The platform's usual folders, or the one that `GRIDFALL_HOME` names.
    pub(crate) fn of_user() -> Self {
        match (std::env::var_os("GRIDFALL_HOME"), ProjectDirs::from("", "", "Gridfall")) {
            (Some(home), _) => Self::within(Path::new(&home)),
            (None, Some(usual)) => {
                Self { config: usual.config_dir().into(), data: usual.data_local_dir().into() }
            }
            (None, None) => Self::within(&std::env::temp_dir().join("gridfall")),
        }
    }

    pub(crate) fn within(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub(crate) fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub(crate) fn reports(&self) -> PathBuf {
        self.data.join("reports")
    }

    /// The progress on a bundled puzzle.
    pub(crate) fn progress(&self, kind: Kind, name: &str) -> PathBuf {
        self.data.join("progress").join(kind.name()).join(format!("{name}.ron"))
    }

    pub(crate) fn games(&self, kind: Kind) -> PathBuf {
        self.data.join("progress").join("games").join(kind.name())
    }

    pub(crate) fn game(&self, kind: Kind, name: &GameName) -> PathBuf {
        self.games(kind).join(format!("{}.ron", name.0))
    }

    pub(crate) fn record(&self) -> PathBuf {
        self.data.join("record.ron")
    }

    pub(crate) fn class_tables(&self, kind: Kind) -> PathBuf {
        self.data.join("classes").join(kind.name())
    }

    /// The folder of the programs that are being written.
    pub(crate) fn programs(&self, kind: Kind) -> PathBuf {
        self.data.join("programs").join(kind.name())
    }

    /// The collection that is being built.
    pub(crate) fn collection_draft(&self) -> PathBuf {
        self.data.join("collection.ron")
    }

    /// The open puzzle of a tab, if it has no file of its own.
    pub(crate) fn kept(&self, kind: Kind) -> PathBuf {
        self.data.join("open").join(format!("{}.ron", kind.name()))
    }
}

pub(super) fn last_change(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|it| it.modified()).ok()
}

/// The folder's RON files, each with the time of its last change, the latest first.
pub(crate) fn stored_files(folder: &Path) -> Vec<(Option<SystemTime>, PathBuf)> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "ron"));
    let mut files = Vec::from_iter(paths.map(|path| (last_change(&path), path)));
    files.order_by_key(|&(changed, _)| Reverse(changed));
    files
}
