//! The strategies side by side.

use std::hint::black_box;
use std::time::{Duration, Instant};

use oddsmith_report::{Cell, Column, Options, Report, Style, Table};
use oddsmith_rules::number::Interval;
use oddsmith_solve::Watch;
use oddsmith_solve::number::{self, Guesser, Sample};

use super::figures::{COLUMNS, Figures};
use super::player::Strategy;
use super::solve::Solve;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::{Error, Result};

/// The answer of [`compare`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// Each strategy with its figures.
    pub rows: Vec<(Strategy, Figures)>,
    /// The nanoseconds of one guess for each row, if they were measured.
    pub timing: Option<Vec<u128>>,
    caption: String,
}

/// Every strategy in place of the player's own. With `timing`, it also measures a guess of each.
pub fn compare(request: &Solve, timing: bool, watch: &dyn Watch) -> Result<Comparison> {
    let (mut player, most) = (request.player, Sample::MAX_SECRETS);
    let (mut rows, mut times, mut caption) = (Vec::new(), Vec::new(), vec![player.rules()]);
    within(request.time_limit, watch, |watch| {
        for &strategy in Strategy::ALL {
            player.strategy = strategy;
            let rule = player.rule()?;
            if strategy == Strategy::Mcmc && player.secrets.count() > most {
                let why = format!("note: mcmc is left out, as it is sampled only up to N = {most}");
                watch.note(&why);
                continue;
            }
            times.extend(timing.then(|| nanoseconds_a_guess(player.secrets, rule)));
            let figures = match Figures::of(&player, request.games, watch) {
                Err(Error::Cancelled) if watch.hurried() => {
                    watch.note("note: mcmc is left out, as the time ran out");
                    continue;
                }
                figures => figures?,
            };
            caption.push(figures.method(&player));
            rows.push((strategy, figures));
        }
        Result::Ok(())
    })?;
    caption.push("A maker who knows a strategy can force the last mean.".into());
    caption.extend(timing.then(|| "Times are measured on this machine, on one thread.".into()));
    Ok(Comparison {
        rows,
        timing: timing.then_some(times),
        caption: caption.join(" "),
    })
}

impl Answer for Comparison {
    fn report(&self, _: &Options) -> Report {
        let mut columns = vec![Column::new("strategy", "Strategy")];
        columns.extend(COLUMNS.map(|names| match names {
            (Some(key), Some(label)) => Column::new(key, label),
            (Some(key), None) => Column::data(key),
            (None, label) => Column::shown(label.unwrap_or_default()),
        }));
        if self.timing.is_some() {
            columns.push(Column::new("nanoseconds_per_guess", "Time a guess (ns)"));
        }
        columns.push(Column::new("against_maker", "Against a maker"));
        let row = |(place, (strategy, figures)): (usize, &(Strategy, Figures))| {
            let mut row = vec![Cell::text(strategy)];
            row.extend(COLUMNS.map(|(key, _)| figures.cell(key)));
            row.extend(self.timing.iter().map(|times| Cell::count(times[place])));
            row.push(figures.against_maker());
            row
        };
        let rows = self.rows.iter().enumerate().map(row);
        let table = Table::new(columns, rows).style(Style::Decimal);
        Report::new().list(table).caption(&self.caption)
    }
}

/// Plays whole games, in ever longer runs so that reading the clock costs nothing.
fn nanoseconds_a_guess(secrets: Interval, strategy: number::Strategy) -> u128 {
    const LONG_ENOUGH: Duration = Duration::from_millis(50);
    let new_game = |game: u64| {
        // Multiples of the golden ratio spread evenly, and cost less than the guesses being timed.
        let place = u128::from(game.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let secret = secrets.low() + ((place * u128::from(secrets.count())) >> 64) as u64;
        (Guesser::new(secrets, strategy, game), secret)
    };
    let (mut games, mut guesses) = (0, 0);
    let (mut guesser, mut secret) = new_game(games);
    let start = Instant::now();
    while guesses == 0 || start.elapsed() < LONG_ENOUGH {
        let run = guesses + 1;
        guesses += run;
        for _ in 0..run {
            if black_box(&mut guesser).try_for(secret) != Ok(false) {
                games += 1;
                (guesser, secret) = new_game(games);
            }
        }
    }
    start.elapsed().as_nanos().div_ceil(guesses)
}
