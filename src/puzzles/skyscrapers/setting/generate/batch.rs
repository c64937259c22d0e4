//! Attempts on several threads, with results that do not depend on their timing.
//!
//! A seed stands for an endless row of attempts. A batch is the first different puzzles of the row.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::attempt::{Attempted, Recipe};
use crate::engine::{Control, Random, Stopped, cores};
use crate::skyscrapers::model::Skyscrapers;

/// The effort, in the units of `Effort`, after which a request is taken to be out of reach.
pub(super) const PATIENCE: u64 = 1_200_000;
/// Once there are puzzles, the next may take extra effort: this many times the average so far.
const PATIENCE_IN_AVERAGES: u64 = 30;
const LEAST_ATTEMPTS: u64 = 15;
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub(super) recipe: Recipe<'a>,
    pub(super) seed: u64,
    pub(super) count: usize,
    pub(super) threads: usize,
    pub(super) patience: u64,
}

impl Batch<'_> {
    /// Generates the batch. It has fewer puzzles than `count` if patience runs out.
    pub(super) fn run(self, control: &Control, reports: bool) -> Result<Vec<Skyscrapers>, Stopped> {
        // More would be no faster, and the system may refuse to start them.
        let threads = if self.threads == 0 { cores() } else { self.threads.min(cores()) };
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
        self.recipe.attempt(None, Random::new(seed), control)
    }

    /// Takes the outcomes in the order of their numbers.
    fn collect(
        &self,
        outcomes: &mpsc::Receiver<(u64, Attempted)>,
        control: &Control,
        reports: bool,
    ) -> Result<Vec<Skyscrapers>, Stopped> {
        let (mut puzzles, mut seen, mut early) = (Vec::new(), HashSet::new(), BTreeMap::new());
        let (mut number, mut spent, mut patience) = (0, 0, self.patience);
        while puzzles.len() < self.count && patience > 0 {
            control.check()?;
            let Some(Attempted { made, effort }) = early.remove(&number) else {
                match outcomes.recv_timeout(POLL) {
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Err(Stopped),
                    received => early.extend(received.ok()),
                }
                continue;
            };
            (number, spent) = (number + 1, spent + effort.units);
            // A large grid with givens seldom fails, but each try is dear.
            let most = if self.recipe.adds_givens { PATIENCE / LEAST_ATTEMPTS } else { u64::MAX };
            patience = patience.saturating_sub(effort.units.min(most));
            if let Some((puzzle, _)) = made.filter(|(puzzle, _)| seen.insert(puzzle.clone())) {
                puzzles.push(puzzle);
                patience = self.patience + PATIENCE_IN_AVERAGES * spent / puzzles.len() as u64;
                if reports {
                    control.report(puzzles.len(), self.count);
                }
            }
        }
        Ok(puzzles)
    }
}
