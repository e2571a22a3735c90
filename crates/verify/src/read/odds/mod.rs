//! Tables of odds, whatever their layout, as pairs of patterns and columns of figures.

mod blocks;
mod heading;
mod labels;
pub(super) mod markdown;
mod matrix;
mod nested;
mod plan;
mod rows;
mod units;

use super::document::Value;
use super::figure::Figure;
use super::grid::Grid;
use super::numerals::{Cell, Style};
use crate::error::{Error, Result};
use crate::{Setup, Side};
pub(crate) use labels::Labels;

/// Everything that one file claims.
#[derive(Default)]
pub(crate) struct Odds {
    pub(crate) labels: Labels,
    pub(crate) tables: Vec<Table>,
    /// What was assumed or passed over in reading.
    pub(crate) notes: Vec<String>,
}

/// Figures for some pairs, under one set of rules.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Rows,
    Matrix,
    /// Its patterns are taken to ascend from `00…0`, but either axis may descend.
    UnlabelledMatrix,
}

/// Two places in [`Labels`]. The second may stand for several rivals, or for none.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) line: u32,
    pub(crate) first: u32,
    pub(crate) second: u32,
}

/// A figure, or a blank, for each pair of a table.
pub(crate) struct Column {
    pub(crate) measure: Measure,
    /// Whether the file leaves it open which player is meant.
    pub(crate) open: bool,
    /// What the heading suggests, and once the file is read, what the figures are.
    pub(crate) unit: Option<Unit>,
    pub(crate) figures: Vec<Option<Figure>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Wins(Side),
    Draws,
    /// The size of the sample.
    Games,
    MeanFlips,
    FlipsVariance,
    MeanTricks,
}

impl Measure {
    /// Whether it is how often a game ends in one way.
    pub(crate) fn is_outcome(self) -> bool {
        matches!(self, Measure::Wins(_) | Measure::Draws)
    }
}

/// What a bare number in a column means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Share,
    Percent,
    Count,
    OddsToOne,
}

impl Odds {
    /// Reads every table in a grid.
    pub(crate) fn from_grid(grid: &Grid, flags: &Setup) -> Result<Odds> {
        let mut odds = Odds::default();
        blocks::read(&mut odds, grid, "", &Setup::default(), flags)?;
        Ok(odds.finish(flags))
    }

    /// Reads every table in a JSON or YAML document.
    pub(crate) fn from_document(document: &Value<'_>, flags: &Setup) -> Result<Odds> {
        let mut odds = Odds::default();
        nested::read(&mut odds, document, flags)?;
        Ok(odds.finish(flags))
    }

    /// Reads the cells of square matrices that have no labels.
    pub(crate) fn from_squares(squares: Vec<Vec<Option<Figure>>>, flags: &Setup) -> Result<Odds> {
        let mut odds = Odds::default();
        squares
            .into_iter()
            .try_for_each(|cells| matrix::read_square(&mut odds, cells))?;
        Ok(odds.finish(flags))
    }

    fn finish(mut self, flags: &Setup) -> Odds {
        let has_die = |setup: &Setup| setup.alphabet.is_some();
        if !has_die(flags) && !self.tables.iter().any(|table| has_die(&table.setup)) {
            self.notes.extend(self.labels.restore());
        }
        units::settle(&mut self.tables, flags);
        self
    }

    fn note(&mut self, note: String) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

/// Gathers the cells under one heading. A cell like `40% (15%)` fills more than one column.
struct Gatherer {
    /// The figures as headed, then the same restated, the losses and the draws.
    columns: [Column; 4],
    filled: usize,
}

impl Gatherer {
    fn new(measure: Measure, open: bool, unit: Option<Unit>) -> Gatherer {
        let losses = match measure {
            Measure::Wins(side) => Measure::Wins(side.other()),
            other => other,
        };
        let column = |measure, unit| Column {
            measure,
            open,
            unit,
            figures: Vec::new(),
        };
        Gatherer {
            columns: [
                column(measure, unit),
                column(measure, None),
                column(losses, unit),
                column(Measure::Draws, unit),
            ],
            filled: 0,
        }
    }

    fn read(&mut self, text: &str, style: Style, line: u32) -> Result<()> {
        let wanted = "a count, a decimal, a percent, a fraction or odds such as 7:1";
        self.add(
            style
                .cell(text)
                .ok_or_else(|| Error::expected(line, wanted, text))?,
        );
        Ok(())
    }

    fn add(&mut self, cell: Cell) {
        let figures = match cell {
            Cell::Blank => [None, None, None, None],
            Cell::One(figure) => [Some(figure), None, None, None],
            Cell::Restated(figure, again) => [Some(figure), Some(again), None, None],
            Cell::WinsAndDraws(wins, draws) => [Some(wins), None, None, Some(draws)],
            Cell::WinsLossesAndDraws(all) => {
                let [wins, losses, draws] = *all;
                [Some(wins), None, Some(losses), Some(draws)]
            }
        };
        for (column, figure) in self.columns.iter_mut().zip(figures) {
            if figure.is_some() {
                column.figures.resize(self.filled, None);
                column.figures.push(figure);
            }
        }
        self.filled += 1;
    }

    fn finish(self) -> impl Iterator<Item = Column> {
        let used = self
            .columns
            .into_iter()
            .filter(|column| !column.figures.is_empty());
        used.map(move |mut column| {
            column.figures.resize(self.filled, None);
            column
        })
    }
}
