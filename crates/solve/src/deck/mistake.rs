/// A wrong rule that simulations of the game often play by. Solving it exactly tells whether it
/// explains their figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Cards of one trick may count toward the next match.
    NoFreshStart,
    /// Every trick counts so many cards too few, even if that is less than none.
    ShortPile(u8),
    /// As [`ShortPile`](Self::ShortPile), but the first trick is counted rightly.
    ShortLaterPiles(u8),
    /// So many cards at the end are never turned.
    UnexaminedCards(u8),
    /// Each card is drawn from the whole deck, and put back.
    Replacement,
    /// A player's match falls back to nothing on a card of the wrong colour.
    ResettingMatcher {
        /// Whether that card may then begin a new match.
        retry: bool,
    },
}

/// The sum of some mistakes. The default is the true game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Variant {
    pub no_fresh_start: bool,
    pub pile_short: u8,
    pub first_pile_full: bool,
    pub unexamined: u8,
    pub replacement: bool,
    pub resetting: bool,
    pub retry: bool,
}

impl Variant {
    pub fn add(&mut self, mistake: Mistake) {
        match mistake {
            Mistake::NoFreshStart => self.no_fresh_start = true,
            Mistake::ShortPile(cards) => (self.pile_short, self.first_pile_full) = (cards, false),
            Mistake::ShortLaterPiles(cards) => {
                (self.pile_short, self.first_pile_full) = (cards, true)
            }
            Mistake::UnexaminedCards(cards) => self.unexamined = cards,
            Mistake::Replacement => self.replacement = true,
            Mistake::ResettingMatcher { retry } => (self.resetting, self.retry) = (true, retry),
        }
    }
}
