//! One pair of Litt's game, whose patterns stand in the names of its figures: `HH wins: 0.46`.

use super::{Column, Gatherer, Heading, Measure, Odds, Pair, claims};
use crate::notation::{Content, Style, has_figure, pattern};
use crate::table::{Grid, Table};
use crate::{Error, Game, Result, Setup, Side};

/// A longer file is no printout of one simulation.
const MOST_ROWS: usize = 32;

fn patterns(name: &str) -> Vec<&str> {
    let found = pattern!(r"(?:\b|_)([HT]{2,})(?:\b|_)").captures_iter(name);
    found.map(|it| it.extract::<1>().1[0]).collect()
}

fn is_draws(name: &str) -> bool {
    let heading = Heading::new(name);
    patterns(name).is_empty() && heading.measure() == Some(Measure::Draws) && !heading.is_compound()
}

fn is_wins(name: &str) -> bool {
    let heading = Heading::new(name);
    patterns(name).len() == 1
        && matches!(heading.measure(), None | Some(Measure::Wins(_)))
        && !(heading.is_loss() || heading.is_foreign() || heading.is_compound())
        && !heading.words.has("mean avg average expected score points")
}

/// The two patterns, if `names` are those of the wins of each, and perhaps of the draws.
fn players<'a>(names: &[&'a str]) -> Option<[&'a str; 2]> {
    let pair = Vec::from_iter(names.iter().flat_map(|it| patterns(it)));
    let fit = names.len() <= 3 && names.iter().all(|it| is_wins(it) || is_draws(it));
    (<[&str; 2]>::try_from(pair).ok()).filter(|it| fit && it[0] != it[1])
}

/// Takes the figure under `name`, in a game that `first` is the first player of.
fn gatherer(name: &str, first: &str) -> Gatherer {
    let measure = match patterns(name).first() {
        Some(&own) if own == first => Measure::Wins(Side::First),
        Some(_) => Measure::Wins(Side::Second),
        None => Measure::Draws,
    };
    Gatherer::new(&Column {
        measure,
        unit: Heading::new(name).unit(),
        ..Column::default()
    })
}

fn add(
    odds: &mut Odds,
    setup: Setup,
    line: u32,
    pair: [&str; 2],
    figures: Vec<Gatherer>,
) -> Result<()> {
    odds.make_room(figures.len())?;
    let labels = [odds.labels.place(pair[0])?, odds.labels.place(pair[1])?];
    odds.tables.push(claims::Table {
        setup,
        pairs: vec![Pair { line, labels }],
        columns: figures.into_iter().flat_map(Gatherer::finish).collect(),
        ..claims::Table::default()
    });
    Ok(())
}

/// Reads a table with a column for each player, and tells whether it is one.
pub(super) fn in_columns(odds: &mut Odds, table: &Table<'_>) -> Result<bool> {
    if !table.setup.is_litts() {
        return Ok(false);
    }
    let name = |at: usize| &table.names[at][..];
    let is_claim = |&at: &usize| !patterns(name(at)).is_empty() || is_draws(name(at));
    let (claimed, others): (Vec<_>, Vec<_>) = (0..table.width).partition(is_claim);
    let holds_figures = |at| table.mostly(at, |it| table.style.figure(it).is_some());
    let pair = players(&Vec::from_iter(claimed.iter().map(|&at| name(at))));
    let Some(pair) = pair.filter(|_| (0..table.width).all(holds_figures)) else {
        return Ok(false);
    };
    table.check_widths()?;
    for row in table.rows() {
        let mut setup = table.setup.clone();
        for &at in &others {
            if setup.learn_field(name(at), row.get(at)) {
                row.cell(at).take();
            }
        }
        let mut figures = Vec::new();
        for &at in &claimed {
            let figure = figures.push_mut(gatherer(name(at), pair[0]));
            figure.read(row.cell(at), table.style)?;
        }
        add(odds, setup, row.line, pair, figures)?;
    }
    Ok(true)
}

/// Each figure of a line with its name, if all are of one pattern or of the draws.
fn named_figures(line: &str) -> Option<Vec<(&str, Content)>> {
    let named = pattern!(r"([^0-9.]+)([0-9.][0-9./]*( ?%)?)(,? |[,}]?$)");
    let figures = named.captures_iter(line).map(|it| {
        let name = it.get(1)?.as_str();
        let is_bound = pattern!("(^|[^-=])[<>≤≥]").is_match(name);
        let is_claim = !is_bound && (patterns(name).len() == 1 || is_draws(name));
        Some((name, Style::default().cell(&it[2]).filter(|_| is_claim)?))
    });
    let figures: Vec<_> = figures.collect::<Option<_>>()?;
    (!figures.is_empty() && !has_figure(&named.replace_all(line, ""))).then_some(figures)
}

/// Reads a few lines in which each figure follows its name, and tells whether they are such.
pub(super) fn in_lines(odds: &mut Odds, grid: &Grid, flags: &Setup) -> Result<bool> {
    if grid.len() > MOST_ROWS || !(flags.is_litts() || Setup::stated_in(grid.rows()).is_litts()) {
        return Ok(false);
    }
    let texts = Vec::from_iter(grid.rows().map(|row| row.text()));
    let (mut named, mut titles) = (Vec::new(), Vec::new());
    for (row, text) in grid.rows().zip(&texts) {
        match named_figures(text) {
            Some(own) => named.extend(own.into_iter().map(|(name, it)| (name, it, row))),
            None => titles.push(row),
        }
    }
    let Some(pair) = players(&Vec::from_iter(named.iter().map(|it| it.0))) else {
        return Ok(false);
    };
    let (mut setup, line) = (Setup::of(Some(Game::Points)), named[0].2.line);
    for title in titles {
        setup.learn_row(title, &mut |_, _| false);
    }
    let mut figures = Vec::new();
    for (name, content, row) in named {
        if name.ends_with(['-', '−']) {
            return Err(Error::expected(row.line, "no figure below 0", &row.text()));
        }
        figures.push_mut(gatherer(name, pair[0])).add(content, None);
        row.take();
    }
    add(odds, setup, line, pair, figures).map(|()| true)
}
