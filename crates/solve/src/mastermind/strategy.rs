//! The strategies by name, and the tree of each.

use std::{fmt, str::FromStr};

use oddsmith_proof::{Position, Tree};
use oddsmith_rules::mastermind::Code;

use super::grow::grow;
use super::one_step::{Chooser, Measure};
use super::single_change;
use crate::{Cancelled, Watch};

/// A way to choose guesses.
///
/// The rules that look one step ahead break ties toward a guess that may be the secret, and then
/// toward the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The smallest largest part.
    Knuth,
    /// The least sum of squared part sizes.
    ExpectedSize,
    /// The most information.
    Entropy,
    /// The most parts.
    MostParts,
    /// The lowest code that may be the secret.
    FirstConsistent,
    /// The beginner's method: each guess recolours one peg of the last, or swaps two.
    SingleChange,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Strategy] = &[
        Self::Knuth,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::FirstConsistent,
        Self::SingleChange,
    ];

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Knuth => "knuth",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::FirstConsistent => "first-consistent",
            Self::SingleChange => "single-change",
        }
    }

    /// The whole tree of this strategy from `position`.
    pub fn tree(self, position: &Position, watch: &dyn Watch) -> Result<Tree, StrategyError> {
        let secrets = open_secrets(position)?;
        let by = |measure| {
            let chooser = Chooser::new(position, measure, secrets.len());
            grow(position, &secrets, watch, &|left, _| {
                chooser.best(left, watch)
            })
        };
        match self {
            Self::Knuth => by(Measure::Largest),
            Self::ExpectedSize => by(Measure::Squares),
            Self::Entropy => by(Measure::Entropy),
            Self::MostParts => by(Measure::Parts),
            Self::FirstConsistent => grow(position, &secrets, watch, &|left, _| Ok(left[0])),
            Self::SingleChange if position.consistent => Err(StrategyError::NeedsAnyGuess),
            Self::SingleChange => grow(position, &secrets, watch, &|left, last| {
                Ok(single_change::next_guess(position.rules, left, last))
            }),
        }
    }
}

/// The secrets of a position from which a game can go on.
pub(super) fn open_secrets(position: &Position) -> Result<Vec<Code>, StrategyError> {
    let secrets = position.secrets();
    let legal = |opening: Code| {
        position.rules.allows(opening) && (!position.consistent || secrets.contains(&opening))
    };
    if secrets.is_empty() {
        Err(StrategyError::NoSecrets)
    } else if !position.opening.is_none_or(legal) {
        Err(StrategyError::IllegalOpening)
    } else {
        Ok(secrets)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(text: &str) -> Result<Self, UnknownStrategy> {
        let name = text.trim().to_lowercase().replace(['_', ' '], "-");
        let found = Self::ALL.iter().find(|strategy| strategy.name() == name);
        found.copied().ok_or_else(|| UnknownStrategy(text.into()))
    }
}

/// No strategy has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy called {0:?}")]
pub struct UnknownStrategy(String);

/// Why a strategy has no tree for a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// The clues contradict each other.
    #[error("no secret fits the clues")]
    NoSecrets,
    /// The position's opening breaks its own rules.
    #[error("the rules do not allow that guess here")]
    IllegalOpening,
    /// Some secret is not found within the position's limit.
    #[error("some secret needs more guesses than the limit allows")]
    TooManyGuesses,
    /// The strategy cannot keep to guesses that may be the secret.
    #[error("one change at a time cannot keep to guesses that may be the secret")]
    NeedsAnyGuess,
    /// The work was stopped before there was a whole tree.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
