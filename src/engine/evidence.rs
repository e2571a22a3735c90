//! How far an answer can be trusted.

use oddsmith_report::{Cell, Report};
use oddsmith_solve::mastermind::Strategy;

/// Why a strategy is said to be the best, or that it is not. The weakest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Evidence {
    /// A rule of thumb.
    Rule,
    /// A search that was cut short.
    BestFound,
    /// A complete search, in this run or when the table was made.
    Searched,
    /// The checker accepted a proof, in this run or as a ledger records.
    Certified,
}

impl Evidence {
    /// For a tree of `strategy` that no checker has seen, by whether a search `proved` it and its work was `finished`.
    pub(super) fn of_tree(strategy: Strategy, proved: bool, finished: bool) -> Evidence {
        if proved {
            Evidence::Searched
        } else if finished && strategy != Strategy::Optimal {
            Evidence::Rule
        } else {
            Evidence::BestFound
        }
    }

    /// Whether no strategy does better.
    pub fn proved(self) -> bool {
        self >= Evidence::Searched
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Evidence::Rule => "rule",
            Evidence::BestFound => "best-found",
            Evidence::Searched => "searched",
            Evidence::Certified => "certified",
        }
    }

    pub(super) fn cell(self) -> Cell {
        Cell::text(self.name())
    }

    /// Adds `proved`. The field `evidence` goes last, so that released columns of CSV keep their places.
    pub(super) fn add_to(self, report: Report) -> Report {
        report.field("proved", "Proved optimal", Cell::Flag(self.proved()))
    }
}
