//! What the reports of several games have in common.

use num_rational::BigRational;
use oddsmith_report::{
    Cell, Format, MAX_DRAWN_PATTERNS, MAX_TYPESET_CELLS, Options, Report, Style,
};

use super::error::{Error, Result};

/// The place of `second_wins` in a row.
pub const SECOND_WINS: usize = 3;

/// Whether odds beside a chance would say anything new: in the style of odds they would not.
pub fn adds_odds(options: &Options) -> bool {
    options.style != Some(Style::Odds)
}

/// The odds as a field beside `chance`, or nothing if they would repeat it.
pub fn odds_beside(chance: &BigRational, options: &Options) -> Cell {
    match adds_odds(options) {
        true => Cell::odds(chance),
        false => Cell::Empty,
    }
}

/// Adds the other replies that win as often. People see them only if there are any.
pub fn with_ties(report: Report, ties: &[String]) -> Report {
    field_if(
        !ties.is_empty(),
        report,
        "ties",
        "Winning as often",
        codes(ties),
    )
}

/// Adds a field that programs always get, and people only if it `is_shown`.
pub fn field_if(is_shown: bool, report: Report, key: &str, label: &str, cell: Cell) -> Report {
    match is_shown {
        true => report.field(key, label, cell),
        false => report.data(key, cell),
    }
}

pub fn codes(patterns: &[String]) -> Cell {
    Cell::list(patterns.iter().map(Cell::code))
}

/// The pair in row `index` of all the pairs of `count` different patterns.
pub fn pair(index: usize, count: usize) -> (usize, usize) {
    let (first, rival) = (index / (count - 1), index % (count - 1));
    (first, rival + usize::from(rival >= first))
}

/// Refuses a table of so many patterns and at least so many cells, if it is too large for `format`.
pub fn check_size(format: Format, patterns: usize, cells: usize) -> Result {
    let (count, limit, things) = match format {
        Format::Svg => (patterns, MAX_DRAWN_PATTERNS, "patterns"),
        Format::Latex | Format::Typst => (cells, MAX_TYPESET_CELLS, "cells"),
        _ => return Ok(()),
    };
    match count > limit {
        true => Err(Error::Invalid(format!(
            "{count} {things} are past the limit of {limit} for --format {format}; use csv"
        ))),
        false => Ok(()),
    }
}
