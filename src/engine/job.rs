//! Work on another thread.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::Control;

/// Work that takes this long shows its progress, and can be cancelled.
pub(crate) const SLOW_AFTER: Duration = Duration::from_millis(100);

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Work that runs on another thread. Dropping a job cancels it, so a stale result never arrives.
pub(crate) struct Job<T> {
    control: Control,
    result: Receiver<AnyResult>,
    started: Instant,
    result_type: PhantomData<T>,
}

/// A job's result is boxed, so that threads and channels are compiled once and not for every type.
type AnyResult = Box<dyn Any + Send>;

fn start_thread(
    work: Box<dyn FnOnce() -> AnyResult + Send>,
    wake: Box<dyn FnOnce() + Send>,
) -> Receiver<AnyResult> {
    let (sender, result) = channel();
    std::thread::spawn(move || {
        if sender.send(work()).is_ok() {
            wake();
        }
    });
    result
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work, and calls `wake` when its result is ready.
    pub(crate) fn spawn(
        work: impl FnOnce(&Control) -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let control = Control::default();
        let handle = control.clone();
        let result = start_thread(Box::new(move || Box::new(work(&handle))), Box::new(wake));
        Self { control, result, started: Instant::now(), result_type: PhantomData }
    }

    /// Empties the slot once its job has ended, and gives the result unless the work panicked.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let received = slot.as_ref()?.result.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        received.ok()?.downcast().ok().map(|result| *result)
    }

    /// Cancels the work, and gives it a moment to clear up.
    pub(crate) fn stop(self) {
        self.control.cancel();
        let _unwanted = self.result.recv_timeout(Duration::from_secs(1));
    }

    pub(crate) fn fraction(&self) -> f32 {
        self.control.fraction()
    }

    /// Whether the job has run long enough for a progress bar to be more than a flicker.
    pub(crate) fn is_slow(&self) -> bool {
        self.started.elapsed() >= SLOW_AFTER
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finished_job_wakes_and_gives_its_result_once() {
        let (wake, woken) = channel();
        let mut slot = Some(Job::spawn(|_| 7, move || wake.send(()).unwrap()));
        woken.recv().unwrap();
        assert_eq!(Job::finish(&mut slot), Some(7));
        assert!(slot.is_none());
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stop, stopped) = channel();
        let work = move |control: &Control| {
            while control.check().is_ok() {
                std::thread::yield_now();
            }
            stop.send(()).unwrap();
        };
        drop(Job::spawn(work, || ()));
        assert_eq!(stopped.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
