//! How many guesses a strategy takes.

use std::time::Duration;

use oddsmith_report::{Cell, Histogram, Options, Report};
use oddsmith_rules::number::Maximin;
use oddsmith_solve::Watch;
use oddsmith_solve::number::Sample;

use super::figures::{COLUMNS, Figures, sample, warning};
use super::player::{Player, Strategy};
use super::secrets::Secrets;
use super::weighted::Weighted;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;

/// The request of [`solve`], [`lengths`] and [`compare`](super::compare()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solve {
    /// Who guesses.
    pub player: Player,
    /// The games of a sample, if not 10,000, or down to 100 as the secrets pass 1,000.
    pub games: Option<u64>,
    /// After this long a sample is the games played so far.
    pub time_limit: Option<Duration>,
    /// For [`solve`] alone: the secrets, unless they are all the player's numbers and equally likely.
    pub secrets: Option<Secrets>,
}

impl Solve {
    /// Asks about `player`.
    pub fn new(player: Player) -> Solve {
        Solve {
            player,
            games: None,
            time_limit: None,
            secrets: None,
        }
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// Exact where the strategy allows it.
    pub figures: Figures,
    player: Player,
}

/// How many guesses a strategy takes.
pub fn solve(request: &Solve, watch: &dyn Watch) -> Result<Solved> {
    let Solve { player, games, .. } = *request;
    if player.strategy != Strategy::Mcmc && games.is_some() {
        watch.note("note: --games matters only with --strategy mcmc; this answer needs no sample");
    }
    player.note_unused(watch);
    let figures = within(request.time_limit, watch, |watch| {
        match request.secrets.clone() {
            Some(secrets) => Weighted::new(secrets, &player, watch).map(Figures::Weighted),
            None => Figures::of(&player, games, watch),
        }
    })?;
    Ok(Solved { figures, player })
}

impl Answer for Solved {
    fn report(&self, _: &Options) -> Report {
        let (figures, player) = (&self.figures, &self.player);
        let mut report = Report::new().field("strategy", "Strategy", Cell::text(player.strategy));
        if let Figures::Weighted(weighted) = figures {
            return weighted.solved(report);
        }
        for (key, label) in COLUMNS {
            let cell = figures.cell(key);
            report = match (key, label) {
                _ if cell == Cell::Empty => report,
                (Some(key), Some(label)) => report.field(key, label, cell),
                (Some(key), None) => report.data(key, cell),
                (None, label) => report.shown(label.unwrap_or_default(), cell),
            };
        }
        if let Figures::Maximin(secrets) = *figures {
            let found = Maximin::new(secrets).histogram();
            report = report.histogram(Histogram::new("Guesses").series("Secrets", found));
        }
        report.caption(format!("{} {}", player.rules(), figures.method(player)))
    }
}

/// The answer of [`lengths`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lengths {
    /// The games of each strategy, all against the same secrets.
    pub samples: Vec<(Strategy, Sample)>,
    player: Player,
}

/// The lengths of sampled games, for the picture that `solve` and `compare` draw.
pub fn lengths(request: &Solve, strategies: &[Strategy], watch: &dyn Watch) -> Result<Lengths> {
    let (mut games, mut samples) = (request.games, Vec::new());
    // The slowest goes first, and the others play as many games as it had time for.
    for (turn, &strategy) in strategies.iter().rev().enumerate() {
        let (mut player, limit) = (request.player, request.time_limit.filter(|_| turn == 0));
        player.strategy = strategy;
        let sample = within(limit, watch, |watch| sample(&player, games, watch))?;
        games = Some(sample.games());
        samples.insert(0, (strategy, sample));
    }
    let player = request.player;
    Ok(Lengths { samples, player })
}

impl Answer for Lengths {
    fn report(&self, _: &Options) -> Report {
        let (mut histogram, mut games) = (Histogram::new("Guesses"), 0);
        for (strategy, sample) in &self.samples {
            histogram = histogram.series(strategy.to_string(), sample.histogram());
            games = sample.games();
        }
        let (rules, seed) = (self.player.rules(), self.player.seed);
        let stopped = warning(self.samples.iter().map(|it| it.1.unfinished()).sum());
        let caption =
            format!("{rules} Sampled: {games} games a strategy, with seed {seed}.{stopped}");
        Report::new().histogram(histogram).caption(caption)
    }
}
