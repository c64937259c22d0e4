//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// So many cases of a property, the same on every run. A failing one is shrunk and printed.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
