//! Decides whether bare numbers are shares, percents or counts, and how precise they are.

use super::{Column, Measure, Table, Unit};
use crate::Setup;
use crate::read::figure::{Figure, Form};

/// What the bare numbers of a column are like.
#[derive(Clone, Copy)]
struct Spread {
    whole: bool,
    most: f64,
}

fn spread(column: &Column) -> Option<Spread> {
    let bare = || {
        column
            .figures
            .iter()
            .flatten()
            .filter(|figure| figure.is_bare())
    };
    let most = bare().map(Figure::value).reduce(f64::max)?;
    column.measure.is_outcome().then(|| Spread {
        whole: bare().all(Figure::is_whole),
        most,
    })
}

/// Gives every column its unit. Columns of one file explain each other: draws that are all
/// below 1 are percents if the wins are.
pub(super) fn settle(tables: &mut [Table], flags: &Setup) {
    let columns = || tables.iter().flat_map(|table| &table.columns);
    let spreads: Vec<_> = columns()
        .map(|column| (column.unit, spread(column)))
        .collect();
    let any = |test: &dyn Fn(Option<Unit>, Spread) -> bool| {
        spreads
            .iter()
            .any(|&(unit, spread)| spread.is_some_and(|spread| test(unit, spread)))
    };
    let may_count = |unit, spread: Spread| spread.whole && matches!(unit, None | Some(Unit::Count));
    let small_sample = |table: &Table| {
        table
            .setup
            .trials
            .or(flags.trials)
            .is_some_and(|games| games <= 100)
    };
    let counts =
        any(&|unit, spread| spread.whole && (spread.most > 100.0 || unit == Some(Unit::Count)))
            || (any(&|unit, spread| may_count(unit, spread) && spread.most > 1.0)
                && tables
                    .iter()
                    .any(|table| small_sample(table) || has_counts(table)));
    let percents = |headed| {
        any(&|unit, spread| {
            unit == headed && spread.most > 1.0 && !(counts && may_count(unit, spread))
        })
    };
    let units: Vec<_> = spreads
        .iter()
        .map(|&(unit, spread)| match (unit, spread) {
            (_, None) => Unit::Share,
            (_, Some(spread))
                if counts
                    && spread.whole
                    && (may_count(unit, spread) || spread.most > 100.0)
                    && unit != Some(Unit::OddsToOne) =>
            {
                Unit::Count
            }
            (Some(Unit::OddsToOne), Some(spread)) if spread.most > 1.0 => Unit::OddsToOne,
            (_, Some(_)) if percents(unit) => Unit::Percent,
            _ => Unit::Share,
        })
        .collect();
    for (column, unit) in tables
        .iter_mut()
        .flat_map(|table| &mut table.columns)
        .zip(units)
    {
        column.unit = Some(unit);
        if unit != Unit::Count && column.measure != Measure::Games {
            settle_precision(column);
        }
    }
}

/// Whether a table's whole numbers, though none passes 100, are counts: it gives the number of
/// games, or its rows do not add up as rounded percents do.
fn has_counts(table: &Table) -> bool {
    let whole = |column: &&Column| {
        column.unit.is_none() && spread(column).is_some_and(|spread| spread.whole)
    };
    let columns: Vec<_> = table.columns.iter().filter(whole).collect();
    let sum = |row: usize| {
        columns
            .iter()
            .map(|column| column.figures[row].as_ref().map(Figure::value))
            .sum::<Option<f64>>()
    };
    let sums = || {
        (0..table.pairs.len())
            .filter_map(sum)
            .filter(|&sum| sum > 0.0)
    };
    let games = table
        .columns
        .iter()
        .filter(|column| column.measure == Measure::Games);
    games
        .flat_map(|column| column.figures.iter().flatten())
        .any(|games| games.value() <= 100.0)
        || (columns.len() > 1
            && table.layout == super::Layout::Rows
            && (sums().all(|sum| sum < 97.0)
                || sums().all(|sum| sum == 100.0)
                || sums().all(|sum| sum > 103.0)))
}

/// Programs drop trailing zeros, or add `.0`. Neither may make a claim weaker or stronger than
/// its neighbours: a bare `0` would otherwise stand for anything below 1.
fn settle_precision(column: &mut Column) {
    const ENOUGH_TO_TELL: usize = 8;
    let percent = column.unit == Some(Unit::Percent);
    let is_decimal = |figure: &Figure| figure.is_bare() || figure.percent;
    let decimals = || {
        column
            .figures
            .iter()
            .flatten()
            .filter(|figure| is_decimal(figure))
    };
    let is_end = |figure: &Figure| {
        figure.is_zero()
            || figure.value()
                == if percent || figure.percent {
                    100.0
                } else {
                    1.0
                }
    };
    let mut places: Vec<_> = decimals()
        .filter(|figure| !is_end(figure))
        .map(|figure| figure.places)
        .collect();
    let whole_percents =
        percent && places.len() >= ENOUGH_TO_TELL && decimals().all(Figure::is_whole);
    places.sort_unstable();
    let usual = places.get(places.len() / 2).copied();
    let binary =
        decimals().find_map(|figure| matches!(figure.form, Form::Binary(_)).then_some(figure.form));
    let finest = places.last().copied().unwrap_or(0);
    let outcome = column.measure.is_outcome();
    for figure in column
        .figures
        .iter_mut()
        .flatten()
        .filter(|figure| is_decimal(figure) && figure.bound.is_eq())
    {
        if whole_percents {
            figure.set_places(0);
        } else if binary == Some(figure.form) {
            figure.set_places(figure.places.max(finest));
        } else if outcome && is_end(figure) && figure.places <= 1 {
            match usual {
                Some(usual) => figure.set_places(figure.places.max(usual)),
                None if figure.places == 0 && !percent && !figure.percent => {
                    figure.form = Form::Fraction
                }
                None => {}
            }
        }
    }
}
