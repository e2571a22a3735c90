//! What is thrown, and how reports speak of it.

use std::fmt;

use num_rational::BigRational;
use oddsmith_report::{Cell, Report};
use oddsmith_rules::penney::{Letters, Pattern, PatternError};
use oddsmith_solve::penney::{Alphabet, Die, PenneyError, parse_chance};

use crate::engine::effort::USE_ODDS_TABLES;
use crate::engine::error::{Error, Result};

/// A method, for a caption.
pub const CONWAY: &str = "Exact, by Conway's leading numbers.";

/// What is thrown: by default, a fair coin. It displays as words such as those.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// A coin with this chance of heads. Its patterns are in H/T, G/P, R/B or 1/0, heads first.
    Coin(BigRational),
    /// A die.
    Die(Alphabet),
    /// A coin whose chance of heads is p. Only [`points`](super::points()) reads it: the other commands have twins,
    /// such as [`formulas`](super::formulas()).
    Variable,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::Coin(Die::fair_coin().chance(0))
    }
}

impl Rules {
    /// A coin whose chance of heads is written like `1/3`, `0.25` or `25%`, or is `p`.
    pub fn coin(heads: &str) -> Result<Rules> {
        match heads.trim() {
            "p" | "P" => Ok(Rules::Variable),
            _ => Ok(Rules::Coin(parse_chance(heads)?)),
        }
    }

    /// A die whose faces are written like `ABC`, `A-Z` or `A=1/2,B=1/3,C=1/6`.
    pub fn die(faces: &str) -> Result<Rules> {
        Ok(Rules::Die(Alphabet::parse(faces)?))
    }

    /// The die, or else the coin in the letters that the pattern `sample` is written in.
    pub fn alphabet(&self, sample: &str) -> Result<Alphabet> {
        match (self, Letters::of(sample)) {
            (Rules::Die(alphabet), _) => Ok(alphabet.clone()),
            (Rules::Variable, _) => Err(Error::invalid(
                "this needs a number for --bias: p goes with `penney odds`, `reply`, `table` and `points`, \
                 and has a picture only in `reply`",
            )),
            (Rules::Coin(heads), Ok(letters)) => Ok(Alphabet::coin(letters, heads)?),
            (_, Err(error @ PatternError::Empty)) => Err(Error::invalid(error)),
            (_, Err(error)) => Err(Error::Invalid(format!(
                "{error}; --alphabet sets other letters"
            ))),
        }
    }

    /// The players' patterns, in the letters that the first is written in.
    pub(super) fn read(&self, patterns: &[String]) -> Result<(Alphabet, Vec<Vec<u8>>)> {
        let alphabet = self.alphabet(patterns.first().ok_or(PenneyError::NoPlayers)?)?;
        let read = |(number, text): (usize, &String)| {
            let refusal = |error| format!("pattern {number}: {error}{}", advice(text, &error));
            alphabet.read(text).map_err(refusal).map_err(Error::Invalid)
        };
        let patterns = (1..).zip(patterns).map(read).collect::<Result<_>>()?;
        Ok((alphabet, patterns))
    }

    pub(crate) fn caption(&self, method: &str) -> String {
        format!("Penney's game with {self}. {method}")
    }

    /// The rule that differs from a fair coin, so that a saved answer says what it is about.
    pub(crate) fn cell(&self) -> Option<(&'static str, Cell)> {
        match self {
            _ if *self == Rules::default() => None,
            Rules::Coin(heads) => Some(("bias", Cell::text(heads))),
            Rules::Variable => Some(("bias", Cell::text("p"))),
            Rules::Die(alphabet) => Some(("alphabet", Cell::text(alphabet))),
        }
    }

    /// Adds the rules to a report of fields, as data and in the caption.
    pub(super) fn state(&self, report: Report, method: &str) -> Report {
        self.add_to(report).caption(self.caption(method))
    }

    /// Adds them as data alone.
    pub(super) fn add_to(&self, report: Report) -> Report {
        match self.cell() {
            Some((key, cell)) => report.data(key, cell),
            None => report,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if *self == Rules::default() => write!(f, "a fair coin"),
            Rules::Coin(heads) => write!(f, "a bent coin (heads {heads})"),
            Rules::Variable => write!(f, "a coin whose chance of heads is p"),
            Rules::Die(faces) if faces.die().is_fair() => {
                write!(f, "a fair die (alphabet {faces})")
            }
            Rules::Die(faces) => write!(f, "a loaded die (alphabet {faces})"),
        }
    }
}

/// What to type instead, if `text` looks like part of a list of patterns.
fn advice(text: &str, error: &PenneyError) -> &'static str {
    let parted = matches!(
        error,
        PenneyError::UnknownSymbol {
            symbol: ',' | ';' | '/' | ' ',
            ..
        }
    );
    if parted || text.trim_end_matches('.').eq_ignore_ascii_case("vs") {
        "; give each pattern as an argument of its own, with nothing between them"
    } else {
        ""
    }
}

/// The key to the baked tables, which are for a fair coin.
pub fn baked_key(die: &Die, pattern: &[u8]) -> Option<Pattern> {
    Pattern::from_letters(pattern.iter().copied()).filter(|_| USE_ODDS_TABLES && die.is_fair_coin())
}

/// A pattern for people: a very long one loses its middle.
pub fn abridged(alphabet: &Alphabet, pattern: &[u8]) -> String {
    const ENDS: usize = 20;
    match pattern.len() {
        length if length <= 4 * ENDS => alphabet.spell(pattern),
        length => format!(
            "{}...{} ({length} letters)",
            alphabet.spell(&pattern[..ENDS]),
            alphabet.spell(&pattern[length - ENDS..])
        ),
    }
}
