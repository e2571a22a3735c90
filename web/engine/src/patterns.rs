//! Two patterns against each other, with a coin or a deck.

use num_rational::BigRational;
use oddsmith_rules::deck::Deck;
use oddsmith_rules::penney::{Letters, Pattern};
use oddsmith_solve::penney::{self, Die, Field, Method};
use oddsmith_solve::{Unwatched, deck};
use serde_json::{Value, json};

use crate::Answer;

const MAX_MAP_LENGTH: usize = 5;

pub enum Game {
    Coin(Die),
    Deck(deck::Game),
}

impl Game {
    pub fn read(words: &[&str]) -> Answer<Game> {
        match words {
            ["coin", heads] => Ok(Game::Coin(Die::coin(&penney::parse_chance(heads)?)?)),
            ["deck", red, black, scoring] => {
                let cards = |text: &str| text.trim().parse().or(Err("cards come in whole numbers"));
                let deck = Deck::new(cards(red)?, cards(black)?)?;
                Ok(Game::Deck(deck::Game::new(deck, scoring.parse()?)))
            }
            _ => Err("there is no such game".into()),
        }
    }

    fn pattern(&self, player: &str, text: &str) -> Answer<Pattern> {
        let pattern = text.parse();
        Ok(pattern.map_err(|error| format!("the {player} pattern: {error}"))?)
    }

    fn spell(&self, pattern: Pattern) -> String {
        let letters = match self {
            Game::Coin(_) => Letters::HeadsTails,
            Game::Deck(_) => Letters::RedBlack,
        };
        pattern.spell(letters).to_string()
    }

    /// The chances of each player and of neither, and the mean of the flips or the tricks.
    pub fn odds(&self, first: &str, second: &str) -> Answer {
        let (first, second) = (
            self.pattern("first", first)?,
            self.pattern("second", second)?,
        );
        let [first_wins, second_wins, draw, mean] = match self {
            Game::Coin(die) => {
                let patterns = [first, second].map(|pattern| pattern.letters().collect());
                let odds = penney::Game::new(die.clone(), patterns.into())?.odds(Method::Conway)?;
                [
                    odds.wins[0].clone(),
                    odds.wins[1].clone(),
                    odds.tie,
                    odds.mean,
                ]
            }
            Game::Deck(game) => {
                let odds = game.odds(first, second, &Unwatched)?;
                [
                    odds.first_chance(),
                    odds.second_chance(),
                    odds.draw_chance(),
                    odds.mean_tricks(),
                ]
            }
        }
        .map(|value| value.to_string());
        let heads = match self {
            Game::Coin(die) => Some(die.chance(0).to_string()),
            Game::Deck(_) => None,
        };
        Ok(json!({
            "first": self.spell(first),
            "second": self.spell(second),
            "firstWins": first_wins,
            "secondWins": second_wins,
            "draw": draw,
            "mean": mean,
            "heads": heads,
        }))
    }

    /// A best reply of the same length.
    pub fn reply(&self, first: &str) -> Answer {
        let first = self.pattern("first", first)?;
        let reply = match self {
            Game::Coin(die) => {
                let first: Vec<u8> = first.letters().collect();
                let replies = penney::best_replies(die, &first, &Unwatched)?;
                replies.patterns.into_iter().find_map(Pattern::from_letters)
            }
            Game::Deck(game) => {
                let replies = game.best_replies(first, &Unwatched)?;
                replies.first().map(|reply| reply.pattern)
            }
        };
        Ok(json!(self.spell(reply.ok_or("there is no reply")?)))
    }

    /// The second player's chance for every pair: a row for each first pattern.
    pub fn map(&self, length: usize) -> Answer {
        if !(1..=MAX_MAP_LENGTH).contains(&length) {
            return Err(format!("a map has patterns of 1 to {MAX_MAP_LENGTH} letters").into());
        }
        Ok(match self {
            Game::Coin(die) => {
                let matrix = Field::new(die.clone(), length)?.matrix()?;
                self.grid(length, |first, second| {
                    let [_, wins] = matrix.wins(first.index() as usize, second.index() as usize)?;
                    Some(wins)
                })
            }
            Game::Deck(game) => {
                let matrix = game.matrix(length, &Unwatched)?;
                self.grid(length, |first, second| {
                    Some(matrix.get(first, second)?.second_chance())
                })
            }
        })
    }

    fn grid(&self, length: usize, wins: impl Fn(Pattern, Pattern) -> Option<BigRational>) -> Value {
        let row = |first| {
            let chances: Vec<_> = Pattern::all(length)
                .map(|second| wins(first, second))
                .collect();
            let best = chances.iter().flatten().max();
            let cell = |chance: &Option<BigRational>| {
                let chance = chance.as_ref()?;
                Some(json!({ "wins": chance.to_string(), "best": Some(chance) == best }))
            };
            chances.iter().map(cell).collect::<Value>()
        };
        json!({
            "patterns": Pattern::all(length).map(|pattern| self.spell(pattern)).collect::<Value>(),
            "rows": Pattern::all(length).map(row).collect::<Value>(),
        })
    }
}
