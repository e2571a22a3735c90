//! The author's choices of what a report shows: its columns, their denominators, and its prose.

use std::borrow::Cow;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use crate::model::{Block, Field, Role};
use crate::{Cell, Column, Error, Format, Options, Report, Table};

/// About a thousand digits.
const MOST_DENOMINATOR_BITS: u64 = 3322;

pub(crate) fn arranged<'a>(
    report: &'a Report,
    options: &Options,
) -> Result<Cow<'a, Report>, Error> {
    let mut report = Cow::Borrowed(report);
    if !options.columns.is_empty() {
        choose(report.to_mut(), options)?;
    }
    if options.common_denominator && options.format != Format::Json {
        for block in &mut report.to_mut().blocks {
            share_denominators(block, options)?;
        }
    }
    if options.bare && options.format != Format::Svg {
        let report = report.to_mut();
        let caption = report.caption.take();
        report.rules = report.rules.take().or(caption);
        report.blocks.retain_mut(|block| {
            if let Block::Histogram(histogram) = block {
                histogram.caption = None;
            }
            !matches!(block, Block::Headline(_) | Block::Paragraph(_))
        });
    }
    Ok(report)
}

fn is_data(options: &Options) -> bool {
    matches!(options.format, Format::Json | Format::Csv)
}

/// Keeps the chosen columns of the first table alone or, if there is no table, the chosen fields.
fn choose(report: &mut Report, options: &Options) -> Result<(), Error> {
    let tables = report.tables();
    let block = match tables.min_by_key(|(role, _)| matches!(role, Role::Shown)) {
        Some((role, table)) => Block::Table(role.clone(), of_table(table, options)?),
        None => {
            let fields = Vec::from_iter(report.fields());
            let columns = Vec::from_iter(fields.iter().map(|it| it.name.clone()));
            let field = |(at, name): (usize, Column)| Field {
                name,
                cell: fields[at].cell.clone(),
            };
            Block::Fields(places(&columns, options)?.into_iter().map(field).collect())
        }
    };
    let holds_figures = |it: &Block| {
        matches!(
            it,
            Block::Table(..) | Block::Fields(_) | Block::Histogram(_)
        )
    };
    let place = report.blocks.iter().position(holds_figures);
    report.blocks.retain(|it| !holds_figures(it));
    report.blocks.insert(place.unwrap_or(0), block);
    Ok(())
}

fn of_table(table: &Table, options: &Options) -> Result<Table, Error> {
    if let Some(matrix) = table.matrix.as_ref().filter(|_| !is_data(options)) {
        // An alphabet may have both `a` and `A`, so the very letters come first.
        let find = |name: &String| {
            let alike = matrix.labels.iter().filter(|it| is_same(it, name));
            alike.min_by_key(|&it| it != name.trim())
        };
        if options.columns.iter().all(|name| find(name).is_some()) {
            let mut labels = Vec::new();
            for label in options.columns.iter().filter_map(find) {
                labels.extend((!labels.contains(label)).then(|| label.clone()));
            }
            return Ok(table.clone().matrix(labels, matrix.value));
        }
    }
    let (places, columns): (Vec<_>, Vec<_>) = places(&table.columns, options)?.into_iter().unzip();
    let cell = |row: &[Cell], at: usize| row.get(at).cloned().unwrap_or(Cell::Empty);
    let mut chosen = table.map(move |row| places.iter().map(|&at| cell(row, at)).collect());
    (chosen.columns, chosen.matrix) = (columns, None);
    Ok(chosen)
}

fn is_same(one: &str, other: &str) -> bool {
    let plain = |text: &str| text.trim().to_lowercase().replace(['_', '-', '.'], " ");
    plain(one) == plain(other)
}

fn is_called(column: &Column, name: &str) -> bool {
    (column.key.iter().chain(&column.label)).any(|it| is_same(it, name))
}

/// The place of each chosen column, and the column with both a key and a heading.
fn places(columns: &[Column], options: &Options) -> Result<Vec<(usize, Column)>, Error> {
    let is_usual = |it: &Column| [&it.label, &it.key][usize::from(is_data(options))].is_some();
    let (usual, others): (Vec<_>, Vec<_>) =
        columns.iter().enumerate().partition(|it| is_usual(it.1));
    let mut chosen = Vec::<(usize, Column)>::new();
    for name in &options.columns {
        let named = usual.iter().chain(&others).find(|it| is_called(it.1, name));
        let numbered = || usual.get(name.trim().parse::<usize>().ok()?.checked_sub(1)?);
        let Some(&(at, column)) = named.or_else(numbered) else {
            let keys = columns.iter().map(|it| it.with_both_names().key);
            let mut known = Vec::from_iter(keys.flatten());
            known.dedup();
            return Err(Error::NoColumn {
                name: name.clone(),
                known,
            });
        };
        if chosen.iter().all(|it| it.0 != at) {
            chosen.push((at, column.with_both_names()));
        }
    }
    Ok(chosen)
}

/// All the chances of a table share one denominator, and each other column has its own.
fn share_denominators(block: &mut Block, options: &Options) -> Result<(), Error> {
    match block {
        Block::Table(_, table) => {
            let is_seen = |at: usize| match &table.matrix {
                _ if is_data(options) => table.columns[at].key.is_some(),
                Some(matrix) => at == matrix.value,
                None => table.columns[at].label.is_some(),
            };
            let mut common = Denominators::new(table.columns.len());
            for row in table.rows() {
                let cells = row.iter().take(table.columns.len()).enumerate();
                common.cover(cells.filter(|it| is_seen(it.0)), options)?;
            }
            *table =
                table.map(move |row| row.iter().enumerate().map(|it| common.put(it)).collect());
        }
        Block::Fields(fields) => {
            let mut common = Denominators::new(fields.len());
            common.cover(fields.iter().map(|it| &it.cell).enumerate(), options)?;
            for (at, field) in fields.iter_mut().enumerate() {
                field.cell = common.put((at, &field.cell));
            }
        }
        _ => {}
    }
    Ok(())
}

/// That of the chances, and then each column's.
struct Denominators(Vec<BigInt>);

impl Denominators {
    fn new(columns: usize) -> Denominators {
        Denominators(vec![1.into(); columns + 1])
    }

    fn cover<'a>(
        &mut self,
        cells: impl Iterator<Item = (usize, &'a Cell)>,
        options: &Options,
    ) -> Result<(), Error> {
        for (at, cell) in cells {
            let (common, ratio) = match cell.unmarked() {
                Cell::Chance(ratio) => (&mut self.0[0], ratio),
                Cell::Exact(ratio) => (&mut self.0[at + 1], ratio),
                _ => continue,
            };
            if ratio.denom().bits() <= MOST_DENOMINATOR_BITS {
                *common = common.lcm(ratio.denom());
            }
            if common.bits().max(ratio.denom().bits()) > MOST_DENOMINATOR_BITS {
                let reason = "its common denominator is past the limit of 1000 digits";
                return Err(Error::unsuited(options.format, reason));
            }
        }
        Ok(())
    }

    fn put(&self, (at, cell): (usize, &Cell)) -> Cell {
        let over = |ratio: &BigRational, common: Option<&BigInt>| match common {
            Some(common) if common.is_multiple_of(ratio.denom()) => {
                BigRational::new_raw(ratio.numer() * (common / ratio.denom()), common.clone())
            }
            _ => ratio.clone(),
        };
        match cell {
            Cell::Chance(ratio) => Cell::Chance(over(ratio, self.0.first())),
            Cell::Exact(ratio) => Cell::Exact(over(ratio, self.0.get(at + 1))),
            Cell::Best(cell) => self.put((at, cell)).best_if(true),
            cell => cell.clone(),
        }
    }
}
