//! What a file claims about pairs of patterns.

use super::labels::Labels;
use crate::notation::Figure;
use crate::table::CellId;
use crate::{GuessedRoles, Limit, Result, Setup, Side};

/// Everything that one file claims.
#[derive(Default)]
pub(crate) struct Odds {
    pub(crate) labels: Labels,
    pub(crate) tables: Vec<Table>,
    /// What was assumed in reading.
    pub(crate) notes: Vec<String>,
    /// The titles that name a rule, and not its value.
    pub(crate) unchecked: Vec<String>,
    /// The roles of the first table in which some were guessed.
    pub(crate) guessed: Option<GuessedRoles>,
    /// A number of games that stands far from the tables, and stays on the account.
    pub(crate) far_trials: Option<u64>,
    /// The cells for figures in all the tables.
    cells: usize,
}

/// Figures for some pairs, under one set of rules.
#[derive(Default)]
pub(crate) struct Table {
    pub(crate) setup: Setup,
    pub(crate) layout: Layout,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) columns: Vec<Column>,
    /// Whether each second pattern is said to be a best reply to the first.
    pub(crate) best_replies: bool,
    /// Whether no word at all says what the figures are, so that they may be wins, losses or draws.
    pub(crate) nameless: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    Rows,
    Matrix,
    /// Its patterns are taken to ascend from `00…0`, but either axis may descend.
    UnlabelledMatrix,
}

/// Two places in [`Labels`]. The second may stand for several rivals, or for none.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) line: u32,
    pub(crate) labels: [u32; 2],
}

/// A figure, or a blank, for each pair of a table.
#[derive(Clone, Default)]
pub(crate) struct Column {
    pub(crate) measure: Measure,
    /// Whether the file leaves it open which player is meant.
    pub(crate) open: bool,
    /// Whether words point to that player all the same.
    pub(crate) hinted: bool,
    /// What the heading suggests, and once the file is read, what the figures are.
    pub(crate) unit: Option<Unit>,
    /// Whether no heading says outright what the figures are.
    pub(crate) guessed: bool,
    pub(crate) figures: Vec<Option<Figure>>,
    /// The cell of each figure, for the judge to mark.
    pub(crate) cells: Vec<Option<CellId>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    Wins(Side),
    #[default]
    Draws,
    /// The games that are still open when they are broken off.
    Unfinished,
    /// The size of the sample.
    Games,
    MeanFlips,
    FlipsVariance,
    MeanTricks,
}

impl Measure {
    /// Whether it is how often a game ends in one way.
    pub(crate) fn is_outcome(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Draws | Self::Unfinished)
    }
}

/// What a bare number in a column means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unit {
    Share,
    Percent,
    Count,
    OddsToOne,
    /// Odds to one beyond doubt, as under `b:a`.
    Ratio,
}

impl Odds {
    /// Checks the limits before a table with so many cells for figures is read.
    pub(super) fn make_room(&mut self, cells: usize) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        Limit::Tables.check(self.tables.len() + 1)?;
        Limit::Figures.check(self.cells)
    }
}
