//! The flags that the `deck` commands share.

use std::time::Duration;

use oddsmith::engine::deck::{self, Deck, Game, Pile, Scoring, Written};
use oddsmith::engine::typed::score;

use crate::cli::{Outcome, whole};

#[derive(clap::Args)]
pub struct Rules {
    /// The red cards in the deck
    #[arg(long, value_name = "N", default_value_t = Deck::STANDARD.red())]
    #[arg(value_parser = whole::of("cards"), allow_negative_numbers = true)]
    red: u32,
    /// The black cards in the deck
    #[arg(long, value_name = "N", default_value_t = Deck::STANDARD.black())]
    #[arg(value_parser = whole::of("cards"), allow_negative_numbers = true)]
    black: u32,
    /// What wins: more `tricks`, more `cards`, or the `first-trick`
    #[arg(long, default_value_t)]
    scoring: Scoring,
}

impl Rules {
    pub fn game(&self) -> Outcome<Game> {
        Ok(Game::new(Deck::new(self.red, self.black)?, self.scoring))
    }
}

/// All the patterns of one length.
#[derive(clap::Args)]
pub struct Patterns {
    /// The letters in a pattern
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = whole::of("letters"))]
    #[arg(allow_negative_numbers = true)]
    length: u32,
    #[command(flatten)]
    rules: Rules,
}

impl Patterns {
    pub fn request(&self, time_limit: Option<Duration>) -> Outcome<deck::Patterns> {
        let mut request = deck::Patterns::new(self.length as usize);
        (request.game, request.time_limit) = (self.rules.game()?, time_limit);
        Ok(request)
    }
}

#[derive(clap::Args)]
pub struct Duel {
    /// The first player's pattern, in R and B or in 1 and 0
    first: Written,
    /// The second player's pattern
    second: Written,
    #[command(flatten)]
    rules: Rules,
    /// Mid-game: each player's tricks so far, or cards if those are scored. --red and --black are
    /// then the cards left
    #[arg(long, value_name = "FIRST,SECOND", value_parser = score)]
    score: Option<[u16; 2]>,
    /// Mid-game: the cards turned since the last trick, oldest first
    #[arg(long, value_name = "CARDS")]
    pile: Option<Pile>,
}

impl Duel {
    pub fn request(self, time_limit: Option<Duration>) -> Outcome<deck::Duel> {
        let mut request = deck::Duel::new(self.first, self.second);
        (request.game, request.time_limit) = (self.rules.game()?, time_limit);
        (request.score, request.pile) = (self.score, self.pile);
        Ok(request)
    }
}
