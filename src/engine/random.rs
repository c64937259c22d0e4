//! Seeded randomness that is the same on every platform.

/// A seeded random number generator. It draws only fixed-width numbers, since a draw of `usize`
/// differs between 32 and 64 bits.
#[derive(Clone, Debug)]
pub(crate) struct Random(fastrand::Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A seed that differs from call to call and is short enough to read out.
    pub(crate) fn fresh_seed() -> u64 {
        fastrand::u64(1..1_000_000)
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// A number in `0..limit`, which must not be empty.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.u64(..limit as u64) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
