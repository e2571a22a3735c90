//! Which pattern appears first, and how soon.

use std::time::Duration;

use num_rational::BigRational;
use num_traits::Zero;
use oddsmith_report::{Cell, Column, Derivation, Format, Options, Rational, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::penney::{Alphabet, Game, Method, Within};

use super::explain;
use super::rules::{CONWAY, Rules, abridged, baked_key};
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::{adds_odds, field_if};

/// The request of [`odds`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Odds {
    /// Each player's pattern.
    pub patterns: Vec<String>,
    /// What is thrown.
    pub rules: Rules,
    /// How to solve it. `None` stands for a baked table, or else Conway's method.
    pub method: Option<Method>,
    /// Also asks for the chance that each player has won within so many flips.
    pub within: Option<usize>,
    /// Whether the report shows the derivation.
    pub explain: bool,
    /// After this long the work is given up.
    pub time_limit: Option<Duration>,
}

impl Odds {
    /// For a fair coin.
    pub fn new(patterns: impl IntoIterator<Item = impl Into<String>>) -> Odds {
        Odds {
            patterns: patterns.into_iter().map(Into::into).collect(),
            rules: Rules::default(),
            method: None,
            within: None,
            explain: false,
            time_limit: None,
        }
    }

    /// Refuses, before any work is done, a game that is too large to draw.
    pub fn check_format(&self, format: Format) -> Result {
        match format {
            Format::Svg => self
                .game_under(&self.rules)
                .and_then(|(faces, game)| explain::chain(&game, &faces).map(drop)),
            _ => Ok(()),
        }
    }

    pub(super) fn game_under(&self, rules: &Rules) -> Result<(Alphabet, Game)> {
        let (alphabet, patterns) = rules.read(&self.patterns)?;
        let game = Game::new(alphabet.die().clone(), patterns)?;
        Ok((alphabet, game))
    }
}

/// The answer of [`odds`]. The wins and the tie add up to 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ending {
    /// The chance that each player's pattern appears first, and alone.
    pub wins: Vec<BigRational>,
    /// The chance that several appear first on the same flip.
    pub tie: BigRational,
    /// The mean number of flips.
    pub mean: BigRational,
    /// The variance of the number of flips.
    pub variance: BigRational,
    /// How the game stands after the flips that were asked about.
    pub within: Option<(usize, Within)>,
    /// How it was solved. `None` stands for a baked table, on which both methods agree.
    pub method: Option<Method>,
    derivation: Option<Derivation>,
    rules: Rules,
    alphabet: Alphabet,
    game: Game,
}

/// The odds of two patterns in the baked table, if they are there.
pub(super) fn baked(game: &Game) -> Option<crate::penney::Odds> {
    let [first, second] = game.patterns() else {
        return None;
    };
    let key = |pattern| baked_key(game.die(), pattern);
    crate::penney::odds(key(first)?, key(second)?)
}

/// Which pattern appears first, and how soon.
pub fn odds(request: &Odds, watch: &dyn Watch) -> Result<Ending> {
    let (alphabet, game) = request.game_under(&request.rules)?;
    let baked = baked(&game).filter(|_| request.method.is_none());
    let method = baked.is_none().then(|| request.method.unwrap_or_default());
    let is_work = method.is_some() || request.explain || request.within.is_some();
    // What has the tighter limits comes first, so that a refusal is prompt.
    let work = |watch: &dyn Watch| -> Result<_> {
        let derivation = request.explain.then(|| match request.method {
            Some(Method::Markov) => explain::markov(&game, &alphabet),
            _ => explain::conway(&game, &alphabet),
        });
        let after = |flips| game.within(flips, watch).map(|within| (flips, within));
        let solve = |method| game.odds_watched(method, watch);
        Ok((
            derivation.transpose()?,
            request.within.map(after).transpose()?,
            method.map(solve).transpose()?,
        ))
    };
    let worked = is_work.then(|| within(request.time_limit, watch, work));
    let (derivation, within, solved) = worked.transpose()?.unwrap_or_default();
    let (wins, tie, mean, variance) = match (solved, baked) {
        (Some(odds), _) => (odds.wins, odds.tie, odds.mean, odds.variance),
        (None, baked) => {
            let odds = baked.expect("what is not baked is solved");
            let wins = [odds.first_wins(), odds.second_wins()].map(Rational::into_big);
            let [mean, variance] =
                [odds.mean_flips(), odds.flips_variance()].map(Rational::into_big);
            (wins.into(), BigRational::zero(), mean, variance)
        }
    };
    Ok(Ending {
        wins,
        tie,
        mean,
        variance,
        within,
        method,
        derivation,
        rules: request.rules.clone(),
        alphabet,
        game,
    })
}

impl Answer for Ending {
    fn report(&self, options: &Options) -> Report {
        let (game, alphabet, mut report) = (&self.game, &self.alphabet, Report::new());
        if options.format == Format::Svg
            && let Ok(chain) = explain::chain(game, alphabet)
        {
            report = report.picture(chain);
        }
        report = (self.derivation.iter().cloned()).fold(report, Report::explain);
        let names = game.patterns().iter().map(|it| abridged(alphabet, it));
        if names.len() > 1 {
            report = report.headline(headline(&Vec::from_iter(names), &self.wins));
        }
        report = report.table("players", self.players(options));
        let ties = |report, key, label: &str, tie: &BigRational| {
            field_if(!tie.is_zero(), report, key, label, Cell::chance(tie))
        };
        report = ties(report, "tie", "Tie on the last flip", &self.tie)
            .field("flips.mean", "Mean flips", Cell::exact(&self.mean))
            .field("flips.variance", "Variance", Cell::exact(&self.variance));
        if let Some((flips, within)) = &self.within {
            report = report.data("within.flips", Cell::count(*flips));
            let (tied, open) = (format!("Tie within {flips}"), format!("Open after {flips}"));
            report = ties(report, "within.tie", &tied, &within.tie);
            report = report.field("within.unfinished", open, Cell::chance(&within.unfinished));
        }
        let method = match self.method {
            None => "Exact, by Conway's leading numbers and by Markov absorption, which agree.",
            Some(Method::Markov) => "Exact, by absorption in a Markov chain.",
            Some(_) => CONWAY,
        };
        self.rules.state(report, method)
    }
}

impl Ending {
    /// Each player's pattern, as the answer spells it.
    pub fn patterns(&self) -> impl Iterator<Item = String> {
        (self.game.patterns().iter()).map(|pattern| self.alphabet.spell(pattern))
    }

    fn players(&self, options: &Options) -> Table {
        let (game, alphabet, within) = (&self.game, &self.alphabet, &self.within);
        let alone = game.patterns().len() == 1;
        let mut columns = vec![Column::data("pattern"), Column::shown("Pattern")];
        // A pattern alone always wins, which people need not be told.
        if alone {
            columns.push(Column::data("win"));
        } else {
            columns.push(Column::new("win", "Wins"));
        }
        let with_odds = !alone && adds_odds(options);
        columns.extend(with_odds.then(|| Column::shown("Odds")));
        if let Some((flips, _)) = within {
            let label = if alone { "Seen" } else { "Wins" };
            columns.push(Column::new("win_within", format!("{label} within {flips}")));
        }
        let row = |(player, (pattern, win)): (usize, (&Vec<u8>, &BigRational))| {
            let mut row = vec![
                Cell::code(alphabet.spell(pattern)),
                Cell::code(abridged(alphabet, pattern)),
                Cell::chance(win),
            ];
            row.extend(with_odds.then(|| Cell::odds(win)));
            row.extend(within.iter().map(|(_, it)| Cell::chance(&it.wins[player])));
            row
        };
        let rows = game.patterns().iter().zip(&self.wins).enumerate();
        Table::new(columns, rows.map(row))
    }
}

fn headline(names: &[String], wins: &[BigRational]) -> String {
    // Ordering `BigRational`s recurses, too deeply for the fractions of long patterns.
    let order =
        |a: &&BigRational, b: &&BigRational| (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()));
    let most = wins.iter().max_by(order).map(|it| (it.numer(), it.denom()));
    let leaders: Vec<&str> = (names.iter().zip(wins))
        .filter(|(_, win)| Some((win.numer(), win.denom())) == most)
        .map(|(name, _)| name.as_str())
        .collect();
    match leaders[..] {
        _ if leaders.len() == names.len() => "No pattern is the favourite.".to_owned(),
        [leader] => format!("{leader} is the favourite."),
        _ => format!("The favourites are {}.", leaders.join(" and ")),
    }
}
