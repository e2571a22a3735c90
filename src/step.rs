//! What an answer to a guess leads to.

use core::fmt;

/// What follows an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<G> {
    /// Play this next.
    Guess(G),
    /// The last guess was the secret.
    Solved,
}

/// No secret gives all the answers so far, so one of them is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSecretFits;

impl fmt::Display for NoSecretFits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no secret fits all the answers")
    }
}

impl core::error::Error for NoSecretFits {}
