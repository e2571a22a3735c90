//! Judges many rows of a table under one reading, and keeps the sums and the worst cells.

use oddsmith_solve::Watch;
use rayon::prelude::*;

use super::oracle::Cast;
use super::reading::Reading;
use super::row::{Claim, Row, Size};
use super::sampling::Threshold;
use crate::Setup;
use crate::error::{Error, Result};
use crate::read::odds::{Measure, Table, Unit};

const WORST_SHOWN: usize = 5;
/// The rows that a reading is chosen by.
const SAMPLE_ROWS: usize = 240;

/// A table, and all that does not depend on how it is read.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub(super) table: &'a Table,
    pub(super) cast: &'a Cast<'a>,
    pub(super) setup: Setup,
    pub(super) size: Size,
    pub(super) threshold: Threshold,
    pub(super) watch: &'a dyn Watch,
}

/// Something wrong in a row.
#[derive(Clone)]
pub(super) enum Fault {
    Figure(Claim),
    Sum {
        counted: f64,
        stated: f64,
    },
    /// Another reply wins with this chance, which is more.
    NotBest(f64),
}

impl Fault {
    pub(super) fn scatter(&self) -> Option<f64> {
        match self {
            Fault::Figure(claim) => Some(claim.scatter),
            _ => None,
        }
    }

    fn weight(&self) -> f64 {
        match self {
            Fault::Figure(Claim {
                sample: Some(sample),
                ..
            }) => sample.standard_errors,
            Fault::Figure(claim) => claim.scatter,
            Fault::Sum { .. } | Fault::NotBest(_) => f64::MAX,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub(super) claims: u64,
    pub(super) wrong: u64,
    pub(super) sampled: u64,
    /// The cells that are empty or not a number, for two different patterns.
    pub(super) blank: u64,
    /// The sum of [`Claim::scatter`].
    pub(super) scatter: f64,
    /// Ranks readings. It grows slowly with each error, so that one wild figure does not decide.
    pub(super) misfit: f64,
    pub(super) most_games: f64,
    pub(super) visible: f64,
    pub(super) conditional: bool,
    /// The worst faults, each with its row.
    pub(super) worst: Vec<(usize, Fault)>,
}

impl Tally {
    /// What it adds to the [`cost`](Self::cost) if most figures are wrong.
    pub(super) const HOPELESS: f64 = 1e9;

    fn fault(&mut self, row: usize, fault: Fault) {
        self.wrong += 1;
        self.keep((row, fault));
    }

    fn keep(&mut self, fault: (usize, Fault)) {
        let place = self
            .worst
            .partition_point(|(_, known)| known.weight() >= fault.1.weight());
        self.worst.insert(place, fault);
        self.worst.truncate(WORST_SHOWN);
    }

    fn add(&mut self, row: usize, claim: Claim) {
        self.claims += 1;
        self.scatter += claim.scatter;
        if let Some(sample) = claim.sample {
            self.sampled += 1;
            self.misfit += sample.standard_errors.min(1e6).powi(2).ln_1p();
            self.most_games = self.most_games.max(sample.games);
            self.visible = self.visible.max(sample.visible);
            self.conditional |= sample.conditional;
        } else if claim.wrong {
            self.misfit += 1.0 + (claim.scatter * 1e6).ln_1p();
        }
        if claim.wrong {
            self.fault(row, Fault::Figure(claim));
        }
    }

    fn merge(mut self, other: Tally) -> Tally {
        self.claims += other.claims;
        self.wrong += other.wrong;
        self.sampled += other.sampled;
        self.blank += other.blank;
        self.scatter += other.scatter;
        self.misfit += other.misfit;
        self.most_games = self.most_games.max(other.most_games);
        self.visible = self.visible.max(other.visible);
        self.conditional |= other.conditional;
        other.worst.into_iter().for_each(|fault| self.keep(fault));
        self
    }

    pub(super) fn fits(&self) -> bool {
        self.wrong == 0 && self.claims > 0
    }

    /// Lower is better.
    pub(super) fn cost(&self) -> f64 {
        const FAILING: f64 = 1e5;
        match self.wrong * 2 < self.claims {
            true if self.fits() => self.misfit,
            true => self.misfit + FAILING,
            false => self.misfit + Self::HOPELESS,
        }
    }

    /// The size of a sample that would scatter as these figures do.
    pub(super) fn implied_games(&self) -> f64 {
        self.claims as f64 / self.scatter
    }
}

impl Sheet<'_> {
    /// Rows from all over the table; every row of a small one.
    pub(super) fn sample(&self) -> Vec<usize> {
        let rows = self.table.pairs.len();
        // An odd step does not keep to one column of a matrix.
        let step = if rows > SAMPLE_ROWS + 16 {
            (rows / SAMPLE_ROWS) | 1
        } else {
            1
        };
        (0..rows).step_by(step).collect()
    }

    /// This table as a sample of so many games, whatever it says itself.
    pub(super) fn resized(&self, games: f64) -> Self {
        Sheet {
            size: Size {
                games: Some(games.round().max(1.0)),
                stated: false,
                enumerated: false,
            },
            ..self.clone()
        }
    }

    pub(super) fn tally(&self, rows: &[usize], reading: Reading<'_>) -> Result<Tally> {
        let size = Size {
            enumerated: self.is_enumerated(reading)?,
            ..self.size
        };
        let mut total = Tally::default();
        // Fixed batches keep the sums and the first error the same on any number of threads.
        for (batch, done) in rows.chunks(1 << 14).zip((0..).step_by(1 << 14)) {
            self.watch.progress(done, rows.len() as u64);
            let parts = batch.par_chunks(batch.len().div_ceil(16)).map(|part| {
                let mut tally = Tally::default();
                part.iter()
                    .try_for_each(|&row| self.add_row(&mut tally, row, reading, size))
                    .map(|()| tally)
            });
            for part in parts.collect::<Vec<_>>() {
                total = total.merge(part?);
            }
        }
        Ok(total)
    }

    /// Whether no figure of these rows is wrong. It stops at the first that is.
    pub(super) fn all_fit(&self, rows: &[usize], reading: Reading<'_>) -> bool {
        let mut tally = Tally::default();
        self.is_enumerated(reading).is_ok_and(|enumerated| {
            let size = Size {
                enumerated,
                ..self.size
            };
            rows.iter().all(|&row| {
                self.add_row(&mut tally, row, reading, size).is_ok() && tally.wrong == 0
            })
        })
    }

    fn add_row(
        &self,
        tally: &mut Tally,
        index: usize,
        reading: Reading<'_>,
        size: Size,
    ) -> Result<()> {
        let (table, pair) = (self.table, self.table.pairs[index]);
        let [first, second] = reading.orientation.players(table, pair, self.cast);
        if self.watch.cancelled() {
            return Err(Error::Cancelled);
        }
        let blank = table
            .columns
            .iter()
            .filter(|column| column.figures[index].is_none())
            .count();
        tally.blank += if first == second { 0 } else { blank as u64 };
        if first == second || blank == table.columns.len() {
            return Ok(());
        }
        let truth = &reading
            .oracle
            .truth(first, second)
            .map_err(|error| error.on_line(pair.line))?;
        let row = Row {
            table,
            index,
            reading,
            truth,
            size,
            threshold: self.threshold,
        };
        let games = row.games();
        if let (Some(counted), Some(stated)) = (games.all, games.contradicted) {
            tally.claims += 1;
            tally.fault(index, Fault::Sum { counted, stated });
        }
        for column in 0..table.columns.len() {
            if let Some(claim) = row.claim(column, games)? {
                tally.add(index, claim);
            }
        }
        let comparable = self.cast.text(first).len() == self.cast.text(second).len();
        if table.best_replies && comparable && reading.bugs().is_empty() {
            let [_, best] = reading.oracle.against_best_reply(first)?.wins;
            // A sample may fairly prefer a reply that it cannot tell from the best.
            let slack = games
                .all
                .map_or(0.0, |games| self.threshold.visible((0.5 / games).sqrt()));
            tally.claims += 1;
            if !best.times_equals(&truth.wins[1], 1)
                && best.value() - truth.wins[1].value() >= slack
            {
                tally.fault(index, Fault::NotBest(best.value()));
            }
        }
        Ok(())
    }

    /// Whether counts are of all the deck's orderings: they add up to that, or most are exactly so.
    fn is_enumerated(&self, reading: Reading<'_>) -> Result<bool> {
        let table = self.table;
        if !reading.oracle.model.is_deck() || !self.has_counts() {
            return Ok(false);
        }
        let size = Size {
            enumerated: true,
            ..self.size
        };
        let (mut rows, mut votes) = (0, 0);
        for (index, &pair) in table.pairs.iter().enumerate().take(8) {
            let [first, second] = reading.orientation.players(table, pair, self.cast);
            if first == second {
                continue;
            }
            let truth = &reading
                .oracle
                .truth(first, second)
                .map_err(|error| error.on_line(pair.line))?;
            let row = Row {
                table,
                index,
                reading,
                truth,
                size,
                threshold: self.threshold,
            };
            let games = row.games();
            let is_count = |&column: &usize| {
                table.columns[column].unit == Some(Unit::Count)
                    && table.columns[column].measure != Measure::Games
            };
            let claims = (0..table.columns.len())
                .filter(is_count)
                .filter_map(|column| row.claim(column, games).ok()?);
            let equal = claims
                .filter(|claim| !claim.exact.is_zero())
                .any(|claim| !claim.wrong);
            let gap = games
                .all
                .zip(truth.orderings_value())
                .map(|(all, orderings)| (all / orderings - 1.0).abs());
            if rows == 0 && gap.is_some_and(|gap| gap > 0.5) {
                return Ok(false);
            }
            rows += 1;
            votes += usize::from(gap.map_or(equal, |gap| gap < 1e-9));
        }
        Ok(votes * 2 > rows)
    }

    /// Whether the wins could be shares of the decided games: no draws stand beside them in their unit.
    pub(super) fn may_omit_draws(&self) -> bool {
        let columns = &self.table.columns;
        let has_draws = |unit| {
            columns
                .iter()
                .any(|column| column.measure == Measure::Draws && column.unit == unit)
        };
        columns
            .iter()
            .any(|column| matches!(column.measure, Measure::Wins(_)) && !has_draws(column.unit))
    }

    pub(super) fn has_counts(&self) -> bool {
        self.table
            .columns
            .iter()
            .any(|column| column.unit == Some(Unit::Count))
    }

    /// Whether the figures could be a sample's: decimals, and no fraction.
    pub(super) fn has_decimals(&self) -> bool {
        let mut figures = self
            .table
            .columns
            .iter()
            .flat_map(|column| column.figures.iter().flatten());

        !self.has_counts()
            && figures.all(|figure| !figure.is_exact() || figure.is_zero() || figure.value() == 1.0)
    }
}
