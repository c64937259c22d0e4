//! Attempts on several threads, with results that do not depend on their timing.
//!
//! A seed stands for an endless row of attempts. A batch is the first different puzzles of the row.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::Request;
use super::attempt::{Attempt, Attempted};
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::Skyscrapers;

/// The work, as attempts count it, after which a request is taken to be out of reach.
pub(super) const PATIENCE: u64 = 40_000_000;
/// One puzzle shows that there are some, so the next is waited for so many times longer.
const PATIENCE_AFTER_SUCCESS: u64 = 3;
const MOST_THREADS: usize = 256;
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub(super) request: Request,
    pub(super) rules: &'a Skyscrapers,
    pub(super) seed: u64,
    pub(super) count: usize,
    pub(super) threads: usize,
    pub(super) patience: u64,
}

impl Batch<'_> {
    /// Fewer puzzles than `count` if patience runs out.
    pub(super) fn run(self, control: &Control, reports: bool) -> Result<Vec<Skyscrapers>, Stopped> {
        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads.min(MOST_THREADS),
        };
        let (next, workers) = (&AtomicU64::new(0), &Control::default());
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, threads) {
                scope.spawn(move || {
                    loop {
                        let number = next.fetch_add(1, Relaxed);
                        let Ok(outcome) = self.attempt(number, workers) else { break };
                        let _too_late = sender.send((number, outcome));
                    }
                });
            }
            let puzzles = self.collect(&receiver, control, reports);
            workers.cancel();
            puzzles
        })
    }

    fn attempt(&self, number: u64, control: &Control) -> Result<Attempted, Stopped> {
        let seed = Random::new(Random::new(self.seed).bits().wrapping_add(number)).bits();
        Attempt::run(self.request, self.rules, Random::new(seed), control)
    }

    /// Takes the outcomes in the order of their numbers.
    fn collect(
        &self,
        outcomes: &mpsc::Receiver<(u64, Attempted)>,
        control: &Control,
        reports: bool,
    ) -> Result<Vec<Skyscrapers>, Stopped> {
        let (mut puzzles, mut seen, mut early) = (Vec::new(), HashSet::new(), BTreeMap::new());
        let (mut number, mut patience) = (0, self.patience);
        while puzzles.len() < self.count && patience > 0 {
            control.check()?;
            let Some(Attempted { puzzle, work }) = early.remove(&number) else {
                match outcomes.recv_timeout(POLL) {
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Err(Stopped),
                    received => early.extend(received.ok()),
                }
                continue;
            };
            number += 1;
            patience = patience.saturating_sub(work);
            if let Some(puzzle) = puzzle.filter(|puzzle| seen.insert(puzzle.clone())) {
                puzzles.push(puzzle);
                patience = PATIENCE_AFTER_SUCCESS * self.patience;
                if reports {
                    control.report(puzzles.len(), self.count);
                }
            }
        }
        Ok(puzzles)
    }
}
