//! How many guesses one strategy takes.

use num_bigint::BigInt;
use oddsmith_report::Cell;
use oddsmith_rules::number::{Interval, Maximin};
use oddsmith_solve::Watch;
use oddsmith_solve::number::{
    RandomMean, Sample, Strategy, maximin_mean, random_mean, random_mean_at_worst,
};

use super::player::Player;
use super::weighted::Weighted;
use crate::engine::error::Result;

/// What is known of one strategy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Figures {
    /// Halving these secrets, of which [`Maximin`] tells all.
    Maximin(Interval),
    /// Random guesses among these secrets, with their mean.
    Random(Interval, RandomMean),
    /// An estimate from seeded games.
    Sampled(Sample),
    /// A strategy for a list of secrets.
    Weighted(Weighted),
}

/// A figure's name for programs and for people. Either may be absent.
pub const COLUMNS: [(Option<&str>, Option<&str>); 10] = [
    (None, Some("Mean guesses")),
    (Some("mean"), None),
    (Some("worst"), Some("Worst case")),
    (Some("histogram"), None),
    (Some("estimate"), None),
    (Some("standard_error"), None),
    (Some("games"), Some("Games")),
    (Some("median"), Some("Median")),
    (Some("longest"), Some("Longest")),
    (Some("unfinished"), Some("Unfinished")),
];

/// Plays so many games, or as many as there is time for.
pub fn sample(player: &Player, games: Option<u64>, watch: &dyn Watch) -> Result<Sample> {
    // A chain's games grow longer in step with the range.
    let games = games.unwrap_or((10_000_000 / player.secrets.count()).clamp(100, 10_000));
    let sample = Sample::take(player.secrets, player.rule()?, games, player.seed, watch)?;
    if sample.games() < games {
        let played = sample.games();
        watch.note(&format!(
            "note: the time ran out after {played} of {games} games"
        ));
    }
    Ok(sample)
}

impl Figures {
    pub(super) fn of(player: &Player, games: Option<u64>, watch: &dyn Watch) -> Result<Self> {
        Ok(match player.rule()? {
            Strategy::Maximin => Self::Maximin(player.secrets),
            Strategy::Random => Self::Random(player.secrets, random_mean(player.secrets)),
            _ => Self::Sampled(sample(player, games, watch)?),
        })
    }

    /// The cell under a key of [`COLUMNS`]. With no key it is the mean as people see it.
    pub(super) fn cell(&self, key: Option<&str>) -> Cell {
        match (self, key) {
            (Self::Maximin(secrets), None | Some("mean")) => Cell::exact(maximin_mean(*secrets)),
            (Self::Maximin(secrets), Some("worst")) => Cell::count(Maximin::new(*secrets).worst()),
            (Self::Maximin(secrets), Some("histogram")) => {
                Cell::list(Maximin::new(*secrets).histogram().map(Cell::count))
            }
            (Self::Random(_, RandomMean::Exact(mean)), None | Some("mean")) => Cell::exact(mean),
            (Self::Random(_, RandomMean::Approximate(mean)), None | Some("estimate")) => {
                Cell::Float(*mean)
            }
            (Self::Random(secrets, _), Some("worst")) => Cell::count(secrets.count()),
            (Self::Sampled(sample), None) => Cell::Sampled {
                estimate: sample.estimate(),
                standard_error: sample.standard_error(),
            },
            (Self::Sampled(sample), Some("estimate")) => Cell::Float(sample.estimate()),
            (Self::Sampled(sample), Some("standard_error")) => Cell::Float(sample.standard_error()),
            (Self::Sampled(sample), Some("games")) => Cell::count(sample.games()),
            (Self::Sampled(sample), Some("median")) => match sample.median() {
                whole if whole.fract() == 0.0 => Cell::count(whole as u64),
                half => Cell::Float(half),
            },
            (Self::Sampled(sample), Some("longest")) => Cell::count(sample.longest()),
            (Self::Sampled(sample), Some("unfinished")) => Cell::count(sample.unfinished()),
            _ => Cell::Empty,
        }
    }

    /// The mean that a maker who knows the strategy can force.
    pub(super) fn against_maker(&self) -> Cell {
        match *self {
            Self::Maximin(secrets) => {
                Cell::Exact(BigInt::from(Maximin::new(secrets).worst()).into())
            }
            Self::Random(secrets, _) => match random_mean_at_worst(secrets) {
                RandomMean::Exact(mean) => Cell::Exact(mean),
                RandomMean::Approximate(mean) => Cell::Float(mean),
                _ => Cell::Empty,
            },
            _ => Cell::Empty,
        }
    }

    /// How the figures were found, for the caption.
    pub(super) fn method(&self, player: &Player) -> String {
        match self {
            Self::Weighted(_) => String::new(),
            Self::Maximin(_) => "The figures for maximin are exact.".into(),
            Self::Random(_, RandomMean::Exact(_)) => {
                "The mean for random is exact: 2(1 + 1/N)H(N) - 3.".into()
            }
            Self::Random(..) => {
                "The mean for random, 2(1 + 1/N)H(N) - 3, is approximate: it comes \
                from a series, and is good to 12 places."
                    .into()
            }
            Self::Sampled(sample) => {
                let Ok(Strategy::Mcmc(chain)) = player.rule() else {
                    return "The figures are sampled.".into();
                };
                let stopped = warning(sample.unfinished());
                format!(
                    "The figures for mcmc are sampled, with one standard error \
                     (seed {}, {} iteration{}, sigma {}, beta {}).{stopped}",
                    player.seed,
                    chain.iterations(),
                    if chain.iterations() == 1 { "" } else { "s" },
                    short(chain.sigma()),
                    short(chain.beta()),
                )
            }
        }
    }
}

/// What a caption must add, if any games are `unfinished`.
pub fn warning(unfinished: u64) -> &'static str {
    match unfinished {
        0 => "",
        _ => " Unfinished games count as stopped, after 10N guesses, so the figures are too low.",
    }
}

/// Like `Display`, but with an exponent where that would print hundreds of digits.
fn short(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}
