//! Tables of odds, whatever their layout, as pairs of patterns and columns of figures.

mod claims;
mod duel;
mod gatherer;
mod heading;
mod labels;
mod matrix;
mod plan;
mod rows;
mod units;

use num_rational::BigRational;
use num_traits::One;
use oddsmith_solve::penney::parse_chance;

use crate::notation::{Words, has_figure, pattern};
use crate::table::{Grid, Row};
use crate::{Error, Result, Setup, cite, quote};
pub(crate) use claims::{Column, Layout, Measure, Odds, Pair, Table, Unit};
use gatherer::Gatherer;
use heading::{Heading, Horizon, PATTERNS, matrix_measure, titled_winner};
pub(crate) use labels::Labels;
use plan::{Figures, Plan, Players};

/// The doubt that a `note` leaves if it speaks of the coin, with the likeliest chance of heads.
pub(crate) fn unread_bias(note: Row<'_>) -> Error {
    let text = note.text();
    let plain = pattern!(r"(^|\s)([0-9]{2}) ?(%|[/:-][0-9]{2})").replace(&text, " 0.$2");
    let plain = pattern!(r"frac\{([0-9]+)\}\{([0-9]+)\}").replace(&plain, " $1/$2");
    let chance = pattern!(r"\b0\.[0-9]+|\b[1-9][0-9]?/[0-9]+").find(&plain);
    let chance = chance.map_or("1/2", |it| it.as_str());
    let face = pattern!(r"(?i)\b(?:head|(tail))s?\b").captures(&text);
    let heads = match (face.and_then(|it| it.get(1)), parse_chance(chance)) {
        (Some(_), Ok(tails)) => (BigRational::one() - tails).to_string(),
        _ => chance.into(),
    };
    let problem = format!("the chance of heads is not clear from {}", quote(&text));
    Error::doubt(note.line, problem, "--bias", heads)
}

/// Reads every table that holds odds, if any does.
pub(crate) fn read(
    grid: &Grid,
    tables: &[crate::table::Table<'_>],
    flags: &Setup,
) -> Result<Option<Odds>> {
    let mut odds = Odds::default();
    let is_duel = duel::in_lines(&mut odds, grid, flags)?;
    let tables = if is_duel { &[] } else { tables };
    for table in (tables.iter()).filter(|it| !Heading::new(&it.part.name).is_foreign()) {
        let known = odds.tables.len();
        if !duel::in_columns(&mut odds, table)? && !matrix::read(&mut odds, table)? {
            rows::read(&mut odds, table)?;
        }
        let is_unknown = |it: &Table| {
            let setup = flags.or(&it.setup);
            setup.bias.is_none() && setup.alphabet.is_none() && setup.red.is_none()
        };
        let is_open = odds.tables[known..].iter().any(is_unknown);
        for note in table.notes.iter().filter(|_| is_open) {
            let (text, words) = (note.text(), Words::of(&note.text()));
            let bends = words.has("biased unfair bent loaded") && !words.has("fair");
            let is_absurd = pattern!(r"(?i)^\W*bias[ =:,]+([1-9]|-0?\.[1-9])").is_match(&text);
            let is_larger = words.has_pair("two three four six eight double", "deck decks");
            if is_absurd || bends && (has_figure(&text) || words.are_few()) {
                return Err(unread_bias(*note));
            } else if is_larger && words.are_few() {
                let wanted = "one deck, or else --red and --black";
                return Err(Error::expected(note.line, wanted, &text));
            } else if bends || is_larger {
                odds.unchecked.push(cite(note.line, &text));
            }
        }
    }
    if tables.iter().all(|table| table.die.is_none()) {
        odds.notes.extend(odds.labels.restore());
    }
    // A sample is taken on so slight a word only if it is too large to hide much.
    let far = Setup::stated_in(tables.iter().take(1).flat_map(|it| it.grid.rows().rev()));
    let is_unsized = odds.tables.iter().all(|it| it.setup.trials.is_none());
    odds.far_trials = far.trials.filter(|&games| is_unsized && games >= 100_000);
    units::settle(&mut odds.tables, flags, &mut odds.unchecked);
    Ok((!odds.tables.is_empty()).then_some(odds))
}
