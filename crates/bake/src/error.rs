//! Why a table could not be baked.

use std::{io, path::PathBuf};

use oddsmith_proof::{FileError, ReplayError};
use oddsmith_rules::deck::TooManyCards;
use oddsmith_rules::mastermind::RulesError;
use oddsmith_solve::{Cancelled, deck, mastermind::StrategyError, penney};

/// Why a table could not be baked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A tree fails against some secret.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// The two ways to work out Penney odds give different answers.
    #[error("Conway's method and Markov absorption disagree on {0} against {1}")]
    MethodsDisagree(String, String),
    /// The patterns are too short or too long for a table.
    #[error("a table holds patterns of 1 to {most} letters, not {length}")]
    Length {
        /// The length asked for.
        length: usize,
        /// The longest that this alphabet allows.
        most: usize,
    },
    /// The runtime cannot hold replies this long.
    #[error("the runtime holds replies of at most {0} letters")]
    ReplyLength(usize),
    /// The prefix cannot start a name.
    #[error("a prefix is a letter and then letters, digits or underscores, which {0:?} is not")]
    Prefix(String),
    /// [`Layout::Small`](crate::Layout::Small) was asked of a tree that starts after clues.
    #[error("the small layout needs a tree from the start of the game, and this one has clues")]
    SmallAfterClues,
    /// A tree for the runtime has clues, a given opening or only consistent guesses.
    #[error("the runtime holds only trees from the start of a game in which any guess is allowed")]
    NotAWholeGame,
    /// A number or a tree is too large for the runtime.
    #[error("{0} is too large for the runtime")]
    TooLarge(String),
    /// A file could not be read.
    #[error("{}: {source}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        source: io::Error,
    },
    /// A stored tree is damaged.
    #[error(transparent)]
    File(#[from] FileError),
    /// There is no such board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// There is no such deck.
    #[error(transparent)]
    Cards(#[from] TooManyCards),
    /// The Mastermind solver found no tree.
    #[error(transparent)]
    Mastermind(#[from] StrategyError),
    /// The Penney solver found no odds.
    #[error(transparent)]
    Penney(#[from] penney::PenneyError),
    /// The deck solver found no odds.
    #[error(transparent)]
    Deck(#[from] deck::DeckError),
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
