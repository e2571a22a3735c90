//! The caller's lists of secrets and guesses.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use oddsmith_proof::{Numbered, Position, Prior, Scoring, Words};
use oddsmith_rules::mastermind::Symbols;

use crate::Setup;

/// A list of secrets, and perhaps one of guesses. They are read only once the file has told the rules.
/// An error is a sentence that names the list and the line.
pub trait Lists: Send + Sync + Debug + RefUnwindSafe {
    /// The first items of the list of secrets, as they are written.
    fn sample(&self) -> Vec<&str>;

    /// Whether there is a list of guesses.
    fn has_guesses(&self) -> bool;

    /// The secrets as codes of a board; if `distinct`, only those with no colour twice.
    fn codes(&self, symbols: &Symbols, distinct: bool) -> Result<Prior, String>;

    /// The word game on the lists, after `clues`.
    fn words(
        &self,
        scoring: Scoring,
        hard: bool,
        clues: &[String],
    ) -> Result<(Words, Position<Numbered>), String>;

    /// `text` as the lists would spell it.
    fn word(&self, text: &str) -> String;
}

impl PartialEq for dyn Lists {
    fn eq(&self, other: &dyn Lists) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

impl Setup {
    /// `text` as a word of the game.
    pub(crate) fn word(&self, text: &str) -> String {
        let lower = |letter: char| letter.to_lowercase().next();
        let plain = || text.trim().chars().filter_map(lower).collect();
        self.lists.as_ref().map_or_else(plain, |it| it.word(text))
    }
}
