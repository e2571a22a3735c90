//! The lists and the rules of a word game, as a player gives them.

use std::collections::BTreeMap;

use oddsmith_proof::{Game as _, Scoring, Words};

use super::game::Game;
use super::notation::{word, word_of_length};
use crate::engine::error::{Error, Result};
use crate::engine::guessing::List;

/// The rules as a player gives them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lists {
    /// The words that may be the secret, each with a weight or without.
    pub secrets: List,
    /// More words that may be guessed.
    pub guesses: Option<List>,
    /// What feedback tells.
    pub feedback: Scoring,
    /// Whether a guess must keep each green in its place, and each letter that was green or yellow.
    pub hard: bool,
    /// Whether only what may be the secret is played.
    pub consistent: bool,
}

impl Lists {
    /// Wordle's rules, with these secrets as the only words.
    pub fn new(secrets: List) -> Lists {
        Lists {
            secrets,
            guesses: None,
            feedback: Scoring::Wordle,
            hard: false,
            consistent: false,
        }
    }

    /// The start of a game.
    pub fn start(&self) -> Result<Game> {
        let (length, has_digits) = shape(&self.secrets);
        let read = |text: &str| match word_of_length(text, length)? {
            word if has_digits || !word.contains(|c: char| c.is_ascii_digit()) => Ok(word),
            _ => Err(format!(
                "{text:?} has a digit, and the other words have none"
            )),
        };
        let secrets = self.secrets.entries(&read, Words::MAX_WORDS)?;
        let guesses = self
            .guesses
            .as_ref()
            .map(|it| it.entries(&read, Words::MAX_WORDS))
            .transpose()?;
        let all = secrets
            .iter()
            .chain(guesses.iter().flatten())
            .map(|it| &it.item);
        let words = Words::new(all, self.feedback, self.hard).map_err(Error::invalid)?;
        let prior = self.secrets.prior(&secrets, |word| words.read_code(word))?;
        let mut game = Game::new(words);
        (game.position.prior, game.position.consistent) = (Some(prior), self.consistent);
        Ok(game)
    }
}

/// The commonest length of the words on a list, and whether they hold digits.
fn shape(list: &List) -> (usize, bool) {
    let read = |text: &str| {
        let word = word(text);
        Words::length_of(&word)
            .map(|_| word)
            .map_err(|it| it.to_string())
    };
    let words = list.sample(&read, Words::MAX_WORDS);
    let is_figure =
        |word: &&String| word.parse::<f64>().is_ok() && word.contains(|c: char| c.is_ascii_digit());
    let has_letters = words.iter().filter(|it| !is_figure(it)).count() * 8 > words.len();
    let words = words.iter().filter(|it| !has_letters || !is_figure(it));
    let mut lengths = BTreeMap::<_, usize>::new();
    words
        .clone()
        .for_each(|it| *lengths.entry(it.chars().count()).or_default() += 1);
    let commonest = lengths.into_iter().max_by_key(|&(_, count)| count);
    let with_digits = words
        .clone()
        .filter(|it| it.contains(|c: char| c.is_ascii_digit()));
    (
        commonest.map_or(0, |it| it.0),
        with_digits.count() * 8 > words.count(),
    )
}
