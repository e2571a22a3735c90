//! Every strategy side by side.

use std::iter::once;
use std::time::Duration;

use oddsmith_proof::Stats;
use oddsmith_report::{Cell, Column, Format, Histogram, Options, Report, Style, Table};
use oddsmith_rules::ratio::Ratio;
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Classes, Strategy, StrategyError};

use super::game::Game;
use crate::engine::answer::Answer;
use crate::engine::effort::Effort;
use crate::engine::error::{Error, Result};
use crate::engine::guessing::{Advice, Adviser, Limit, dead_end, phrases, summary};

const BINS_ON_A_LINE: usize = 15;

/// The request of [`compare`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compare {
    /// The game so far.
    pub game: Game,
    /// The strategies to compare.
    pub strategies: Vec<Strategy>,
    /// A limit on guesses, in place of the position's own.
    pub max_guesses: Option<Limit>,
    /// The rows of the board, for the share of secrets that are found in time.
    pub rows: u16,
    /// What each strategy may use. Without a time limit, one that searches gets 30 seconds.
    pub effort: Effort,
}

impl Compare {
    /// The rows of the board as it is sold.
    pub const ROWS: u16 = 12;

    /// Compares all strategies.
    pub fn new(game: Game) -> Compare {
        Compare {
            game,
            strategies: Strategy::ALL.to_vec(),
            max_guesses: None,
            rows: Compare::ROWS,
            effort: Effort::default(),
        }
    }
}

/// One strategy of a [`Comparison`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Contender {
    /// Which.
    pub strategy: Strategy,
    /// What it plays.
    pub advice: Advice,
    /// How it does against every secret.
    pub stats: Stats,
}

/// The answer of [`compare`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The strategies that have a tree here. There is at least one.
    pub contenders: Vec<Contender>,
    /// The others, and why.
    pub left_out: Vec<(Strategy, Error)>,
    request: Compare,
}

/// Strategies side by side.
pub fn compare(request: &Compare, watch: &dyn Watch) -> Result<Comparison> {
    dead_end::check_unfinished(&request.game)?;
    if request.strategies.contains(&Strategy::Equilibrium) {
        return Err(Error::invalid(StrategyError::IsMixed));
    }
    let mut request = request.clone();
    if let Some(Limit::Most(most)) = request.max_guesses {
        request.game.position.max_guesses = Some(most);
    }
    let start = &request.game.position;
    let adviser = Adviser::new(start.rules, request.effort);
    let (mut contenders, mut left_out) = (Vec::new(), Vec::new());
    for &strategy in Strategy::ALL
        .iter()
        .filter(|it| request.strategies.contains(it))
    {
        let mut position = start.clone();
        let effort = request.effort.or_within(Duration::from_secs(30), strategy);
        let timed = effort.timed(start, watch);
        // A rule of thumb plays the same under any limit that it keeps.
        let limit = request.max_guesses.filter(|_| strategy.searches());
        let advise = |most| {
            position.max_guesses = most;
            adviser.whole(strategy, &position, &timed)
        };
        match adviser
            .limit_by(limit, strategy, start, &timed)
            .and_then(advise)
        {
            Ok(advice) => contenders.push(Contender {
                strategy,
                stats: advice.stats(),
                advice,
            }),
            Err(error) => left_out.push((strategy, error)),
        }
    }
    if contenders.is_empty() {
        let first = left_out.into_iter().next();
        return Err(first.map_or(Error::invalid("no strategy is named"), |(_, error)| error));
    }
    Ok(Comparison {
        contenders,
        left_out,
        request,
    })
}

impl Answer for Comparison {
    fn report(&self, &Options { format, .. }: &Options) -> Report {
        let (entries, game) = (&self.contenders, &self.request.game);
        let (position, symbols) = (&game.position, &game.symbols);
        let mut report = Report::new().list(self.table());
        report = with_histograms(report, entries, format);
        for (strategy, reason) in &self.left_out {
            report = report.note(format!("Left out, {strategy}: {reason}."));
        }
        for Contender { strategy, .. } in entries.iter().filter(|entry| !entry.advice.finished) {
            report = report.note(format!(
                "The time ran out for {strategy}, so its row is only the best tree found."
            ));
        }
        let least = (self.request.max_guesses == Some(Limit::Least))
            .then_some("Each strategy keeps its least worst case.");
        // Where each has a limit of its own, a rule of thumb may beat the one that is proved.
        let best = self.least_total();
        let is_optimum = |it: &Contender| it.advice.evidence.proved() && it.stats.total == best;
        let excess = match entries.iter().any(is_optimum) {
            _ if format == Format::Svg => "Every count is exact.",
            true => "Every figure is exact. The excess is over the mean proved optimal.",
            false => {
                "Every figure is exact. The excess is over the best mean here, not proved optimal."
            }
        };
        let rules = phrases::rules(position, symbols);
        let caption = [
            Some(&*rules),
            least,
            Some(phrases::counting(position)),
            Some(excess),
            (format != Format::Svg && Classes::of(position).is_some()).then_some(
                "A maker who knows a strategy can force its worst case or, if it is relabelled at \
                 random, the last mean.",
            ),
        ];
        report.caption(caption.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// A terminal has no room for all the names side by side, so there each strategy gets a line.
fn with_histograms(report: Report, entries: &[Contender], format: Format) -> Report {
    let worst = entries
        .iter()
        .map(|entry| entry.stats.histogram.len())
        .max();
    let Some(bins @ ..=BINS_ON_A_LINE) = worst.filter(|_| format == Format::Text) else {
        let series = |all: Histogram, entry: &Contender| {
            all.series(entry.strategy.name(), summary::counts(&entry.stats))
        };
        let empty = Histogram::new("Guesses")
            .caption("How many secrets each strategy finds with exactly so many guesses.");
        return report.histogram(entries.iter().fold(empty, series));
    };
    let guesses = (1..=bins).map(|guess| Column::shown(guess.to_string()));
    let line = |entry: &Contender| {
        let counts = summary::counts(&entry.stats).map(Cell::count);
        let mut cells: Vec<Cell> = once(Cell::text(entry.strategy)).chain(counts).collect();
        cells.resize(1 + bins, Cell::Empty);
        cells
    };
    let columns = once(Column::shown("Found on guess")).chain(guesses);
    report.shown_table(Table::new(columns, entries.iter().map(line)))
}

impl Comparison {
    fn least_total(&self) -> u64 {
        let totals = self.contenders.iter().map(|it| it.stats.total);
        totals.min().unwrap_or(0)
    }

    fn table(&self) -> Table {
        let (request, least) = (&self.request, self.least_total());
        let (position, symbols) = (&request.game.position, &request.game.symbols);
        let columns = [
            Column::new("strategy", "Strategy"),
            Column::new("opening", "Opening"),
            Column::new("total", "Total"),
            Column::new("mean", "Mean"),
            Column::new("excess", "Excess"),
            Column::new("worst", "Worst"),
            Column::new("within_rows", format!("Within {} rows", request.rows)),
            Column::data("secrets"),
            Column::data("histogram"),
            Column::data("proved"),
            Column::data("finished"),
            Column::data("evidence"),
            Column::new("against_maker", "Against a maker"),
        ];
        let classes = Classes::of(position);
        let against_maker = |advice: &Advice| {
            let (class, total) = classes.as_ref()?.costliest(&advice.tree().root);
            Some(summary::mean(total, class.len() as u64))
        };
        let rows_left = usize::from(request.rows).saturating_sub(position.clues.len());
        let rows = self.contenders.iter().map(
            |Contender {
                 strategy,
                 advice,
                 stats,
             }| {
                let in_time = summary::counts(stats).take(rows_left).sum();
                vec![
                    Cell::text(strategy),
                    Cell::code(symbols.show(advice.guess)),
                    summary::total(stats.total, position),
                    summary::mean(stats.total, stats.weight).best_if(stats.total == least),
                    summary::mean(stats.total - least, stats.weight),
                    Cell::count(stats.worst),
                    Ratio::new(in_time, stats.secrets.into())
                        .filter(|_| position.is_even())
                        .map_or(Cell::Empty, Cell::chance),
                    Cell::count(stats.secrets),
                    summary::histogram(stats),
                    Cell::Flag(advice.evidence.proved()),
                    Cell::Flag(advice.finished),
                    advice.evidence.cell(),
                    against_maker(advice).unwrap_or(Cell::Empty),
                ]
            },
        );
        let known = columns.len() - usize::from(classes.is_none());
        let rows = rows.map(|row| row[..known].to_vec());
        Table::new(columns.into_iter().take(known), rows).style(Style::Decimal)
    }
}
