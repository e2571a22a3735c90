//! Estimates the work from the sizes alone, so that too much is refused before any is done.

use oddsmith_rules::deck::Scoring;

use super::{DeckError, Game};

/// What a polynomial costs beyond its counts, in additions.
const UPKEEP: u64 = 40;

impl Game {
    /// The most 64-bit additions that one call may need: a few minutes' work.
    pub const MAX_ADDITIONS: u64 = 500_000_000_000;

    /// The most memory that one pair of patterns may need.
    pub const MAX_BYTES: u64 = 2_000_000_000;

    /// Refuses `pairs` pairs of these lengths if they would pass a limit.
    pub(super) fn check_work(self, lengths: [usize; 2], pairs: usize) -> Result<(), DeckError> {
        let cards = u64::from(self.deck.cards());
        let (red, black) = if self.variant.replacement {
            (cards, cards)
        } else {
            (self.deck.red().into(), self.deck.black().into())
        };
        let states = (lengths[0] + lengths[1] - 1) as u64;
        let shortest = if self.variant.no_fresh_start {
            1
        } else {
            lengths[0].min(lengths[1])
        };
        // Halfway through, a lead spans up to half the deck either way.
        let tricks = cards / shortest as u64;
        let (nodes, terms) = match self.scoring {
            Scoring::Cards => (3 * states, cards),
            Scoring::Tricks | Scoring::FirstTrick => (states, tricks),
        };
        // A binomial coefficient is below 2^cards, and below cards^k for the rarer colour's k.
        let bits = cards.min(red.min(black) * u64::from((cards + 1).ilog2() + 1));
        let cell = nodes * (terms * (bits / 64 + 1) + UPKEEP);
        let additions = (2 * (red + 1) * (black + 1) * cell).saturating_mul(pairs as u64);
        let bytes = 2 * (red.min(black) + 1) * cell * 8;
        match additions
            .div_ceil(Self::MAX_ADDITIONS)
            .max(bytes.div_ceil(Self::MAX_BYTES))
        {
            ..=1 => Ok(()),
            times => Err(DeckError::TooMuchWork { times }),
        }
    }
}
