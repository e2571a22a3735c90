//! The deck game.
