//! Exact solvers for Mastermind, Penney's game, the deck game and number guessing.

mod automaton;
pub mod deck;
pub mod mastermind;
pub mod number;
pub mod penney;
mod watch;

pub use automaton::Automaton;
pub use watch::{Cancelled, Unwatched, Watch};
