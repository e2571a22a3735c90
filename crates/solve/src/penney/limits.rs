//! The largest questions that are answered. Anything larger is refused before work starts.

use super::PenneyError;

/// Faces of a die.
pub const FACES: usize = 256;
/// Digits in the common denominator of a die's chances.
pub const CHANCE_DIGITS: usize = 1000;
/// Players in a game.
pub const PLAYERS: usize = 256;
/// Letters in a pattern.
pub const LENGTH: usize = 100_000;
/// Letters in a pattern whose best reply is searched for, as it is when the die is not fair.
pub const SEARCHED_LENGTH: usize = 2000;
/// Equally good replies that are listed.
pub const TIES: usize = 256;
/// Flips in [`Game::within`](super::Game::within).
pub const WITHIN: usize = 1_000_000;
/// Patterns of one length in a [`Field`](super::Field).
pub const FIELD: usize = 1 << 26;
/// Patterns in a table of best replies.
pub const REPLY_TABLE: usize = 1 << 16;
/// Patterns in a matrix of all pairs.
pub const MATRIX: usize = 1 << 12;
/// Patterns searched for the best opening, unless the die is a fair coin.
pub const LOADED_OPENINGS: usize = 1 << 20;
/// Patterns searched for rings.
pub const RINGS: usize = 1 << 10;
/// Mean number of flips in a game that is played out.
pub const PLAYED_FLIPS: usize = 1_000_000;
/// Estimated operations on 64-bit words for one answer.
pub const WORK: f64 = 1e11;
/// Estimated bytes for one answer.
pub const MEMORY: f64 = 1e9;

pub(super) fn check(what: &'static str, size: usize, limit: usize) -> Result<(), PenneyError> {
    if size > limit {
        return Err(PenneyError::PastLimit { what, limit });
    }
    Ok(())
}

/// An estimate of what an answer takes.
pub(super) struct Cost {
    pub operations: f64,
    pub words: f64,
}

impl Cost {
    pub fn check(self, advice: &'static str) -> Result<(), PenneyError> {
        if self.operations > WORK || self.words * 8.0 > MEMORY {
            return Err(PenneyError::TooMuchWork(advice));
        }
        Ok(())
    }
}

/// The words in a number of so many bits, and a few for the fixed cost of handling one.
pub(super) fn words(bits: f64) -> f64 {
    bits / 64.0 + 8.0
}
