//! Copies of unsaved work, written in the background and offered back after a crash.

mod copy;
mod disk;
mod run_folder;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(crate) use copy::RecoveryCopy;
pub(crate) use disk::{AbandonedCopies, AbandonedCopy};
use disk::{Backlog, RecoveryDisk};

use crate::engine::Problem;
use crate::puzzles::Kind;

/// Changes this close together, as in a drag, are written as one.
const GATHER: Duration = Duration::from_millis(150);
/// How soon a failed write is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// The recovery copies of this run of the program. Dropping it writes what is pending.
pub(crate) struct Recovery {
    shared: Arc<Shared>,
    /// `None` if no thread could be started: then each change is written at once.
    writer: Option<(SyncSender<()>, JoinHandle<()>)>,
}

struct Shared {
    /// Never held while the disk is waited for.
    backlog: Mutex<Backlog>,
    store: Mutex<RecoveryDisk>,
    problem: Mutex<Option<Problem>>,
}

impl Recovery {
    /// Touches nothing yet: `folder` is made when the first copy is kept.
    pub(crate) fn start(folder: &Path) -> Self {
        let store = Mutex::new(RecoveryDisk::new(folder));
        let shared = Arc::new(Shared { backlog: Mutex::default(), store, problem: None.into() });
        let (wake, woken) = mpsc::sync_channel(1);
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().name("recovery".into());
        let thread = thread.spawn(move || theirs.write_when_woken(&woken));
        Self { shared, writer: thread.ok().map(|thread| (wake, thread)) }
    }

    /// Makes this the copy of its kind of puzzle.
    pub(crate) fn keep(&self, copy: RecoveryCopy) {
        lock(&self.shared.backlog).copies.insert(copy.document.puzzle.kind(), Some(copy));
        self.wake();
    }

    /// Removes the copy of this kind, once the work is saved or given up.
    pub(crate) fn forget(&self, kind: Kind) {
        lock(&self.shared.backlog).copies.insert(kind, None);
        self.wake();
    }

    /// Removes an abandoned copy, but only once any copy of its kind that was kept earlier is on disk.
    pub(crate) fn discard(&self, abandoned: AbandonedCopy) {
        lock(&self.shared.backlog).discard(abandoned);
        self.wake();
    }

    /// Returns when all that was asked for so far has been written, or has failed.
    pub(crate) fn flush(&self) {
        self.shared.write();
    }

    /// Why a copy could not be written: once, until writing has worked again.
    pub(crate) fn take_problem(&self) -> Option<Problem> {
        lock(&self.shared.problem).take()
    }

    /// What runs of the program that have ended have left.
    pub(crate) fn abandoned_copies(&self) -> AbandonedCopies {
        self.flush();
        lock(&self.shared.store).abandoned_copies()
    }

    fn wake(&self) {
        let sent = self.writer.as_ref().map(|(wake, _)| wake.try_send(()));
        if matches!(sent, None | Some(Err(TrySendError::Disconnected(())))) {
            self.flush();
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.writer.take() {
            drop(wake);
            thread.thread().unpark();
            thread.join().ok();
        }
        self.flush();
    }
}

impl Shared {
    fn write_when_woken(&self, woken: &Receiver<()>) {
        let mut patience = Duration::MAX;
        while woken.recv_timeout(patience) != Err(RecvTimeoutError::Disconnected) {
            thread::park_timeout(GATHER);
            self.write();
            patience = if lock(&self.store).is_failing() { RETRY } else { Duration::MAX };
        }
    }

    fn write(&self) {
        let mut store = lock(&self.store);
        let was_failing = store.is_failing();
        let backlog = std::mem::take(&mut *lock(&self.backlog));
        if let Err(problem) = store.catch_up(backlog)
            && !was_failing
        {
            *lock(&self.problem) = Some(problem);
        }
    }
}

/// A panic elsewhere is just when the copies matter most.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
