//! Copies of unsaved work, written in the background and offered back after a crash.

mod copy;
mod disk;
mod run_folder;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use copy::{Holder, RecoveryCopy};
use disk::RecoveryDisk;
pub(crate) use disk::{AbandonedCopies, AbandonedCopy};

use crate::engine::{BackgroundWriter, Problem};

/// The recovery copies of this run of the program. Dropping it writes what is pending.
pub(crate) struct Recovery(BackgroundWriter<RecoveryDisk>);

impl Recovery {
    /// Starts the writer without touching the disk: `folder` is made when the first copy is kept.
    pub(crate) fn start(folder: &Path) -> Self {
        Self(BackgroundWriter::start(RecoveryDisk::new(folder), || ()))
    }

    /// Queues `copy` to be written in place of its holder's earlier copy.
    pub(crate) fn keep(&self, copy: RecoveryCopy) {
        self.0.change(|backlog| backlog.set(copy.holder, Some(copy)));
    }

    /// Removes the holder's copy, once the work is saved or given up.
    pub(crate) fn forget(&self, holder: Holder) {
        self.0.change(|backlog| backlog.set(holder, None));
    }

    /// Removes an abandoned copy, but only once every copy that was kept earlier is on disk.
    pub(crate) fn discard(&self, abandoned: AbandonedCopy) {
        self.0.change(|backlog| backlog.discard(abandoned));
    }

    /// Returns when all that was asked for so far has been written, or has failed.
    pub(crate) fn flush(&self) {
        self.0.flush();
    }

    /// Why a copy could not be written: once, until writing has worked again.
    pub(crate) fn take_problem(&self) -> Option<Problem> {
        self.0.take_problem()
    }

    /// Tries to write every copy, and says why that fails.
    pub(crate) fn failure(&self) -> Option<Problem> {
        self.0.flush();
        self.0.failure()
    }

    /// The copies left behind by runs of the program that have ended.
    pub(crate) fn abandoned_copies(&self) -> AbandonedCopies {
        self.0.with_target(RecoveryDisk::abandoned_copies)
    }
}
