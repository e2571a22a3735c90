//! Seeds for games that should differ from run to run.

use std::hash::{BuildHasher, RandomState};

/// A new seed, from the random keys that the standard library draws for its hash maps.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
