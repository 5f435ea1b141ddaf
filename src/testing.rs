//! What the unit tests of all three games share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no file of failures.
pub(crate) fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
