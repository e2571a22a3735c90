//! Aligned text.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style as Ink};

use super::{math, printable};
use crate::figure::{Anchored, Figure, Notation};
use crate::grid::{Grid, Measure, Span, width};
use crate::model::{Block, Field};
use crate::{Histogram, Options, Report};

const GAP: &str = "  ";
const LINE_WIDTH: usize = 79;
const BAR_WIDTH: u64 = 40;

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    write_blocks(&report.blocks, options, out)?;
    if let Some(caption) = &report.caption {
        writeln!(out)?;
        paragraph(caption, options, out)?;
    }
    if let Some(derivation) = &report.derivation {
        writeln!(out)?;
        write_blocks(&derivation.blocks, options, out)?;
    }
    Ok(())
}

pub(super) fn write_blocks(
    blocks: &[Block],
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut previous: Option<&Block> = None;
    for block in blocks.iter().filter(|block| block.is_shown()) {
        match (previous.replace(block), block) {
            (None | Some(Block::Heading(_)), _) => {}
            (Some(Block::Headline(_) | Block::Paragraph(_)), Block::Paragraph(_)) => {}
            _ => writeln!(out)?,
        }
        match block {
            Block::Headline(text) | Block::Heading(text) => {
                let ink = ink(options, Ink::new().bold());
                writeln!(out, "{ink}{}{ink:#}", printable(text))?;
            }
            Block::Paragraph(text) => paragraph(text, options, out)?,
            Block::Fields(list) => fields(list, options, out)?,
            Block::Table(_, table) => grid(&Grid::new(table, options), options, out)?,
            Block::Histogram(counts) => histogram(counts, options, out)?,
            Block::Equations(equations) => {
                for line in math::aligned_text(equations) {
                    writeln!(out, "{GAP}{line}")?;
                }
            }
        }
    }
    Ok(())
}

fn ink(options: &Options, ink: Ink) -> Ink {
    if options.color { ink } else { Ink::new() }
}

/// Wraps only on a terminal, so that a sentence in a file or a pipe stays one line to search for.
fn paragraph(text: &str, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let limit = if options.terminal {
        LINE_WIDTH
    } else {
        usize::MAX
    };
    writeln!(out, "{}", super::wrap(&printable(text), limit).join("\n"))
}

fn fields(fields: &[Field], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let notation = Notation::for_fields(options);
    let shown = || fields.iter().filter_map(Field::shown);
    let widest = shown().map(|(label, _)| width(label)).max().unwrap_or(0);
    for (label, cell) in shown() {
        let (padding, value) = (
            " ".repeat(widest - width(label)),
            notation.figure(cell).inline(),
        );
        writeln!(
            out,
            "{}{padding}{GAP}{}",
            printable(label),
            printable(&value)
        )?;
    }
    Ok(())
}

fn grid(grid: &Grid, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let bold = ink(options, Ink::new().bold());
    writeln!(out, "{bold}{}{bold:#}", heading_line(grid))?;
    let shaded = options.color && grid.legend().is_some();
    let mut line = String::new();
    for row in grid.rows() {
        line.clear();
        for ((figure, measure), heading) in row.iter().zip(&grid.measures).zip(&grid.headings) {
            let ink = match figure.shade {
                Some(chance) if shaded => shade(chance),
                _ => Ink::new(),
            };
            let ink = if figure.best && options.color {
                ink.bold()
            } else {
                ink
            };
            if !ink.is_plain() {
                line += &ink.render().to_string();
            }
            push_padded(&mut line, figure, measure, width(&heading.main.text));
            if !ink.is_plain() {
                line += &ink.render_reset().to_string();
            }
            line.push_str(GAP);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    match grid.key("starred") {
        Some(key) => paragraph(&key, options, out),
        None => Ok(()),
    }
}

fn heading_line(grid: &Grid) -> String {
    let mut line = String::new();
    for (heading, measure) in grid.headings.iter().zip(&grid.measures) {
        let text = printable(&heading.main.text);
        let padding = " ".repeat(measure.width().saturating_sub(width(&text)));
        let mark = if measure.marked { " " } else { "" };
        line += &match measure.numeric {
            true => format!("{padding}{text}{mark}{GAP}"),
            false => format!("{text}{padding}{mark}{GAP}"),
        };
    }
    line.trim_end().to_owned()
}

/// The figure in the full width of its column, with room for the mark if the column has any.
fn push_padded(line: &mut String, figure: &Figure, measure: &Measure, heading_width: usize) {
    let spare = heading_width.saturating_sub(measure.width());
    let (before, after) = if measure.numeric {
        (spare, 0)
    } else {
        (0, spare)
    };
    line.extend(std::iter::repeat_n(' ', before));
    let start = line.len();
    push_anchored(line, &figure.main, &measure.main);
    if measure.aside.width() > 0 {
        line.push(' ');
        push_anchored(line, &figure.aside, &measure.aside);
    }
    if measure.marked {
        let end = start + line[start..].trim_end().len();
        line.insert(end, if figure.best { '*' } else { ' ' });
    }
    line.extend(std::iter::repeat_n(' ', after));
}

fn push_anchored(line: &mut String, text: &Anchored, span: &Span) {
    let (left, right) = text.halves();
    let spaces =
        |widest: usize, half: &str| std::iter::repeat_n(' ', widest.saturating_sub(width(half)));
    line.extend(spaces(span.left, left));
    line.push_str(&printable(&text.text));
    line.extend(spaces(span.right, right));
}

/// A grey that darkens with the chance, under ink that stands out from it on any terminal.
fn shade(chance: f64) -> Ink {
    const LIGHTEST: u8 = 255;
    let grey = LIGHTEST - (chance.clamp(0.0, 1.0) * 20.0).round() as u8;
    let (black, white) = (16, 231);
    let ink = if grey > 243 { black } else { white };
    Ansi256Color(ink).on(Ansi256Color(grey))
}

fn histogram(histogram: &Histogram, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    if !options.terminal {
        return grid(&Grid::new(&histogram.table(), options), options, out);
    }
    let bold = ink(options, Ink::new().bold());
    let (axis, tallest) = (printable(&histogram.axis), histogram.tallest());
    for (index, (name, counts)) in histogram.series.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{bold}{axis}{GAP}{}{bold:#}", printable(name))?;
        let (left, right) = (width(&axis), tallest.to_string().len());
        for (bin, &count) in (1..).zip(counts) {
            writeln!(
                out,
                "{bin:>left$}{GAP}{count:>right$} {}",
                bar(count, tallest)
            )?;
        }
    }
    Ok(())
}

/// A bar in eighths of a character. Only a count of zero has none.
fn bar(count: u64, tallest: u64) -> String {
    let scaled = u128::from(count) * u128::from(BAR_WIDTH * 8);
    let eighths = scaled.div_ceil(u128::from(tallest.max(1))) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
