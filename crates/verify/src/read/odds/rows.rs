//! Odds with a row for each pair.

use std::collections::BTreeMap;

use super::{
    Figures, Gatherer, Horizon, Labels, Layout, Measure, Odds, Pair, Plan, Players, claims,
};
use crate::notation::{Content, Figure, Words, label, two_labels};
use crate::table::Table;
use crate::table::stated::game_in;
use crate::{Error, Limit, Result, Setup, Side, quote};

pub(super) fn read(odds: &mut Odds, table: &Table<'_>) -> Result<()> {
    let Some(plan) = Plan::new(table)? else {
        return Ok(());
    };
    table.check_widths()?;
    let first = &table.names[plan.players.columns().0];
    if table.width == 0 && table.names.iter().filter(|&name| name == first).count() > 1 {
        let problem = format!("expected one {}; read several with --line", quote(first));
        return Err(Error::at(table.line, problem));
    }
    odds.guessed = odds.guessed.take().or(plan.guessed.clone());
    let mut by_rules = BTreeMap::<Vec<&str>, Vec<usize>>::new();
    for row in 0..table.len() {
        let values = plan.rules.iter().map(|&at| table.cell(row, at).take());
        by_rules.entry(values.collect()).or_default().push(row);
        Limit::Tables.check(by_rules.len())?;
    }
    let names = table.names[..table.width].iter();
    let names = names.filter(|it| !Words::of(it).has("coin"));
    let game = game_in(&Words::of(&Vec::from_iter(names.cloned()).join(" ")));
    for (values, rows) in by_rules {
        let mut setup = table.setup.clone();
        setup.game = setup.game.or(game);
        for (&column, value) in plan.rules.iter().zip(values) {
            if !setup.learn_field(&table.names[column], value) {
                let wanted = format!("a value for {}", quote(&table.names[column]));
                let line = table.cell(rows[0], column).line;
                return Err(Error::expected(line, &wanted, value));
            }
        }
        add_tables(odds, &plan, &rows, &setup)?;
    }
    Ok(())
}

/// Adds a table for each set of rules that the headings name.
fn add_tables(odds: &mut Odds, plan: &Plan<'_>, rows: &[usize], setup: &Setup) -> Result<()> {
    let (table, (rows, pairs)) = (plan.table, pairs(&mut odds.labels, plan, rows)?);
    let is_shared =
        |it: &Figures| it.headed.measure == Measure::Games && it.key.0.scoring.is_none();
    let is_pivot = table.names[0] == "outer" && plan.figures.len() == 1;
    let mut keys = Vec::new();
    for Figures { key, .. } in plan.figures.iter().filter(|it| !is_shared(it)) {
        keys.extend((!keys.contains(&key)).then_some(key));
    }
    for key @ (own, horizon, alone) in keys {
        let (mut columns, mut setup) = (Vec::new(), own.or(setup));
        let unstated = || Error::at(table.line, "expected the number of flips");
        setup.within = match *horizon {
            Horizon::Never => None,
            Horizon::Flips(flips) => Some(flips),
            Horizon::AsStated => Some(setup.within.ok_or_else(unstated)?),
        };
        setup.draws_left_out = setup.within.and(Some(false)).or(setup.draws_left_out);
        for figures in (plan.figures.iter()).filter(|it| it.key == *key || is_shared(it)) {
            odds.make_room(rows.len())?;
            columns.extend(gather(table, figures, &rows)?.finish());
        }
        odds.tables.push(claims::Table {
            setup,
            layout: [Layout::Rows, Layout::Matrix][usize::from(is_pivot)],
            pairs: pairs.clone(),
            columns,
            best_replies: plan.best_replies && own.game.is_none(),
            nameless: alone.is_some(),
        });
    }
    Ok(())
}

fn gather(table: &Table<'_>, figures: &Figures, rows: &[usize]) -> Result<Gatherer> {
    let (mut gatherer, style) = (Gatherer::new(&figures.headed), table.style);
    for &row in rows {
        let cell = table.cell(row, figures.column);
        let Some(column) = figures.denominator.filter(|_| !cell.text.is_empty()) else {
            gatherer.read(cell, style)?;
            continue;
        };
        let (top, bottom) = (cell.text, table.cell(row, column).take());
        let parts = style.figure(top).zip(style.figure(bottom));
        let fraction = parts.and_then(|(top, bottom)| Figure::fraction(&top, &bottom));
        let unreadable = || Error::expected(cell.line, "a fraction", &format!("{top}/{bottom}"));
        gatherer.add(Content::One(fraction.ok_or_else(unreadable)?), cell.id);
    }
    Ok(gatherer)
}

/// The row of each pair in these `rows`, and the pairs.
fn pairs(labels: &mut Labels, plan: &Plan<'_>, rows: &[usize]) -> Result<(Vec<usize>, Vec<Pair>)> {
    let measures = |side| (plan.figures.iter()).any(|it| it.headed.measure == Measure::Wins(side));
    let (mut pairs, mut held, die) = (<(Vec<_>, Vec<_>)>::default(), 0, &plan.table.die);
    let (table, (column, _)) = (plan.table, plan.players.columns());
    for &row in rows {
        // A data frame prints a first pattern once for all its rows.
        let cell = table.carried(row, column, &mut held);
        let line = table.cell(row, column).line;
        let mut add = |labels| pairs.extend([(row, Pair { line, labels })]);
        let expected = |wanted| Error::expected(line, wanted, cell.text);
        match plan.players {
            Players::Two(_, second) => {
                let second = table.cell(row, second);
                add([labels.read(cell, die)?, labels.read(second, die)?]);
            }
            Players::Together(_) => {
                let [first, second] =
                    two_labels(cell.take()).ok_or_else(|| expected("two patterns"))?;
                add([labels.place(&first)?, labels.place(&second)?]);
            }
            Players::One(_) if measures(Side::Second) => {
                let listed = || cell.text.split(' ').map(|it| label(it, die)).collect();
                let all: Option<Vec<_>> =
                    label(cell.take(), die).map(|it| vec![it]).or_else(listed);
                for first in all.ok_or_else(|| expected("patterns"))? {
                    add([labels.place(&first)?, labels.place(Labels::BEST_REPLY)?]);
                }
            }
            Players::One(_) if measures(Side::First) => {
                Limit::Players.check(rows.len())?;
                let others = rows.iter().filter(|&&other| other != row);
                let rivals = others.filter_map(|&other| label(table.cell(other, column).text, die));
                let rivals = Vec::from_iter(rivals).join(" ");
                add([labels.read(cell, die)?, labels.place(&rivals)?]);
            }
            Players::One(_) => add([labels.read(cell, die)?, labels.place("")?]),
        }
    }
    Ok(pairs)
}
