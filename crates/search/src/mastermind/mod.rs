//! The kernel for Mastermind with its usual rules and equal weights, and the symmetries of any board.

mod board;
mod ceiling;
mod distinct;
mod fan_out;
mod group_bound;
mod guesses;
mod kernel;
mod loops;
mod planes;
mod ranking;
mod scanner;
mod sieve;
mod sizes;
mod spread;
mod symmetry;
#[cfg(test)]
mod tests;
#[cfg(feature = "full")]
mod variant;

pub use board::Board;
pub use guesses::{Arrangements, Guesses, Parts};
pub use symmetry::Relabelling;
#[cfg(feature = "full")]
pub use variant::Variant;
