//! The search for provably optimal Mastermind strategies.
