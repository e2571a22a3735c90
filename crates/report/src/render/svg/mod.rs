//! Pictures.

mod arrow;
mod bars;
mod canvas;
mod chain;
mod curves;
mod heat;
mod plane;
mod ring;
mod tree;

use std::io::Write;

use canvas::Canvas;

use super::Error;
use crate::figure::Notation;
use crate::grid::Grid;
use crate::model::Block;
use crate::{Format, MAX_DRAWN_PATTERNS, Options, Picture, Report, Style};

const MOST_STATES: usize = 64;
const MOST_CURVES: usize = 64;
const MOST_BINS: usize = 2000;

/// A picture's title, and how to read it.
type Words = (String, String);

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    if report.derivation.is_some() {
        return Err(Error::unsuited(
            Format::Svg,
            "a derivation is not a picture",
        ));
    }
    let mut canvas = Canvas::default();
    let (title, key) = match &report.picture {
        Some(picture) => draw_picture(picture, options, &mut canvas)?,
        None => draw_block(report, options, &mut canvas)?,
    };
    let caption = report.caption.as_deref().unwrap_or_default();
    let file = canvas.finish(&title, format!("{key} {caption}").trim(), options.bare);
    Ok(out.write_all(file.as_bytes())?)
}

fn within(count: usize, limit: usize, things: &str) -> Result<(), Error> {
    let reason = || format!("{count} {things} are past the limit of {limit} for a picture");
    (count <= limit)
        .then_some(())
        .ok_or_else(|| Error::unsuited(Format::Svg, reason()))
}

fn draw_picture(picture: &Picture, options: &Options, canvas: &mut Canvas) -> Result<Words, Error> {
    match picture {
        Picture::Ring(beats) => {
            within(beats.len(), MAX_DRAWN_PATTERNS, "patterns")?;
            let notation = Notation::for_labels(options, beats.iter().map(|beat| &beat.chance));
            ring::draw(beats, notation, canvas);
            let key = "An arrow runs from a reply to the pattern it answers, and bears the \
                       reply's chance to win.";
            Ok(("Who beats whom".into(), key.into()))
        }
        Picture::Chain(states) => {
            within(states.len(), MOST_STATES, "states")?;
            chain::draw(states, canvas);
            let key = chain::key(states, Notation::for_table(options, Some(Style::Fraction)));
            Ok(("The Markov chain".into(), key))
        }
        Picture::Curves { curves, changes } => {
            within(curves.len(), MOST_CURVES, "curves")?;
            curves::draw(curves, changes, options.decimal_comma, canvas);
            let key = "A thick curve is the best reply for some p, and an upright line marks each change.";
            Ok(("The chances of the replies".into(), key.into()))
        }
        Picture::Tree { symbols, root } => {
            tree::draw(symbols, root, canvas);
            Ok(("The top of the strategy".into(), root.legend().into()))
        }
    }
}

fn draw_block(report: &Report, options: &Options, canvas: &mut Canvas) -> Result<Words, Error> {
    for block in &report.blocks {
        match block {
            Block::Table(_, table) => {
                let Some(matrix) = &table.matrix else {
                    continue;
                };
                within(matrix.labels.len(), MAX_DRAWN_PATTERNS, "patterns")?;
                let grid =
                    Grid::whole(table, options).ok_or_else(|| Error::too_long(Format::Svg))?;
                heat::draw(&grid, table.label(1), canvas);
                let key = if grid.is_marked() {
                    "The best of each row is framed."
                } else {
                    ""
                };
                return Ok((table.label(matrix.value).into(), key.into()));
            }
            Block::Histogram(histogram) => {
                within(histogram.bins(), MOST_BINS, "bars")?;
                let notation = Notation::for_table(options, Some(Style::Decimal));
                bars::draw(histogram, notation, canvas);
                let key = "A bar counts the games of the length at its left.";
                return Ok((format!("{} in a game", histogram.axis), key.into()));
            }
            _ => {}
        }
    }
    Err(Error::unsuited(Format::Svg, "it has no picture"))
}
