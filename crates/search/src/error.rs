//! Why a search has no answer.

use crate::monitor::Stopped;

/// Why a search has no answer.
// Callers may cast it with `as`, so no variant holds data, and new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The clues contradict each other.
    #[error("no secret fits the clues")]
    NoSecrets,
    /// Every tree needs more guesses than the limit for some secret.
    #[error("no strategy finds every secret within the limit on guesses")]
    NoTreeFits,
    /// The position's opening breaks its own rules.
    #[error("the rules do not allow that guess here")]
    IllegalOpening,
    /// The position is on another board than the solver's.
    #[error("the position is for another board than the solver")]
    OtherRules,
    /// A finding that the search was given turned out untrue. Not every untrue one does.
    #[error("the findings of earlier runs disagree with the search")]
    FalseFindings,
    /// The tree to certify is broken, or a better one exists.
    #[error("the tree is not an optimal strategy")]
    NotOptimal,
    /// The monitor stopped the search before it had an answer.
    #[error("the search was stopped before it had an answer")]
    Stopped,
    /// The ledger has a fault that no more pieces can mend.
    #[error("the ledger holds something untrue, which `oddsmith verify` can name")]
    FalseLedger,
    /// The checker refused a bound that the search had found. One of the two is wrong.
    #[error("the checker refused a bound that the search had found; please report this")]
    Refused,
    /// The game needs a table of all feedback, which is larger than [`Options::memory`](crate::Options::memory).
    #[error(
        "with these rules the search keeps a byte for each pair of a secret and a guess, and a proof \
         two, which do not fit: raise --memory"
    )]
    TooLarge,
    /// With such weights the total is too large for a certificate.
    #[error("a certificate holds totals below 2^32; a ledger holds any")]
    TooHeavy,
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> SearchError {
        SearchError::Stopped
    }
}
