//! How long work is cancelled, limited and watched.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A handle on running work. Its clones share one cancel flag; the default never stops.
#[derive(Clone, Debug, Default)]
pub struct Control {
    shared: Arc<Shared>,
    deadline: Option<Instant>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    fraction_bits: AtomicU32,
}

/// The work was cancelled, or ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped;

impl Control {
    /// A control that stops the work once this much time has passed.
    pub fn with_timeout(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::default() }
    }

    /// Asks the work to stop, from any thread.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Fails if the work is cancelled or out of time. Work calls this every millisecond or so, and
    /// passes the error up.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.shared.cancelled.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Records that `done` of `total` parts are finished. Only the outermost piece of work reports,
    /// so that the bar never runs backwards.
    pub(crate) fn report(&self, done: usize, total: usize) {
        let fraction = done as f32 / total.max(1) as f32;
        self.shared.fraction_bits.store(fraction.to_bits(), Relaxed);
    }

    /// The share of the work that is done; 0 where the work cannot tell.
    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.shared.fraction_bits.load(Relaxed))
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the work was cancelled or ran out of time")
    }
}

impl std::error::Error for Stopped {}
