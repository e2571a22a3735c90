//! The chance of each margin, or each number of tricks, for one pair in the deck game.

use oddsmith_rules::penney::Pattern;

use super::document::{Value, records};
use super::figure::Figure;
use super::grid::{Grid, Row};
use super::numerals::Cell;
use super::text::is_one_of;
use crate::Setup;
use crate::error::{Error, Result};

const QUANTITY: &str = "margin tricks";
const CHANCE: &str = "chance probability";
/// How far down the header may stand.
const TOP: usize = 30;

pub(crate) struct Distribution {
    pub(crate) setup: Setup,
    pub(crate) pair: [Pattern; 2],
    /// Whether the values count tricks. If not, they are margins.
    pub(crate) of_tricks: bool,
    pub(crate) rows: Vec<Outcome>,
}

/// What one row says of one value.
pub(crate) struct Outcome {
    pub(crate) line: u32,
    pub(crate) value: i64,
    /// Its chance, as often as the row gives it.
    pub(crate) chances: Vec<Figure>,
    pub(crate) orderings: Option<Figure>,
}

fn column(header: Row<'_>, names: &str) -> Option<usize> {
    let is_named = |cell: &str| is_one_of(&cell.replace([' ', '-'], "_"), names);
    header.cells().position(is_named)
}

/// The pair in a caption such as `… when BRR plays BBR`.
fn pair_in(prose: &str) -> Option<[String; 2]> {
    let words: Vec<_> = prose.split([' ', '.', ',']).collect();
    (0..words.len()).find_map(|start| match words[start..] {
        [first, "plays" | "against", second, ..] | [first, "less", "that", "of", second, ..] => {
            Some([first.into(), second.into()])
        }
        _ => None,
    })
}

impl Distribution {
    /// Reads a list of records, unless it is of some other kind.
    pub(crate) fn from_document(value: &Value<'_>, flags: &Setup) -> Option<Result<Distribution>> {
        let first = value.items().first()?;
        first.get(QUANTITY).and(first.get(CHANCE))?;
        match records([], value.items().iter().map(|row| ([], row))) {
            Ok(grid) => Distribution::from_grid(&grid, flags),
            Err(error) => Some(Err(error)),
        }
    }

    /// Reads `grid`, unless it is some other kind of table.
    pub(crate) fn from_grid(grid: &Grid, flags: &Setup) -> Option<Result<Distribution>> {
        let places = |row| {
            let (value, chance) = column(row, QUANTITY).zip(column(row, CHANCE))?;
            // In a table of odds, the mean number of tricks may follow a chance.
            let is_surely_one = column(row, "margin orderings").is_some();
            (is_surely_one || value < chance).then_some((value, chance))
        };
        let (header, places) = grid
            .rows()
            .take(TOP)
            .find_map(|row| Some((row, places(row)?)))?;
        Some(Distribution::read(grid, header, places, flags))
    }

    fn read(
        grid: &Grid,
        header: Row<'_>,
        (value, chance): (usize, usize),
        flags: &Setup,
    ) -> Result<Distribution> {
        let (style, mut stated, mut pair) = (grid.style(), Setup::default(), None);
        let mut rows = Vec::new();
        for row in grid
            .rows()
            .filter(|row| row.line != header.line || row.get(value) != header.get(value))
        {
            let figure = |names| {
                let text = column(header, names).map(|column| row.get(column));
                let read = |text| {
                    style
                        .figure(text)
                        .ok_or_else(|| Error::expected(row.line, "a number", text))
                };
                text.map(read).transpose()
            };
            let (value, mut chances) = match (
                row.get(value)
                    .trim_end_matches(".0")
                    .replace('−', "-")
                    .parse(),
                style.cell(row.get(chance)),
            ) {
                (Ok(value), Some(Cell::One(chance))) => (value, vec![chance]),
                (Ok(value), Some(Cell::Restated(chance, again))) => (value, vec![chance, again]),
                (Err(_), None | Some(Cell::Blank)) => {
                    stated.learn_prose(&row.text());
                    pair = pair.or_else(|| pair_in(&row.text()));
                    continue;
                }
                (Ok(_), _) if row.filled().count() == 1 => continue,
                _ => {
                    return Err(Error::expected(
                        row.line,
                        "a whole number and its chance",
                        &row.text(),
                    ));
                }
            };
            if let Some((top, bottom)) =
                figure("chance_numerator")?.zip(figure("chance_denominator")?)
            {
                let fraction = Figure::fraction(&top, &bottom);
                chances.push(
                    fraction.ok_or_else(|| Error::expected(row.line, "a fraction", &row.text()))?,
                );
            }
            if let Some((first, second)) = column(header, "first").zip(column(header, "second")) {
                let named = [first, second].map(|column| row.get(column).to_uppercase());
                if pair
                    .replace(named.clone())
                    .is_some_and(|earlier| earlier != named)
                {
                    return Err(Error::at(
                        row.line,
                        "expected the distribution of one pair, found another",
                    ));
                }
            }
            for (key, text) in header.cells().zip(row.cells()) {
                stated.learn_field(key, text);
            }
            rows.push(Outcome {
                line: row.line,
                value,
                chances,
                orderings: figure("orderings")?,
            });
        }
        let unnamed = || {
            Error::at(
                header.line,
                "expected the two patterns, in columns `first` and `second`",
            )
        };
        let [first, second] = pair
            .ok_or_else(unnamed)?
            .map(|text| Pattern::parse(&text).map_err(Error::rules));
        Ok(Distribution {
            setup: flags.or(&stated),
            pair: [first?.0, second?.0],
            of_tricks: is_one_of(header.get(value), "tricks"),
            rows,
        })
    }
}
