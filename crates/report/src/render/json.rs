//! JSON. Written piece by piece, so that long tables stream and counts of any size stay exact.

use std::io::{self, Write};

use super::text;
use crate::model::{Block, Role};
use crate::{Cell, Format, Options, Report, Table};

enum Member<'a> {
    Cell(&'a Cell),
    Table(&'a Table),
}

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    if let Some((_, table)) = report
        .tables()
        .find(|(role, _)| matches!(role, Role::Whole))
    {
        rows(table, "\n", out)?;
        return writeln!(out);
    }
    let explanation = explanation(report, options)?;
    let mut members = Vec::new();
    for block in &report.blocks {
        match block {
            Block::Fields(fields) => {
                members.extend(fields.iter().filter_map(|field| {
                    Some((field.name.key.as_deref()?, Member::Cell(&field.cell)))
                }))
            }
            Block::Table(Role::Member(key), table) => members.push((key, Member::Table(table))),
            _ => {}
        }
    }
    members.push(("explanation", Member::Cell(&explanation)));
    object(members, out)?;
    writeln!(out)
}

fn explanation(report: &Report, options: &Options) -> io::Result<Cell> {
    let Some(derivation) = &report.derivation else {
        return Ok(Cell::Empty);
    };
    let plain = Options {
        style: options.style,
        digits: options.digits,
        ..Options::new(Format::Text)
    };
    let mut bytes = Vec::new();
    text::write_blocks(&derivation.blocks, &plain, &mut bytes)?;
    let lines = String::from_utf8_lossy(&bytes);
    Ok(Cell::list(lines.lines().map(Cell::text)))
}

fn rows(table: &Table, gap: &str, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, row) in table.rows().enumerate() {
        write!(out, "{}{gap}", if index == 0 { "" } else { "," })?;
        let cells = table
            .keys()
            .filter_map(|(at, key)| Some((key, row.get(at)?)));
        object(cells.map(|(key, c)| (key, Member::Cell(c))).collect(), out)?;
    }
    write!(out, "{gap}]")
}

fn object(mut members: Vec<(&str, Member)>, out: &mut dyn Write) -> io::Result<()> {
    members.retain(|(_, member)| !matches!(member, Member::Cell(Cell::Empty)));
    out.write_all(b"{")?;
    while !members.is_empty() {
        let key = members[0].0;
        let parent = key.split_once('.').map(|(parent, _)| parent);
        serde_json::to_writer(&mut *out, parent.unwrap_or(key))?;
        out.write_all(b":")?;
        match parent {
            Some(parent) => object(take_children(&mut members, parent), out)?,
            None => match members.remove(0).1 {
                Member::Cell(cell) => value(cell, out)?,
                Member::Table(table) => rows(table, "", out)?,
            },
        }
        if !members.is_empty() {
            out.write_all(b",")?;
        }
    }
    out.write_all(b"}")
}

fn take_children<'k, 'm>(
    members: &mut Vec<(&'k str, Member<'m>)>,
    parent: &str,
) -> Vec<(&'k str, Member<'m>)> {
    let prefix = format!("{parent}.");
    let children = members.extract_if(.., |(key, _)| key.starts_with(&prefix));
    children.map(|(key, m)| (&key[prefix.len()..], m)).collect()
}

fn value(cell: &Cell, out: &mut dyn Write) -> io::Result<()> {
    match cell {
        Cell::Empty => out.write_all(b"null"),
        Cell::Text(text) | Cell::Code(text) => Ok(serde_json::to_writer(out, text)?),
        Cell::Count(count) => write!(out, "{count}"),
        Cell::Integer(integer) => write!(out, "{integer}"),
        Cell::Chance(ratio) | Cell::Odds(ratio) | Cell::Exact(ratio) => write!(out, "\"{ratio}\""),
        Cell::Float(estimate) | Cell::Sampled { estimate, .. } => {
            Ok(serde_json::to_writer(out, estimate)?)
        }
        Cell::Flag(flag) => write!(out, "{flag}"),
        Cell::Best(cell) => value(cell, out),
        Cell::List(cells) => {
            out.write_all(b"[")?;
            for (index, cell) in cells.iter().enumerate() {
                out.write_all(if index == 0 { b"" } else { b"," })?;
                value(cell, out)?;
            }
            out.write_all(b"]")
        }
    }
}
