//! The disk side of recovery: every call here may wait for the disk.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::copy::{RecoveryCopy, Unreadable};
use super::run_folder::RunFolder;
use crate::document::safe_write::{write_problem, write_safely};
use crate::document::stored::{read_text, set_aside};
use crate::engine::{Problem, WriteTarget};
use crate::puzzles::Kind;

/// A copy that a run of the program left when it ended.
#[derive(Clone, Debug)]
pub(crate) struct AbandonedCopy {
    pub(crate) copy: RecoveryCopy,
    written: SystemTime,
    file: PathBuf,
}

#[derive(Debug, Default)]
pub(crate) struct AbandonedCopies {
    /// Newest first.
    pub(crate) copies: Vec<AbandonedCopy>,
    /// Where the damaged files now lie.
    pub(crate) set_aside: Vec<PathBuf>,
}

/// What is not on disk yet.
#[derive(Default)]
pub(super) struct Backlog {
    copies: BTreeMap<Kind, Option<RecoveryCopy>>,
    discarded: Vec<(Kind, PathBuf)>,
}

impl Backlog {
    /// `None` removes the kind's copy.
    pub(super) fn set(&mut self, kind: Kind, copy: Option<RecoveryCopy>) {
        self.copies.insert(kind, copy);
    }

    pub(super) fn discard(&mut self, abandoned: AbandonedCopy) {
        self.discarded.push((abandoned.copy.work.document.puzzle.kind(), abandoned.file));
    }
}

pub(super) struct RecoveryDisk {
    root: PathBuf,
    own: Option<RunFolder>,
    /// Held so that no other run offers the same copies.
    adopted: Vec<RunFolder>,
    failed: Backlog,
}

impl RecoveryDisk {
    pub(super) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), own: None, adopted: Vec::new(), failed: Backlog::default() }
    }

    fn put(&mut self, kind: Kind, copy: Option<&RecoveryCopy>) -> Result<(), Problem> {
        let Some(copy) = copy else {
            if let Some(folder) = &self.own {
                fs::remove_file(folder.file(kind)).ok();
            }
            return Ok(());
        };
        let folder = match self.own.take().filter(RunFolder::exists) {
            Some(folder) => folder,
            None => {
                RunFolder::create(&self.root).map_err(|error| write_problem(&self.root, &error))?
            }
        };
        write_safely(&self.own.insert(folder).file(kind), copy.to_text()?.as_bytes())
    }

    pub(super) fn abandoned_copies(&mut self) -> AbandonedCopies {
        self.adopted.extend(RunFolder::abandoned(&self.root));
        let mut found = AbandonedCopies::default();
        for file in self.adopted.iter().flat_map(|folder| Kind::ALL.map(|kind| folder.file(kind))) {
            let Ok(metadata) = file.metadata() else { continue };
            let written = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            match RecoveryCopy::from_text(&read_text(&file).unwrap_or_default()) {
                Ok(copy) => found.copies.push(AbandonedCopy { copy, written, file }),
                Err(Unreadable::Damaged) => found.set_aside.push(set_aside(&file, &self.root)),
                Err(Unreadable::Newer) => {}
            }
        }
        found.copies.sort_by_key(|abandoned| Reverse(abandoned.written));
        found
    }
}

impl WriteTarget for RecoveryDisk {
    type Batch = Backlog;
    const GATHER: Duration = Duration::from_millis(150);
    const RETRY: Option<Duration> = Some(Duration::from_secs(1));

    /// Does the new work and whatever failed before. What fails now is kept for the next call.
    fn write(&mut self, new: Backlog) -> Result<(), Problem> {
        let mut work = std::mem::take(&mut self.failed);
        work.copies.extend(new.copies);
        work.discarded.extend(new.discarded);
        let mut outcome = Ok(());
        for (kind, copy) in work.copies {
            if let Err(problem) = self.put(kind, copy.as_ref()) {
                self.failed.copies.insert(kind, copy);
                outcome = Err(problem);
            }
        }
        for (kind, file) in work.discarded {
            // Until the restored copy is on disk, the abandoned one is the only one.
            if self.failed.copies.contains_key(&kind) {
                self.failed.discarded.push((kind, file));
            } else {
                fs::remove_file(file).ok();
            }
        }
        outcome
    }
}
