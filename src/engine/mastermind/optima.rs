//! The table of optima.

use oddsmith_proof::Position;
use oddsmith_report::{Cell, Column, Options, Report, Style, Table};
use oddsmith_rules::mastermind::{Code, Symbols};
use oddsmith_solve::mastermind::Strategy;

use crate::engine::answer::Answer;
use crate::engine::evidence::Evidence;
use crate::engine::guessing::{book, summary};

/// The least total on one board, under one set of limits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum {
    /// The board and the limits.
    pub position: Position,
    /// The guesses, summed over all secrets.
    pub total: u64,
    /// A first guess that reaches it.
    pub opening: Code,
    /// Why no total is less.
    pub evidence: Evidence,
}

/// The answer of [`optima`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optima {
    /// The plain boards by pegs and colours, and then the variants.
    pub rows: Vec<Optimum>,
}

/// Every optimum that is baked.
pub fn optima() -> Optima {
    let proved = book::entries().filter(|entry| entry.evidence.proved());
    let mut rows = Vec::from_iter(proved.map(|entry| Optimum {
        total: entry.total(),
        opening: entry.opening(),
        position: entry.position.clone(),
        evidence: entry.evidence,
    }));
    rows.sort_by_key(|Optimum { position: it, .. }| {
        let variant = (!it.rules.repeats(), it.consistent, it.max_guesses);
        (variant, it.rules.pegs(), it.rules.colors())
    });
    // A runtime table and the file that it was baked from are one tree.
    rows.dedup();
    Optima { rows }
}

/// An optimal guess in `position` and the least total of further guesses, if the book has them.
pub fn baked_optimum(position: &Position) -> Option<(Code, u64)> {
    let line = book::look_up(Strategy::Optimal, position)?;
    line.evidence
        .proved()
        .then(|| (line.guess(&position.rules), line.outlook.total))
}

impl Answer for Optima {
    fn report(&self, _: &Options) -> Report {
        let columns = [
            ("pegs", "Pegs"),
            ("colors", "Colours"),
            ("repeats", "Repeats"),
            ("consistent", "Consistent"),
            ("max_guesses", "Within"),
            ("total", "Total"),
            ("mean", "Mean"),
            ("opening", "Opening"),
            ("evidence", "Evidence"),
        ];
        let rows = self.rows.iter().map(|row| {
            let (position, rules) = (&row.position, row.position.rules);
            vec![
                Cell::count(rules.pegs()),
                Cell::count(rules.colors()),
                Cell::Flag(rules.repeats()),
                Cell::Flag(position.consistent),
                position.max_guesses.map_or(Cell::Null, Cell::count),
                Cell::count(row.total),
                summary::mean(row.total, rules.code_count().into()),
                Cell::code(Symbols::standard(rules).show(row.opening)),
                row.evidence.cell(),
            ]
        });
        let table = Table::new(columns.map(|(key, label)| Column::new(key, label)), rows);
        Report::new().list(table.style(Style::Decimal)).caption(
            "The least total of guesses in Mastermind, over all secrets, the winning guess counted. \
             Searched: a complete search, when the table was made, found no lower total. \
             Certified: a checker accepted a proof of that, as a ledger records.",
        )
    }
}
