//! The chance of each margin, or each number of tricks, for one pair in the deck game.

use std::collections::BTreeMap;

use oddsmith_rules::penney::Pattern;

use crate::notation::{Content, Figure, is_one_of, pattern, round_whole_odds, settle_decimals};
use crate::table::{Cell, Table};
use crate::{Error, Result, Setup, quote};

pub(crate) struct Distribution {
    pub(crate) setup: Setup,
    pub(crate) pair: [Pattern; 2],
    /// Whether the values count tricks. If not, they are margins.
    pub(crate) of_tricks: bool,
    /// For each value: its line, its chance as often as that is given, and its orderings.
    pub(crate) outcomes: BTreeMap<i64, (u32, Vec<Figure>, Option<Figure>)>,
    /// The line of the mean, whether it is negative, and its size as often as that is given.
    pub(crate) mean: Option<(u32, bool, Vec<Figure>)>,
}

fn column(table: &Table<'_>, names: &str) -> Option<usize> {
    (table.names.iter()).position(|name| is_one_of(&name.replace([' ', '-'], "_"), names))
}

/// Reads the table that is a distribution, if any is.
pub(super) fn read(tables: &[Table<'_>]) -> Result<Option<Distribution>> {
    let mut found = tables.iter().filter_map(|table| {
        let value = column(table, "margin tricks")?;
        let chance = column(table, "chance probability")?;
        // In a table of odds, the mean number of tricks may follow a chance.
        let fits = value < chance || column(table, "margin orderings").is_some();
        (fits && table.told.is_empty()).then_some((table, value, chance))
    });
    let another = |line| Error::at(line, "expected one distribution, found a row of another");
    let (table, value, chance) = match (found.next(), found.next()) {
        (Some(only), None) => only,
        (_, Some((table, ..))) => return Err(another(table.cell(0, 0).line)),
        _ => return Ok(None),
    };
    let (mut stated, mut outcomes) = (table.setup.clone(), BTreeMap::new());
    let (pair, mut fixed) = players(table)?;
    for (column, name) in table.names.iter().enumerate() {
        let cell = table.cell(0, column);
        if stated.learn_field(name, cell.text) {
            fixed.push(column);
        } else if is_one_of(name, "scoring red black") {
            let wanted = format!("a value for {}", quote(name));
            return Err(Error::expected(cell.line, &wanted, cell.text));
        }
    }
    let fraction = column(table, "chance_numerator").zip(column(table, "chance_denominator"));
    for row in 0..table.len() {
        let cell = |column| table.cell(row, column);
        let line = cell(value).line;
        let figure = |at| figures(table, cell(at), cell(at).text).map(|mut it| it.swap_remove(0));
        let mut chances = figures(table, cell(chance), cell(chance).text)?;
        if let Some((top, bottom)) = fraction {
            let fraction = Figure::fraction(&figure(top)?, &figure(bottom)?);
            chances.push(fraction.ok_or_else(|| Error::at(line, "expected a fraction"))?);
        }
        let orderings = column(table, "orderings").map(figure).transpose()?;
        let outcome = (line, chances, orderings);
        let text = cell(value).take().trim_end_matches(".0").replace('−', "-");
        let value = (text.parse()).map_err(|_| Error::expected(line, "a whole number", &text))?;
        let agrees = |&at: &usize| {
            cell(at).take().is_empty()
                || (table.cell(0, at).text).eq_ignore_ascii_case(cell(at).text)
        };
        if !fixed.iter().all(agrees) || outcomes.insert(value, outcome).is_some() {
            return Err(another(line));
        }
    }
    let mut chances = Vec::from_iter(outcomes.values_mut().flat_map(|outcome| &mut outcome.1));
    if stated.own_caption.is_some() {
        round_whole_odds(chances.iter_mut().map(|it| &mut **it));
    }
    settle_decimals(chances, Some(1.0));
    // A mean is `1.15`, `-23/20 (-1.15)` or `>-0.01`.
    let mean = column(table, "mean").map(|column| {
        let cell = table.cell(0, column);
        let signed = cell.text.replace('−', "-").replace(">-", "-<");
        let size = signed.strip_prefix('-').map(|size| size.replace("(-", "("));
        let sizes = figures(table, cell, size.as_ref().unwrap_or(&signed));
        sizes.map(|sizes| (cell.line, size.is_some(), sizes))
    });
    Ok(Some(Distribution {
        setup: stated,
        pair,
        of_tricks: is_one_of(&table.names[value], "tricks"),
        outcomes,
        mean: mean.transpose()?,
    }))
}

/// One quantity, as often as the `text` of a `cell` gives it.
fn figures(table: &Table<'_>, cell: Cell<'_>, text: &str) -> Result<Vec<Figure>> {
    match (table.style.cell(text), cell.take()) {
        (Some(Content::One(figure)), _) => Ok(vec![figure]),
        (Some(Content::Restated(figure, again)), _) => Ok(vec![figure, again]),
        (_, text) => Err(Error::expected(cell.line, "a number", text)),
    }
}

/// The pair and its columns, or else the pair in a caption such as `… when BRR plays BBR`.
fn players(table: &Table<'_>) -> Result<([Pattern; 2], Vec<usize>)> {
    let columns = Vec::from_iter(["first", "second"].iter().flat_map(|it| column(table, it)));
    let parse = |first: &str, second: &str| Some([first.parse().ok()?, second.parse().ok()?]);
    let pair = match columns[..] {
        [first, second] => parse(table.cell(0, first).text, table.cell(0, second).text),
        _ => table.notes.iter().find_map(|note| {
            let text = note.text();
            let phrase = pattern!(r"(\w+) (plays|against|less that of) (\w+)");
            (phrase.captures_iter(&text)).find_map(|it| parse(&it[1], &it[3]))
        }),
    };
    let problem = "expected two patterns such as RBB or 011, in columns `first` and `second`";
    Ok((pair.ok_or_else(|| Error::at(table.line, problem))?, columns))
}
