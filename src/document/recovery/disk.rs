//! The disk side of recovery: every call here may wait for the disk.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::copy::{Holder, RecoveryCopy, Unreadable};
use super::run_folder::RunFolder;
use crate::document::safe_write::{write_problem, write_safely};
use crate::document::stored::{read_text, set_aside};
use crate::engine::{Order, Problem, WriteTarget};

/// A copy that a run of the program left when it ended.
#[derive(Clone, Debug)]
pub(crate) struct AbandonedCopy {
    pub(crate) copy: RecoveryCopy,
    written: SystemTime,
    file: PathBuf,
}

#[derive(Debug, Default)]
pub(crate) struct AbandonedCopies {
    /// The copies that could be read, newest first.
    pub(crate) copies: Vec<AbandonedCopy>,
    /// Where the damaged files now lie.
    pub(crate) set_aside: Vec<PathBuf>,
}

/// The writes and removals of recovery copies that have not reached the disk yet.
#[derive(Default)]
pub(super) struct Backlog {
    copies: BTreeMap<Holder, Option<RecoveryCopy>>,
    discarded: Vec<PathBuf>,
}

impl Backlog {
    /// Queues a write of the holder's copy, or its removal if `copy` is `None`.
    pub(super) fn set(&mut self, holder: Holder, copy: Option<RecoveryCopy>) {
        self.copies.insert(holder, copy);
    }

    pub(super) fn discard(&mut self, abandoned: AbandonedCopy) {
        self.discarded.push(abandoned.file);
    }
}

pub(super) struct RecoveryDisk {
    root: PathBuf,
    own: Option<RunFolder>,
    /// The folders of runs that have ended, kept locked so that no other run offers the same
    /// copies.
    adopted: Vec<RunFolder>,
    failed: Backlog,
}

impl RecoveryDisk {
    pub(super) fn new(root: &Path) -> Self {
        let (own, adopted, failed) = Default::default();
        Self { root: root.to_owned(), own, adopted, failed }
    }

    fn put(&mut self, holder: Holder, copy: Option<&RecoveryCopy>) -> Result<(), Problem> {
        let Some(copy) = copy else {
            if let Some(folder) = &self.own {
                fs::remove_file(folder.file(holder)).ok();
            }
            return Ok(());
        };
        let folder = match self.own.take().filter(RunFolder::exists) {
            Some(folder) => folder,
            None => {
                RunFolder::create(&self.root).map_err(|error| write_problem(&self.root, &error))?
            }
        };
        write_safely(&self.own.insert(folder).file(holder), copy.to_text()?.as_bytes())
    }

    pub(super) fn abandoned_copies(&mut self) -> AbandonedCopies {
        self.adopted.extend(RunFolder::abandoned(&self.root));
        let mut found = AbandonedCopies::default();
        for file in self.adopted.iter().flat_map(RunFolder::files) {
            let Ok(metadata) = file.metadata() else { continue };
            let written = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            match RecoveryCopy::from_text(&read_text(&file).unwrap_or_default()) {
                Ok(copy) => found.copies.push(AbandonedCopy { copy, written, file }),
                Err(Unreadable::Damaged) => found.set_aside.push(set_aside(&file, &self.root)),
                Err(Unreadable::Newer) => {}
            }
        }
        found.copies.order_by_key(|abandoned| Reverse(abandoned.written));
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
        for (holder, copy) in work.copies {
            if let Err(problem) = self.put(holder, copy.as_ref()) {
                self.failed.copies.insert(holder, copy);
                outcome = Err(problem);
            }
        }
        if outcome.is_err() {
            // Until a restored copy is on disk, the abandoned one is the only one.
            self.failed.discarded = work.discarded;
            return outcome;
        }
        work.discarded.iter().for_each(|file| _ = fs::remove_file(file));
        Ok(())
    }
}
