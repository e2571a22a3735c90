//! All the patterns of one length.

use std::time::Duration;

use oddsmith_report::Format;
use oddsmith_solve::penney::{Alphabet, PatternSet};

use super::rules::Rules;
use crate::engine::error::{Error, Result};
use crate::engine::layout;

/// The longest patterns in a table of formulas.
const LONGEST_VARIABLE: usize = 8;

/// A request about all the patterns of one length.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Patterns {
    /// The letters in a pattern.
    pub length: usize,
    /// What is thrown.
    pub rules: Rules,
    /// After this long the work is given up.
    pub time_limit: Option<Duration>,
}

impl Patterns {
    /// For a fair coin.
    pub fn new(length: usize) -> Patterns {
        Patterns {
            length,
            rules: Rules::default(),
            time_limit: None,
        }
    }

    /// Refuses, before any work is done, a table or a `matrix` that is too large for `format`.
    pub fn check_format(&self, matrix: bool, format: Format) -> Result {
        if self.rules == Rules::Variable && format != Format::Svg {
            return Ok(());
        }
        let (_, set) = self.set()?;
        let columns = if matrix {
            set.matrix().map(|_| set.size())?
        } else {
            4
        };
        layout::check_size(format, set.size(), set.size() * columns)
    }

    /// The patterns of a coin, for a table of formulas.
    pub(super) fn variable_set(&self) -> Result<(Alphabet, PatternSet)> {
        if self.length > LONGEST_VARIABLE {
            return Err(Error::Invalid(format!(
                "with p for the bias, --length is past the limit of {LONGEST_VARIABLE}"
            )));
        }
        Patterns::new(self.length).set()
    }

    pub(crate) fn set(&self) -> Result<(Alphabet, PatternSet)> {
        let alphabet = self.rules.alphabet("H")?;
        let set = PatternSet::new(alphabet.die().clone(), self.length)?;
        Ok((alphabet, set))
    }
}
