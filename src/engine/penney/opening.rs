//! The best patterns for the player who chooses first.

use std::sync::Arc;

use num_rational::BigRational;
use oddsmith_report::{Cell, Column, Format, Options, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::penney::{Alphabet, PatternSet};

use super::patterns::Patterns;
use super::rules::Rules;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::odds_beside;

/// More patterns than this go one to a line.
const MOST_ON_A_LINE: usize = 6;

/// The answer of [`opening`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Openings {
    /// The chance that the best reply beats any one of them.
    pub reply_wins: BigRational,
    /// Their places in `set`. There may be millions.
    places: Arc<[usize]>,
    rules: Rules,
    alphabet: Alphabet,
    set: PatternSet,
}

/// The patterns whose best reply wins least often.
pub fn opening(request: &Patterns, watch: &dyn Watch) -> Result<Openings> {
    let (alphabet, set) = request.set()?;
    let best = within(request.time_limit, watch, |watch| set.openings(watch))?;
    Ok(Openings {
        reply_wins: best.reply_wins,
        places: best.patterns.into(),
        rules: request.rules.clone(),
        alphabet,
        set,
    })
}

impl Openings {
    /// The patterns, in alphabetical order.
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.places.len()).map(|row| self.pattern(row))
    }

    fn pattern(&self, row: usize) -> String {
        self.alphabet.spell(&self.set.pattern(self.places[row]))
    }
}

impl Answer for Openings {
    fn report(&self, options: &Options) -> Report {
        let (count, size, length) = (self.places.len(), self.set.size(), self.set.length());
        let verb = if count == 1 { "is" } else { "are" };
        let report = Report::new()
            .headline(format!(
                "Of the {size} patterns of length {length}, {count} {verb} best to open with."
            ))
            .field(
                "reply_wins",
                "Best reply wins",
                Cell::chance(&self.reply_wins),
            )
            .shown("Odds", odds_beside(&self.reply_wins, options));
        let one_list = match options.format {
            Format::Json => true,
            Format::Csv => false,
            _ => count <= MOST_ON_A_LINE,
        };
        let report = if one_list {
            let patterns = Cell::list(self.patterns().map(Cell::Code));
            report.field("patterns", "Patterns", patterns)
        } else {
            let (column, all) = (Column::new("pattern", "Pattern"), self.clone());
            let row = move |row| vec![Cell::Code(all.pattern(row))];
            report.table("patterns", Table::computed([column], count, row))
        };
        let method = "Exact, by trying every opening against its best reply.";
        self.rules.state(report, method)
    }
}
