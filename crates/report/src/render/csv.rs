//! CSV: one header and one rectangle. An exact number takes three columns: its decimal,
//! `_numerator` and `_denominator`.

use std::io::{self, Write};

use num_rational::BigRational;

use super::Error;
use crate::decimal::{localised, push_integer, undisguised};
use crate::model::Role;
use crate::{Cell, Format, Options, Report, Table};

const DIGITS: usize = 10;

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    if report.derivation.is_some() {
        return Err(Error::unsuited(Format::Csv, "a derivation is not a table"));
    }
    let one_row = Table::new([], [Vec::new()]);
    let (table, fields) = match report
        .tables()
        .find(|(role, _)| !matches!(role, Role::Shown))
    {
        Some((Role::Whole, table)) => (table, Vec::new()),
        Some((_, table)) => (table, report.keyed_fields().collect()),
        None => (&one_row, report.keyed_fields().collect()),
    };
    let columns: Vec<_> = (table.keys())
        .map(|(index, key)| (index, key, holds_ratios(table, index)))
        .collect();

    let mut sheet = Sheet::new(options, out);
    for &(_, key, exact) in &columns {
        sheet.heading(key, exact)?;
    }
    for (key, cell) in &fields {
        sheet.heading(key, cell.ratio().is_some())?;
    }
    sheet.end_row()?;
    for row in table.rows() {
        for &(index, _, exact) in &columns {
            sheet.cell(row.get(index).unwrap_or(&Cell::Empty), exact)?;
        }
        for (_, cell) in &fields {
            sheet.cell(cell, cell.ratio().is_some())?;
        }
        sheet.end_row()?;
    }
    Ok(sheet.writer.flush()?)
}

/// Whether the column's first value that could be exact is so.
fn holds_ratios(table: &Table, index: usize) -> bool {
    let mut kinds = table
        .rows()
        .filter_map(|row| match row.get(index)?.unmarked() {
            Cell::Empty | Cell::Null | Cell::Float(_) | Cell::Sampled { .. } => None,
            cell => Some(cell.ratio().is_some()),
        });
    table.columns[index].exact || kinds.next().unwrap_or(false)
}

struct Sheet<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    options: &'a Options,
    /// Room for one number, used again and again.
    digits: String,
}

impl<'a> Sheet<'a> {
    fn new(options: &'a Options, out: &'a mut dyn Write) -> Sheet<'a> {
        let delimiter = if options.decimal_comma { b';' } else { b',' };
        let writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .from_writer(out);
        Sheet {
            writer,
            options,
            digits: String::new(),
        }
    }

    fn put(&mut self, field: &str) -> io::Result<()> {
        self.writer.write_field(field).map_err(unwrap_io)
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(unwrap_io)
    }

    fn heading(&mut self, key: &str, exact: bool) -> io::Result<()> {
        let key = inert(key.replace('.', "_"));
        self.put(&key)?;
        if exact {
            self.put(&format!("{key}_numerator"))?;
            self.put(&format!("{key}_denominator"))?;
        }
        Ok(())
    }

    fn cell(&mut self, cell: &Cell, exact: bool) -> io::Result<()> {
        self.put(&self.text(cell))?;
        if exact {
            for part in [BigRational::numer, BigRational::denom] {
                self.digits.clear();
                if let Some(ratio) = cell.ratio() {
                    push_integer(&mut self.digits, part(ratio));
                }
                self.writer.write_field(&self.digits).map_err(unwrap_io)?;
            }
        }
        Ok(())
    }

    fn text(&self, cell: &Cell) -> String {
        let localised = |decimal| localised(decimal, self.options.decimal_comma);
        match cell {
            Cell::Empty | Cell::Null => String::new(),
            Cell::Text(text) | Cell::Code(text) | Cell::Json(text) => inert(text.clone()),
            Cell::Count(count) => count.to_string(),
            Cell::Integer(integer) => integer.to_string(),
            Cell::Chance(ratio) | Cell::Odds(ratio) | Cell::Exact(ratio) => {
                localised(undisguised(ratio, self.options.digits.unwrap_or(DIGITS)))
            }
            Cell::Float(estimate) | Cell::Sampled { estimate, .. } => {
                localised(estimate.to_string())
            }
            Cell::Formula(math) => inert(math.to_python()),
            Cell::Flag(flag) => flag.to_string(),
            Cell::Best(cell) => self.text(cell),
            Cell::List(cells) => {
                let texts: Vec<String> = cells.iter().map(|cell| self.text(cell)).collect();
                texts.join(" ")
            }
        }
    }
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
fn inert(text: String) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    match formula || text.starts_with(['\t', '\r']) {
        true => format!("'{text}"),
        false => text,
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known for one.
fn unwrap_io(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
