//! The Humble–Nishiyama game: Penney's game played through a deck of red and black cards.
//!
//! ```
//! use oddsmith::deck::{Letters, Pattern, TRICKS};
//!
//! let first: Pattern = "BRB".parse()?;
//! let second = TRICKS.reply(first).unwrap();
//! assert_eq!(second.spell(Letters::RedBlack).to_string(), "BBR");
//!
//! let odds = TRICKS.odds(first, second).unwrap();
//! assert_eq!(format!("{:.4}", odds.second_wins.to_f64()), "0.8011");
//! # Ok::<(), oddsmith::deck::PatternError>(())
//! ```

use core::fmt;

pub use oddsmith_rules::deck::{Deck, Scoring, TooManyCards, UnknownScoring};
pub use oddsmith_rules::penney::{Letters, Pattern, PatternError};

use crate::{Ratio, look_up};

include!(concat!(env!("OUT_DIR"), "/deck.rs"));

/// The odds of every pair of patterns of the baked lengths, for one deck and scoring.
pub struct Table {
    deck: Deck,
    scoring: Scoring,
    pairs: phf::Map<u32, Odds>,
    replies: phf::Map<u32, u16>,
}

impl Table {
    /// The baked table for a deck and scoring.
    ///
    /// This links every table. Where space counts, name the one that you need.
    pub fn find(deck: Deck, scoring: Scoring) -> Option<&'static Table> {
        let mut tables = TABLES.iter().copied();
        tables.find(|table| table.deck == deck && table.scoring == scoring)
    }

    /// The cards.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// What decides the winner.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The odds of two different patterns of one length, or `None` if they are not baked.
    #[inline]
    pub fn odds(&'static self, first: Pattern, second: Pattern) -> Option<&'static Odds> {
        look_up::pair(&self.pairs, first, second)
    }

    /// The pattern of the same length that most often beats `first`, or `None` if that length is
    /// not baked.
    pub fn reply(&'static self, first: Pattern) -> Option<Pattern> {
        Pattern::from_key((*look_up::pattern(&self.replies, first)?).into())
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("deck", &self.deck)
            .field("scoring", &self.scoring)
            .finish_non_exhaustive()
    }
}

/// How a game ends, over every ordering of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance that the first player wins.
    pub first_wins: Ratio,
    /// The chance that the second player wins.
    pub second_wins: Ratio,
    /// The chance that neither does.
    pub draw: Ratio,
    /// The mean number of tricks in a game.
    pub tricks: Ratio,
}
