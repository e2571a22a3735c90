//! Exact solvers for Mastermind, Penney's game, the deck game and number guessing.
//!
//! Each game has a module, with an example of its own. Chances and means are `BigRational`s in
//! lowest terms. Long work takes a [`Watch`], which hears its progress and may stop it, and a
//! question that is too large is refused before any work is done.
//!
//! ```
//! use oddsmith_solve::penney::{Game, Method};
//!
//! let game = Game::fair(&["HHH".parse()?, "THH".parse()?])?;
//! assert_eq!(game.odds(Method::Conway)?.wins[1].to_string(), "7/8");
//! # Ok::<(), oddsmith_solve::penney::PenneyError>(())
//! ```
//!
//! The default feature, `full`, adds number guessing, seeded games, equilibria, formulas and proofs.
#![cfg_attr(not(feature = "full"), allow(dead_code))]

#[cfg(feature = "full")]
pub mod algebra;
mod automaton;
pub mod deck;
#[cfg(feature = "full")]
pub mod equilibrium;
mod fraction;
pub mod mastermind;
#[cfg(feature = "full")]
mod modular;
#[cfg(feature = "full")]
pub mod number;
pub mod penney;
mod watch;

#[doc(hidden)]
pub use automaton::Automaton;
pub use watch::{Cancelled, Unwatched, Watch};
