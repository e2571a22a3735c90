//! Why a check could not be made. A check that was made and failed is a [`Verdict`](crate::Verdict).

use std::fmt;

use crate::{Limit, Verdict};

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be read, or the program could not be started.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The input is in no known form.
    #[error("{}{problem}", on_line(line.unwrap_or(0)))]
    #[non_exhaustive]
    Unreadable {
        /// The line, counted from 1, if the format has lines.
        line: Option<u32>,
        /// What was expected there.
        problem: String,
    },
    /// The reading is in doubt. A command would settle it with a `flag` such as this.
    #[error("{}{problem}", on_line(*line))]
    #[non_exhaustive]
    Doubt {
        /// The line that is in doubt, counted from 1; 0 if the format has no lines.
        line: u32,
        /// What is not clear.
        problem: String,
        /// `--columns`, `--line`, `--game`, `--bias` or `--winner`.
        flag: &'static str,
        /// Its value for the likeliest reading.
        value: String,
    },
    /// Under [`Options::strict`](crate::Options::strict): nothing is wrong, but some figures
    /// went unchecked, as this verdict lists.
    #[error("some figures were not checked, first {}", .0.unchecked.first().map_or("", |it| it))]
    Unchecked(Box<Verdict>),
    /// The input is past a stated limit.
    #[error("past the limit of {0}")]
    PastLimit(Limit),
    /// The figures come from a sample whose size is not stated.
    #[error("the figures {}, but the number of games is not stated: give it with --trials", if *counts { "are counts" } else { "scatter around the exact values as a sample's do" })]
    #[non_exhaustive]
    NeedsTrials {
        /// Whether they are counts, and not shares.
        counts: bool,
    },
    /// The rules, as stated or worked out, make no game, or one too large to solve.
    #[error("{0}")]
    Rules(String),
    /// The strategy given to [`read_tree`](crate::read_tree) goes wrong, as these sentences say.
    #[error("{0}")]
    BrokenStrategy(String),
    /// The work was stopped by its [`Watch`](oddsmith_solve::Watch).
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// A fault on `line`, where 0 stands for a place that has no line.
    pub(crate) fn at(line: u32, problem: impl fmt::Display) -> Error {
        Error::Unreadable {
            line: (line > 0).then_some(line),
            problem: problem.to_string(),
        }
    }

    pub(crate) fn expected(line: u32, wanted: &str, found: &str) -> Error {
        Error::at(line, format!("expected {wanted}, found {}", quote(found)))
    }

    pub(crate) fn doubt(line: u32, problem: String, flag: &'static str, value: String) -> Error {
        Error::Doubt {
            line,
            problem,
            flag,
            value,
        }
    }

    pub(crate) fn no_claim(line: u32, wanted: &str) -> Error {
        Error::at(line, format!("expected {wanted}, found no claim to check"))
    }

    pub(crate) fn rules(cause: impl fmt::Display) -> Error {
        Error::Rules(cause.to_string())
    }
}

/// Roles that were guessed for the columns of the table on a line, as `--columns` would give them.
#[derive(Clone)]
pub(crate) struct GuessedRoles(pub(crate) u32, pub(crate) String);

impl GuessedRoles {
    pub(crate) fn finding(&self) -> String {
        format!("The columns were guessed to be {}.", self.1)
    }

    pub(crate) fn doubt(&self, problem: &str) -> Error {
        Error::doubt(self.0, problem.into(), "--columns", self.1.clone())
    }
}

pub(crate) const NOT_MASTERMIND: &str = "expected a Mastermind strategy, found one for words";

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Other people's text, made short and safe to show on a terminal.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 48;
    match text.char_indices().nth(SHOWN) {
        _ if text.is_empty() => "nothing".into(),
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `line 7: `, or nothing for a place that has no line.
pub(crate) fn on_line(line: u32) -> String {
    String::from_iter((line > 0).then(|| format!("line {line}: ")))
}

/// A line that was not checked, as the verdict lists it.
pub(crate) fn cite(line: u32, text: &str) -> String {
    on_line(line) + &quote(text)
}

/// As [`quote`], without the quotation marks, for patterns and figures.
pub(crate) fn shorten(text: &str) -> String {
    quote(text).replace('"', "")
}

impl Limit {
    pub(crate) fn check(self, amount: usize) -> Result<()> {
        let fits = amount <= self.most();
        fits.then_some(()).ok_or(Error::PastLimit(self))
    }
}
