//! What LaTeX and Typst share: a report cut into pieces that fit the page.

mod entry;
mod equations;
mod float;
mod formulas;
mod panels;
mod paper;

pub(super) use entry::{Entry, Run};
pub(super) use equations::{Line, lines};
pub(super) use float::{Float, Piece};
pub(super) use formulas::spell_line;
pub(super) use panels::{Panel, Size};
pub(super) use paper::Paper;

use super::Error;
use crate::grid::Grid;
use crate::model::Block;
use crate::{Histogram, MAX_TYPESET_CELLS, Options, Report, Table, Width};

/// The answer, and the derivation that follows it in the running text.
pub(super) struct Page<'a> {
    pub floats: Vec<Float<'a>>,
    pub derivation: Vec<Piece<'a>>,
    /// What the floats are laid out for.
    pub paper: Paper,
    /// What the derivation is laid out for.
    pub text: Paper,
}

impl<'a> Page<'a> {
    /// `usual` is the format's plain page.
    pub fn new(report: &'a Report, options: &Options, usual: Paper) -> Result<Page<'a>, Error> {
        let usual = if options.standalone {
            usual.own()
        } else {
            usual
        };
        let paper = usual.at(options.width);
        let text = match options.width {
            Some(Width::Page) if !options.standalone => usual.at(Some(Width::Column)),
            _ => paper,
        };
        let caption_of = |block: &'a Block| match block {
            Block::Histogram(Histogram { caption, .. }) => caption.as_deref(),
            _ => None,
        };
        let main = report.blocks.iter().filter(|it| caption_of(it).is_none());
        let mut floats = vec![Float {
            caption: report.caption.as_deref().filter(|it| !it.trim().is_empty()),
            label: options.label.as_ref().map(ToString::to_string),
            pieces: pieces(main, options, paper)?,
        }];
        for block in report.blocks.iter().filter(|it| caption_of(it).is_some()) {
            floats.push(Float {
                caption: caption_of(block),
                label: options.label.as_ref().map(|it| format!("{it}-histogram")),
                pieces: pieces([block].into_iter(), options, paper)?,
            });
        }
        let steps = report.derivation.iter().flat_map(|steps| &steps.blocks);
        Ok(Page {
            floats,
            derivation: pieces(steps, options, text)?,
            paper,
            text,
        })
    }

    pub fn panels(&self) -> impl Iterator<Item = &Panel> {
        let pieces = self.floats.iter().flat_map(|it| &it.pieces);
        pieces.chain(&self.derivation).filter_map(|it| match it {
            Piece::Panel(panel) => Some(panel),
            _ => None,
        })
    }
}

fn pieces<'a>(
    blocks: impl Iterator<Item = &'a Block>,
    options: &Options,
    paper: Paper,
) -> Result<Vec<Piece<'a>>, Error> {
    let mut pieces = Vec::new();
    for block in blocks.filter(|block| block.is_shown()) {
        match block {
            Block::Headline(text) => pieces.push(Piece::Headline(text)),
            Block::Heading(text) => pieces.push(Piece::Heading(text)),
            Block::Paragraph(text) => pieces.push(Piece::Paragraph(text)),
            Block::Equations(equations) => pieces.push(Piece::Equations(equations)),
            Block::Fields(fields) => {
                pieces.push(Piece::Panel(panels::of_fields(fields, options, paper)));
            }
            Block::Table(_, table) => pieces.extend(of_table(table, options, paper)?),
            Block::Histogram(counts) => pieces.extend(of_table(&counts.table(), options, paper)?),
        }
    }
    Ok(pieces)
}

fn of_table(table: &Table, options: &Options, paper: Paper) -> Result<Vec<Piece<'static>>, Error> {
    let cells = table.shown_cells();
    if cells > MAX_TYPESET_CELLS {
        let reason = format!("{cells} cells are past the limit of {MAX_TYPESET_CELLS}; use csv");
        return Err(Error::unsuited(options.format, reason));
    }
    let grid = Grid::whole(table, options).ok_or_else(|| Error::too_long(options.format))?;
    let panels = panels::of_grid(&grid, paper).into_iter().map(Piece::Panel);
    let key = grid.key("in bold").filter(|_| !options.bare);
    Ok(panels.chain(key.map(Piece::Key)).collect())
}
