//! The best reply to each pattern of one length.

use num_rational::BigRational;
use num_traits::One;
use oddsmith_proof::parallel;
use oddsmith_report::{Beat, Cell, Column, Format, Options, Picture, Rational, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::penney::{Alphabet, Game, Method, PatternSet, PenneyError};

use super::odds::baked;
use super::patterns::Patterns;
use super::reply::{Best, method};
use super::rules::Rules;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::{adds_odds, codes};

/// The answer of [`table`].
#[derive(Clone, Debug)]
pub struct Replies {
    /// By pattern: its best replies, and the mean flips of the game with the first of them.
    rows: Vec<(Best, BigRational)>,
    rules: Rules,
    alphabet: Alphabet,
    set: PatternSet,
}

/// The best replies to each pattern.
pub(super) fn best_replies(set: &PatternSet, watch: &dyn Watch) -> Result<Vec<Best>> {
    let look_up = |index| Best::baked(set.die(), &set.pattern(index));
    match (0..set.size()).map(look_up).collect() {
        Some(baked) => Ok(baked),
        None => Ok(set.replies(watch)?.into_iter().map(Best::from).collect()),
    }
}

/// The best reply to each pattern.
pub fn table(request: &Patterns, watch: &dyn Watch) -> Result<Replies> {
    let (alphabet, set) = request.set()?;
    let rows = within(request.time_limit, watch, |watch| -> Result<_> {
        let row = |(index, best): (usize, Best)| {
            let patterns = vec![set.pattern(index), best.replies[0].clone()];
            let game = Game::new(set.die().clone(), patterns)?;
            let mean = match baked(&game) {
                _ if watch.cancelled() => return Err(oddsmith_solve::Cancelled.into()),
                Some(odds) => odds.mean_flips().into_big(),
                None => game.odds(Method::Conway)?.mean,
            };
            Ok::<_, PenneyError>((best, mean))
        };
        let best = best_replies(&set, watch)?;
        // A small table is done before threads could start.
        let rows: std::result::Result<_, _> = match best.len() {
            ..=64 => best.into_iter().enumerate().map(row).collect(),
            _ => parallel::map(best.into_iter().enumerate(), row),
        };
        Ok(rows?)
    })?;
    Ok(Replies {
        rows,
        rules: request.rules.clone(),
        alphabet,
        set,
    })
}

impl Replies {
    /// Each pattern in alphabetical order as the loser, with its best reply as the winner.
    pub fn beats(&self) -> impl Iterator<Item = Beat> {
        self.rows.iter().enumerate().map(|(index, (best, _))| Beat {
            loser: self.alphabet.spell(&self.set.pattern(index)),
            winner: self.alphabet.spell(&best.replies[0]),
            chance: best.win.clone(),
        })
    }

    fn table(&self, with_odds: bool) -> Table {
        let any_ties = self.rows.iter().any(|(best, _)| best.replies.len() > 1);
        let any_more = self.rows.iter().any(|(best, _)| best.more);
        let (rule_key, rule) = self.rules.cell().unzip();
        let mut columns = vec![
            Column::new("first", "First"),
            Column::new("second", "Second"),
            Column::data("first_wins"),
            Column::new("second_wins", "Second wins"),
        ];
        columns.extend(with_odds.then(|| Column::shown("Odds")));
        columns.push(Column::new("mean_flips", "Mean flips"));
        columns.extend(any_ties.then(|| Column::new("ties", "Winning as often")));
        columns.extend(any_more.then(|| Column::new("more_ties", "And more")));
        columns.extend(rule_key.map(Column::data));
        let row = |(beat, (best, mean)): (Beat, &(Best, BigRational))| {
            let mut row = vec![
                Cell::Code(beat.loser),
                Cell::Code(beat.winner),
                Cell::chance(BigRational::one() - &best.win),
                Cell::chance(beat.chance),
            ];
            row.extend(with_odds.then(|| Cell::odds(&best.win)));
            row.push(Cell::exact(mean));
            row.extend(any_ties.then(|| codes(&best.ties(&self.alphabet))));
            row.extend(any_more.then_some(Cell::Flag(best.more)));
            row.extend(rule.clone());
            row
        };
        Table::new(columns, self.beats().zip(&self.rows).map(row))
    }
}

impl Answer for Replies {
    fn report(&self, options: &Options) -> Report {
        let caption = self.rules.caption(method(self.set.die()));
        let report = Report::new()
            .caption(format!("The best reply to each pattern. {caption}"))
            .list(self.table(adds_odds(options)));
        match options.format {
            Format::Svg => report.picture(Picture::Ring(self.beats().collect())),
            _ => report,
        }
    }
}
