//! The mastermind game.
