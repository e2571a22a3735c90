//! A table made to fit: headings are folded, then the type shrinks, and at last the columns are
//! dealt into panels that each repeat the first ones.

use std::borrow::Cow;
use std::collections::HashSet;

use super::entry::{Entry, Run, aligned, ems};
use super::paper::Paper;
use crate::Options;
use crate::figure::{Face, Figure, Notation};
use crate::grid::Grid;
use crate::model::Field;

/// Rather than be dealt, a table is scaled down this far from the smallest type.
const LEAST_SCALE: f64 = 0.8;
/// A matrix of up to so many patterns is scaled down further.
const WHOLE_MATRIX: usize = 16;
const LEAST_MATRIX_SCALE: f64 = 0.45;
/// No paper has a narrower column, in ems.
const NARROWEST: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::render) enum Size {
    Normal,
    Small,
    Smaller,
    /// As small, with its columns closer.
    Tight,
}

impl Size {
    /// Its em, in ems of the text. Small type is cut wide, and gains less than its due.
    pub fn scale(self) -> f64 {
        [1.0, 0.93, 0.86, 0.86][self as usize]
    }

    /// The room on a line, in ems of this size.
    fn room(self, paper: Paper) -> f64 {
        paper.width / self.scale()
    }

    /// The space between columns, in ems.
    fn gap(self) -> f64 {
        [1.2, 0.9, 0.9, 0.5][self as usize]
    }
}

#[derive(Clone)]
pub(in crate::render) struct Panel {
    pub size: Size,
    /// For each column, whether it stands to the right.
    pub right: Vec<bool>,
    /// A heading over all columns but the first.
    pub span: Option<String>,
    pub head: Vec<Vec<Entry>>,
    pub body: Vec<Vec<Entry>>,
    /// The width that it shares with the other panels of its table, in ems of its size.
    pub shared_width: Option<f64>,
    /// Whether the typesetter may find it too wide, and must then scale it down.
    pub may_overflow: bool,
}

/// In lines of text.
fn row_height(row: &[Entry]) -> f64 {
    let own = |entry: &Entry| match entry.runs.first() {
        _ if entry.is_stacked() => 2.7,
        Some(Run::Formula(_)) => 1.35,
        _ => 1.0,
    };
    row.iter().map(own).fold(1.0, f64::max)
}

impl Panel {
    /// The least space between columns, in ems. Spreading them to a shared width makes the rest.
    pub fn gap(&self) -> f64 {
        self.shared_width.map_or(self.size, |_| Size::Tight).gap()
    }

    fn head_height(&self) -> f64 {
        self.span.as_ref().map_or(0.0, |_| 1.5) + self.head.len() as f64 + 1.5
    }

    pub fn height(&self) -> f64 {
        self.head_height() + self.body.iter().map(|it| row_height(it)).sum::<f64>()
    }

    /// Its rows under repeated headings: a panel of the height `first`, and then ones of `rest`.
    pub fn cut(&self, first: f64, rest: f64) -> Vec<Panel> {
        let empty = Panel {
            right: self.right.clone(),
            span: self.span.clone(),
            head: self.head.clone(),
            body: Vec::new(),
            ..*self
        };
        let (mut panels, mut left) = (vec![empty.clone()], first - self.head_height());
        for row in &self.body {
            left -= row_height(row);
            if left < 0.0 && panels.last().is_some_and(|it| !it.body.is_empty()) {
                panels.push(empty.clone());
                left = rest - self.head_height() - row_height(row);
            }
            panels
                .last_mut()
                .expect("there is one")
                .body
                .push(row.clone());
        }
        panels
    }
}

struct Strip {
    heading: Vec<Entry>,
    /// The lines of each cell.
    cells: Vec<Vec<Entry>>,
    right: bool,
}

impl Strip {
    fn new(figures: &[Figure], numeric: bool, room: f64, paper: Paper) -> Strip {
        let mut strip = Strip {
            heading: Vec::new(),
            cells: Vec::new(),
            right: numeric,
        };
        if numeric {
            strip.cells = aligned(figures, paper);
        }
        if !numeric || strip.width() > room {
            let folded = |figure| Entry::folded(figure, room, paper);
            strip.cells = figures.iter().map(folded).collect();
            strip.right = false;
        }
        strip
    }

    fn width(&self) -> f64 {
        let entries = self.cells.iter().flatten().chain(&self.heading);
        entries.map(|entry| entry.width).fold(0.0, f64::max)
    }

    /// Folds the heading to the width of the cells, or of its longest word.
    fn narrow_heading(&mut self, heading: &Figure, room: f64, paper: Paper) {
        self.heading.clear();
        let words = heading.main.text.split(' ');
        let least = words.map(|word| ems(heading.face, word, paper) + 0.01);
        let least = least.fold(self.width(), f64::max);
        self.heading = Entry::folded(heading, least.min(room), paper);
    }
}

fn width<'a>(strips: impl IntoIterator<Item = &'a Strip>, size: Size) -> f64 {
    let widths = strips.into_iter().map(|strip| strip.width() + size.gap());
    widths.sum::<f64>() - size.gap()
}

fn panel(strips: &[&Strip], size: Size, span: Option<&str>, paper: Paper) -> Panel {
    let line = |entries: &[Entry], at: Option<usize>| {
        at.and_then(|at| entries.get(at))
            .cloned()
            .unwrap_or_default()
    };
    let head_lines = strips.iter().map(|strip| strip.heading.len()).max();
    let head = (1..=head_lines.unwrap_or(0)).rev().map(|from_foot| {
        let entry =
            |strip: &&Strip| line(&strip.heading, strip.heading.len().checked_sub(from_foot));
        strips.iter().map(entry).collect()
    });
    let mut body = Vec::new();
    for row in 0..strips.first().map_or(0, |strip| strip.cells.len()) {
        let cells = || strips.iter().map(|strip| &strip.cells[row]);
        let lines = cells().map(Vec::len).max().unwrap_or(0);
        body.extend((0..lines).map(|at| cells().map(|cell| line(cell, Some(at))).collect()));
    }
    Panel {
        size,
        right: strips.iter().map(|strip| strip.right).collect(),
        span: span.map(str::to_owned),
        head: head.collect(),
        body,
        shared_width: None,
        may_overflow: width(strips.iter().copied(), size) * size.scale()
            > NARROWEST.min(paper.width * 0.8),
    }
}

pub(super) fn of_fields(fields: &[Field], options: &Options, paper: Paper) -> Panel {
    let notation = Notation::for_fields(options);
    let (labels, values): (Vec<_>, Vec<_>) = (fields.iter().filter_map(Field::shown))
        .map(|(label, cell)| (Figure::words(Face::Words, label), notation.figure(cell)))
        .unzip();
    let labels = Strip::new(&labels, false, paper.width / 2.0, paper);
    let room = paper.width - labels.width() - Size::Normal.gap();
    let values = Strip::new(&values, false, room, paper);
    panel(&[&labels, &values], Size::Normal, None, paper)
}

pub(super) fn of_grid(grid: &Grid, paper: Paper) -> Vec<Panel> {
    let mut columns = vec![Vec::new(); grid.headings.len()];
    for row in grid.rows() {
        let mut figures = row.iter().cloned();
        for column in &mut columns {
            column.push(figures.next().unwrap_or_default());
        }
    }
    let (smallest, span) = (Size::Smaller, grid.legend().map(|(_, across)| across));
    let mut strips: Vec<Strip> = Vec::new();
    let mut rooms = Vec::new();
    for ((figures, measure), heading) in columns.iter().zip(&grid.measures).zip(&grid.headings) {
        let room = match strips.first() {
            Some(first) => smallest.room(paper) - first.width() - smallest.gap() - 0.01,
            None => smallest.room(paper) / 2.5,
        };
        let mut strip = Strip::new(figures, measure.numeric, room, paper);
        strip.heading = Entry::folded(heading, room, paper);
        strips.push(strip);
        rooms.push(room);
    }
    if !fits(&strips, Size::Normal, paper) {
        for ((strip, heading), room) in strips.iter_mut().zip(&grid.headings).zip(rooms) {
            strip.narrow_heading(heading, room, paper);
        }
    }
    let mut sizes = [Size::Normal, Size::Small, smallest].into_iter();
    let is_matrix = span.is_some() && strips.len() <= WHOLE_MATRIX + 1;
    let (last, scale) = match is_matrix {
        true => (Size::Tight, LEAST_MATRIX_SCALE),
        false => (smallest, LEAST_SCALE),
    };
    let scaled = (width(&strips, last) * scale <= last.room(paper)).then_some(last);
    if let Some(size) = sizes.find(|&size| fits(&strips, size, paper)).or(scaled) {
        return vec![panel(&Vec::from_iter(&strips), size, span, paper)];
    }
    let leaves_room = |&count: &usize| {
        let beside = |it| width(strips[..count].iter().chain([it]), smallest);
        (strips[count..].iter()).all(|it| beside(it) * LEAST_SCALE <= smallest.room(paper))
    };
    // Both patterns of a pair name its row, though the first alone would tell it from the others.
    let codes = columns.iter().take(2).take_while(|it| {
        it.first()
            .is_some_and(|it| it.face == Face::Code && it.formula.is_none())
    });
    let least = codes.count();
    let names_rows = |&count: &usize| {
        let name = |row: Cow<[Figure]>| Vec::from_iter(row.iter().take(count).map(Figure::inline));
        count >= least
            && HashSet::<_>::from_iter(grid.rows().map(name)).len() == strips[0].cells.len()
    };
    let repeated = (1..strips.len()).take_while(leaves_room).find(names_rows);
    let dealt = deal(strips.split_at(repeated.unwrap_or(1)), smallest, paper);
    let widths = dealt.iter().map(|it| width(it.iter().copied(), smallest));
    let shared_width = Some((widths.fold(0.0, f64::max) * 10.0).ceil() / 10.0);
    let shared = |strips: &Vec<&Strip>| Panel {
        shared_width,
        may_overflow: true,
        ..panel(strips, smallest, span, paper)
    };
    dealt.iter().map(shared).collect()
}

fn fits(strips: &[Strip], size: Size, paper: Paper) -> bool {
    strips.len() < 2 || width(strips, size) <= size.room(paper)
}

/// The fewest panels that fit, with their columns spread evenly.
fn deal<'a>(
    (first, rest): (&'a [Strip], &'a [Strip]),
    size: Size,
    paper: Paper,
) -> Vec<Vec<&'a Strip>> {
    let room = size.room(paper) - width(first, size);
    let widths: Vec<f64> = rest.iter().map(|it| it.width() + size.gap()).collect();
    let fill = |most: usize| {
        let (mut panels, mut used) = (Vec::<Vec<&Strip>>::new(), 0.0);
        for (strip, &width) in rest.iter().zip(&widths) {
            used += width;
            match panels.last_mut() {
                Some(panel) if used <= room && panel.len() < first.len() + most.min(rest.len()) => {
                    panel.push(strip)
                }
                _ => {
                    panels.push(first.iter().chain([strip]).collect());
                    used = width;
                }
            }
        }
        panels
    };
    let fewest = fill(usize::MAX);
    let even = fill(rest.len().div_ceil(fewest.len()));
    if even.len() == fewest.len() {
        even
    } else {
        fewest
    }
}
