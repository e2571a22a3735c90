//! Number guessing: find a secret from 1 to N, told after each miss whether it is higher or lower.

mod clue;
mod interval;
mod maximin;

pub use clue::{Answer, Clue, ParseError, parse_number};
pub use interval::{Interval, NoSecretFits};
pub use maximin::Maximin;
