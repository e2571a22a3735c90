//! The penney game.
