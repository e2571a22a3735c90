//! Which pattern appears first, and how soon, as formulas.

use num_rational::BigRational;
use oddsmith_report::{Cell, Column, Options, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::algebra::Formula;
use oddsmith_solve::penney::{self, Die, Game, Method, Within};

use super::cell;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::{Error, Result};
use crate::engine::layout::field_if;
use crate::engine::penney::odds::Odds;
use crate::engine::penney::rules::{CONWAY, Rules};

/// The answer of [`formulas`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Formulas {
    /// Each player's pattern.
    pub patterns: Vec<String>,
    /// How the game ends.
    pub odds: penney::Odds<Formula>,
    /// How it stands after the flips that were asked about.
    pub within: Option<(usize, Within<Formula>)>,
}

/// As [`odds`](crate::engine::penney::odds()), for a coin whose chance of heads is p. The request's rules are not read.
pub fn formulas(request: &Odds, watch: &dyn Watch) -> Result<Formulas> {
    if request.explain {
        return Err(Error::invalid("--explain needs a number for --bias"));
    }
    let (alphabet, game) = request.game_under(&Rules::default())?;
    let (odds, later) = within(request.time_limit, watch, |watch| -> Result<_> {
        let after =
            |flips| penney::formulas_within(game.patterns(), flips, watch).map(|it| (flips, it));
        let later = request.within.map(after).transpose()?;
        let odds = penney::formulas(game.patterns(), watch)?;
        cross_check(game.patterns(), &odds, watch)?;
        Ok((odds, later))
    })?;
    Ok(Formulas {
        patterns: game
            .patterns()
            .iter()
            .map(|it| alphabet.spell(it))
            .collect(),
        odds,
        within: later,
    })
}

/// Markov absorption must give what the formulas do, for one chance of heads that is nothing special.
fn cross_check(patterns: &[Vec<u8>], odds: &penney::Odds<Formula>, watch: &dyn Watch) -> Result {
    let heads = BigRational::new(1009.into(), 2741.into());
    let game = Game::new(Die::coin(&heads)?, patterns.to_vec())?;
    let markov = game.odds_watched(Method::Markov, watch)?;
    let ours = (odds.wins.iter()).chain([&odds.tie, &odds.mean, &odds.variance]);
    let theirs = (markov.wins.into_iter()).chain([markov.tie, markov.mean, markov.variance]);
    let agree = ours.map(|it| it.at(&heads)).eq(theirs.map(Some));
    assert!(agree, "the two methods differ");
    Ok(())
}

impl Answer for Formulas {
    fn report(&self, options: &Options) -> Report {
        let (odds, cell) = (&self.odds, |it: &Formula| cell::formula(it, options.format));
        let mut columns = vec![
            Column::new("pattern", "Pattern"),
            Column::new("win", "Wins"),
        ];
        columns.extend(
            (self.within.iter())
                .map(|it| Column::new("win_within", format!("Wins within {}", it.0))),
        );
        let row = |(player, pattern)| {
            let later = self.within.iter().map(|it| cell(&it.1.wins[player]));
            Vec::from_iter(
                [Cell::code(pattern), cell(&odds.wins[player])]
                    .into_iter()
                    .chain(later),
            )
        };
        let ties = |report, key, label: &str, tie: &Formula| {
            let can_be = !tie.numerator().coefficients().is_empty();
            field_if(can_be, report, key, label, cell(tie))
        };
        let players = Table::new(columns, self.patterns.iter().enumerate().map(row));
        let mut report = Report::new().table("players", players);
        report = ties(report, "tie", "Tie on the last flip", &odds.tie)
            .field("flips.mean", "Mean flips", cell(&odds.mean))
            .field("flips.variance", "Variance", cell(&odds.variance));
        if let Some((flips, within)) = &self.within {
            report = report.data("within.flips", Cell::count(*flips));
            let (tied, open) = (format!("Tie within {flips}"), format!("Open after {flips}"));
            report = ties(report, "within.tie", &tied, &within.tie);
            report = report.field("within.unfinished", open, cell(&within.unfinished));
        }
        Rules::Variable.state(report, CONWAY)
    }
}
