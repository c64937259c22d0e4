//! Writing to disk without making the caller wait.
//!
//! The caller notes changes under a lock that is never held while the disk is waited for. A thread
//! lets them gather for a moment, then hands them to the target as one batch. A flush does the same
//! on the caller's thread, and the lock on the target keeps the batches in order.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Problem;

/// What a [`BackgroundWriter`] writes to.
pub(crate) trait WriteTarget: Send + 'static {
    /// The changes that are not written yet.
    type Batch: Default + Send;

    /// Changes within this time of the first, as in a drag, are written as one.
    const GATHER: Duration;
    /// For a target that keeps what failed: how soon to write again, even with no new changes.
    const RETRY: Option<Duration>;

    fn write(&mut self, batch: Self::Batch) -> Result<(), Problem>;
}

/// Writes batches of changes to a target on its own thread. Dropping it writes what is pending.
pub(crate) struct BackgroundWriter<T: WriteTarget> {
    shared: Arc<Shared<T>>,
    /// The writing thread, and the channel that wakes it. `None` only while the writer is dropped.
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
}

struct Shared<T: WriteTarget> {
    pending: Mutex<Option<T::Batch>>,
    output: Mutex<Output<T>>,
    problem: Mutex<Option<Problem>>,
    on_problem: Box<dyn Fn() + Send + Sync>,
}

struct Output<T> {
    target: T,
    failure: Option<Problem>,
}

impl<T: WriteTarget> BackgroundWriter<T> {
    /// Starts the writing thread. `on_problem` is called when [`Self::take_problem`] has something
    /// new.
    pub(crate) fn start(target: T, on_problem: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared {
            pending: Mutex::new(None),
            output: Mutex::new(Output { target, failure: None }),
            problem: Mutex::new(None),
            on_problem: Box::new(on_problem),
        });
        let (wake, woken) = mpsc::sync_channel(1);
        let theirs = Arc::clone(&shared);
        let thread = thread::spawn(move || theirs.write_when_woken(&woken));
        Self { shared, thread: Some((wake, thread)) }
    }

    /// Adds to the next batch.
    pub(crate) fn change(&self, add: impl FnOnce(&mut T::Batch)) {
        add(lock(&self.shared.pending).get_or_insert_default());
        let sent = self.thread.as_ref().map(|(wake, _)| wake.try_send(()));
        // The thread has panicked, and the work must still reach the disk.
        if sent == Some(Err(TrySendError::Disconnected(()))) {
            self.flush();
        }
    }

    /// Returns when every change so far has been written, or has failed.
    pub(crate) fn flush(&self) {
        self.shared.write();
    }

    /// Lends the target once every change so far has reached it.
    pub(crate) fn with_target<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        self.flush();
        work(&mut lock(&self.shared.output).target)
    }

    /// Why the last write failed, if it did.
    pub(crate) fn failure(&self) -> Option<Problem> {
        lock(&self.shared.output).failure.clone()
    }

    /// Why a batch could not be written: once, until writing has worked again.
    pub(crate) fn take_problem(&self) -> Option<Problem> {
        lock(&self.shared.problem).take()
    }
}

impl<T: WriteTarget> Drop for BackgroundWriter<T> {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.thread.take() {
            drop(wake);
            thread.join().ok();
        }
        self.flush();
    }
}

impl<T: WriteTarget> Shared<T> {
    fn write_when_woken(&self, woken: &Receiver<()>) {
        let mut patience = Duration::MAX;
        while woken.recv_timeout(patience) != Err(RecvTimeoutError::Disconnected) {
            let deadline = Instant::now() + T::GATHER;
            while let Some(left) = deadline.checked_duration_since(Instant::now())
                && woken.recv_timeout(left).is_ok()
            {}
            self.write();
            patience = lock(&self.output).retry_after().unwrap_or(Duration::MAX);
        }
    }

    fn write(&self) {
        let mut output = lock(&self.output);
        let batch = lock(&self.pending).take();
        // An empty batch would pass for a write that has worked.
        if batch.is_none() && output.retry_after().is_none() {
            return;
        }
        let problem = output.target.write(batch.unwrap_or_default()).err();
        let was_failing = std::mem::replace(&mut output.failure, problem.clone()).is_some();
        if problem.is_some() && !was_failing {
            *lock(&self.problem) = problem;
            (self.on_problem)();
        }
    }
}

impl<T: WriteTarget> Output<T> {
    fn retry_after(&self) -> Option<Duration> {
        T::RETRY.filter(|_| self.failure.is_some())
    }
}

/// Locks `mutex` even if it is poisoned: a panic elsewhere is just when the files matter most.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use super::*;
    use crate::engine::msg;

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(60);
    const AN_HOUR: u64 = 3_600_000;
    const BAD: u8 = 0;

    /// Passes each batch on, and fails on one that holds `BAD`.
    struct Recorder<const GATHER_MS: u64, const RETRIES: bool>(Sender<Vec<u8>>);

    impl<const GATHER_MS: u64, const RETRIES: bool> WriteTarget for Recorder<GATHER_MS, RETRIES> {
        type Batch = Vec<u8>;
        const GATHER: Duration = Duration::from_millis(GATHER_MS);
        const RETRY: Option<Duration> = if RETRIES { Some(Duration::ZERO) } else { None };

        fn write(&mut self, batch: Vec<u8>) -> Result<(), Problem> {
            let is_bad = batch.contains(&BAD);
            self.0.send(batch).ok();
            if is_bad { Err(msg!("export-cancelled").into()) } else { Ok(()) }
        }
    }

    #[test]
    fn close_changes_are_one_batch_which_a_flush_or_a_drop_writes_at_once() {
        let (record, batches) = channel();
        let writer = BackgroundWriter::start(Recorder::<AN_HOUR, false>(record), || ());
        (1..=3).for_each(|number| writer.change(|batch| batch.push(number)));
        assert!(batches.try_recv().is_err());
        writer.flush();
        assert_eq!(batches.try_recv(), Ok(vec![1, 2, 3]));
        writer.change(|batch| batch.push(4));
        assert_eq!(writer.with_target(|_| batches.try_recv()), Ok(vec![4]));
        writer.change(|batch| batch.push(5));
        drop(writer);
        assert_eq!(Vec::from_iter(batches), [[5]]);
    }

    #[test]
    fn a_failure_is_reported_once_until_a_write_has_worked() {
        let (wake, woken) = channel();
        let target = Recorder::<AN_HOUR, false>(channel().0);
        let writer = BackgroundWriter::start(target, move || wake.send(()).unwrap());
        let reported = [BAD, BAD, 1, BAD].map(|number| {
            writer.change(|batch| batch.push(number));
            writer.flush();
            // With nothing to write, this second flush proves nothing about the disk.
            writer.flush();
            writer.take_problem().is_some()
        });
        assert_eq!(reported, [true, false, false, true]);
        assert_eq!(woken.try_iter().count(), 2);
    }

    #[test]
    fn the_thread_writes_unasked_and_tries_again_until_it_works() {
        let (record, batches) = channel();
        let writer = BackgroundWriter::start(Recorder::<1, true>(record), || ());
        writer.change(|batch| batch.push(BAD));
        assert_eq!(batches.recv_timeout(PATIENCE), Ok(vec![BAD]));
        assert_eq!(batches.recv_timeout(PATIENCE), Ok(Vec::new()));
        drop(writer);
        assert_eq!(batches.iter().count(), 0);
    }
}
