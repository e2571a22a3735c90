//! Judges tables of odds: chooses among the readings that a file leaves open, then checks every figure.

mod complete;
mod diagnose;
pub(crate) mod distribution;
mod doubt;
mod entry;
mod findings;
mod model;
mod oracle;
mod reading;
mod row;
mod sampling;
mod sentences;
mod sheet;
mod tally;
mod truth;

use oddsmith_solve::Watch;

use crate::read::odds::{Column, Measure, Odds};
use crate::table::Grid;
use crate::{GuessedRoles, Options, Result, Verdict};
use entry::{Entry, cheapest};
use findings::{Findings, Judged};
use model::{Bug, Model, deck_and_standing};
use oracle::Oracle;
use reading::{Draws, Orientation, Reading};
use row::{Claim, Row, Size, scatter};
use sampling::{POWER, Sample, Threshold};
use sentences::headline;
use sheet::Sheet;
use tally::{Fault, Tally};
use truth::{Truth, dealt, toss, toss_within};

/// Judges `odds`, and marks in `grid` the cells that it checked.
pub(crate) fn judge(
    odds: &Odds,
    grid: &Grid,
    options: &Options,
    watch: &dyn Watch,
) -> Result<Verdict> {
    let (labels, flags) = (&odds.labels, &options.setup);
    let is_claim = |column: &&Column| column.measure != Measure::Games;
    let tables = || (odds.tables.iter()).filter(|it| it.columns.iter().any(|it| is_claim(&it)));
    let columns = tables().flat_map(|table| &table.columns).filter(is_claim);
    let figures = columns.flat_map(|it| it.figures.iter().flatten()).count();
    let threshold = Threshold::new(options.false_alarms, figures);
    let rules = || tables().map(|it| (it.setup.game, it.setup.scoring));
    let several = rules().zip(rules().skip(1)).any(|(one, next)| one != next);
    let entries = Result::<Vec<_>>::from_iter(tables().map(|table| {
        let (own, mut setup, mut size) = (&table.setup, flags.or(&table.setup), Size::default());
        // Several games or scorings are told apart by their own labels, whatever the flags say.
        if several {
            (setup.game, setup.scoring) = (own.game.or(flags.game), own.scoring.or(flags.scoring));
        }
        size.games = (own.trials.or(setup.trials).or(odds.far_trials)).map(|it| it as f64);
        size.stated = own.trials.is_some();
        Entry::new(Sheet {
            table,
            labels,
            setup,
            size,
            threshold,
            watch,
        })
    }))?;
    let mut orientations = Orientation::allowed(&odds.tables, flags.winner);
    let mut judged = Vec::new();
    for (entry, choice) in entries.iter().zip(choose(&entries, &orientations)?) {
        judged.push((entry, choice, entry.tally(choice)?));
    }
    // Tables that pass have settled the orientation for those that do not.
    if let Some(fit) = (judged.iter()).find(|it| it.2.fits() && !it.0.sheet.table.nameless) {
        orientations = vec![fit.1.orientation];
    }
    let mut findings = Findings::default();
    (findings.several, findings.orientations) = (several, orientations);
    (judged.iter_mut()).try_for_each(|it| findings.add(it, options))?;
    let missing = options.complete.then(|| complete::missing(&judged));
    let guessed = doubt::guessed_winner(&judged);
    let may_be_litts = flags.game.is_none() && judged.iter().any(doubt::draws_unduly);
    let all = (judged.into_iter().map(|it| it.2)).fold(Tally::default(), Tally::merge);
    grid.mark(all.checked.iter().copied());
    let mut verdict = findings.verdict(&all, options)?;
    if all.wrong > 0 {
        doubt::raise(odds, grid, &all, &verdict, options, watch)?;
        let hint = "If every occurrence scores a point, as in Litt's game, give --game points.";
        (verdict.findings).extend(may_be_litts.then(|| hint.into()));
    } else if flags.winner.is_none() {
        verdict.unchecked.extend(guessed?);
    }
    (verdict.findings).extend(odds.guessed.iter().map(GuessedRoles::finding));
    verdict.unchecked.extend_from_slice(&odds.unchecked);
    verdict.findings.extend_from_slice(&odds.notes);
    verdict.demand(missing.flatten());
    Ok(verdict)
}

/// The one orientation, and the rules for each table, that fit a sample of the rows best.
fn choose<'a>(entries: &'a [Entry<'a>], turns: &[Orientation]) -> Result<Vec<Reading<'a>>> {
    let all = turns.iter().map(|&orientation| {
        let chosen = entries.iter().map(|entry| entry.choose(orientation));
        let (costs, choices): (Vec<f64>, _) = chosen.collect::<Result<_>>()?;
        Ok((costs.iter().sum(), choices))
    });
    cheapest(all).map(|(_, choices)| choices)
}
