//! Rows of cells, from CSV, TSV, Markdown or aligned text.

use std::ops::Range;

use super::numerals::Style;
use super::text::{is_blank, is_one_of};
use crate::error::{Error, Result};

const SAMPLE_LINES: usize = 200;

/// Rows of trimmed cells, none of them empty throughout. All the text is in one buffer.
#[derive(Default)]
pub(crate) struct Grid {
    text: String,
    cell_ends: Vec<u32>,
    /// Each row's line, and the end of its cells.
    rows: Vec<(u32, u32)>,
    pub(crate) separator: Option<Separator>,
}

/// What stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Byte(u8),
    Spaces,
}

/// One row of a [`Grid`].
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    grid: &'a Grid,
    first: usize,
    pub(crate) len: usize,
    pub(crate) line: u32,
}

impl<'a> Row<'a> {
    /// The cell in `column`, which is empty past the end of the row.
    pub(crate) fn get(self, column: usize) -> &'a str {
        if column >= self.len {
            return "";
        }
        let (ends, cell) = (&self.grid.cell_ends, self.first + column);
        let start = cell.checked_sub(1).map_or(0, |before| ends[before]);
        &self.grid.text[start as usize..ends[cell] as usize]
    }

    pub(crate) fn cells(
        self,
    ) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        (0..self.len).map(move |column| self.get(column))
    }

    /// The cells that are not empty.
    pub(crate) fn filled(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The columns from the first cell that is not empty to the last.
    pub(crate) fn span(self) -> Range<usize> {
        let start = self.cells().position(|cell| !cell.is_empty()).unwrap_or(0);
        start
            ..self
                .cells()
                .rposition(|cell| !cell.is_empty())
                .map_or(0, |last| last + 1)
    }

    /// Whether it is a comment, or a sum below a table.
    pub(crate) fn is_aside(self) -> bool {
        let first = self.get(0);
        (first.starts_with('#') && !first[1..].starts_with(|c: char| c.is_ascii_digit()))
            || is_one_of(first, "total totals sum")
    }

    /// The row as a line of prose.
    pub(crate) fn text(self) -> String {
        let joint = if self.grid.separator == Some(Separator::Byte(b',')) {
            ","
        } else {
            " "
        };
        self.filled().collect::<Vec<_>>().join(joint)
    }
}

impl Grid {
    /// Splits `text` at whichever separator gives the most cells that look like data.
    pub(crate) fn parse(text: &str) -> Result<Grid> {
        let lines = text
            .split_inclusive('\n')
            .filter(|line| !line.trim().is_empty());
        let sample: String = lines.take(SAMPLE_LINES).collect();
        if sample
            .lines()
            .any(|line| line.contains('|') && is_rule(line))
        {
            return Grid::split(text, Separator::Byte(b'|'));
        }
        let mut best = (0, Separator::Byte(b','));
        let bytes = [b'|', b'\t', b';', b',']
            .into_iter()
            .filter(|&b| sample.as_bytes().contains(&b));
        for separator in bytes.map(Separator::Byte).chain([Separator::Spaces]) {
            let grid = Grid::split(&sample, separator)?;
            let rows = grid.rows().filter(|row| row.len > 1);
            let data = rows
                .flat_map(Row::filled)
                .filter(|cell| is_datum(cell))
                .count();
            // Spaces also split titles and cells, so they must do far better than a real separator.
            let score = if separator == Separator::Spaces {
                data * 2 / 3
            } else {
                data
            };
            if score > best.0 {
                best = (score, separator);
            }
        }
        Grid::split(text, best.1)
    }

    /// Reads lines like `first: HHT, second: THH, wins: 25%`, if most are so and have the same keys.
    pub(crate) fn from_keyed(text: &str) -> Option<Result<Grid>> {
        let lines = || {
            text.lines()
                .zip(1..)
                .filter(|(line, _)| !line.trim().is_empty())
        };
        let (place, (header, _)) = lines()
            .take(SAMPLE_LINES)
            .enumerate()
            .find(|(_, (line, _))| keyed_cells(line).is_some())?;
        let keys = |line| {
            Some(
                keyed_cells(line)?
                    .into_iter()
                    .map(|(key, _)| key)
                    .collect::<Vec<_>>(),
            )
        };
        let (names, mut grid) = (keys(header)?, Grid::default());
        lines()
            .skip(place + 1)
            .take(2)
            .find(|(line, _)| keys(line).as_ref() == Some(&names))?;
        for (index, (line, number)) in lines().enumerate() {
            if index == place {
                grid.push(number, &names);
            }
            match keyed_cells(line) {
                Some(cells) if cells.iter().map(|(key, _)| key).eq(&names) => {
                    grid.push(number, cells.iter().map(|(_, value)| value))
                }
                _ if index < place => grid.push(number, [line]),
                _ => {
                    return Some(Err(Error::expected(
                        number,
                        "the same keys as in the lines above",
                        line,
                    )));
                }
            }
        }
        Some(Ok(grid))
    }

    fn split(text: &str, separator: Separator) -> Result<Grid> {
        let mut grid = Grid {
            separator: Some(separator),
            ..Grid::default()
        };
        match separator {
            Separator::Spaces => {
                for (line, number) in text.lines().zip(1..) {
                    grid.push(number, split_at_spaces(line));
                }
            }
            Separator::Byte(b'|') => {
                for (line, number) in text.lines().zip(1..).filter(|(line, _)| !is_rule(line)) {
                    let inner = line.trim().strip_prefix('|').unwrap_or(line.trim());
                    grid.push(number, inner.strip_suffix('|').unwrap_or(inner).split('|'));
                }
            }
            Separator::Byte(byte) => grid.push_records(text, byte)?,
        }
        Ok(grid)
    }

    fn push_records(&mut self, text: &str, delimiter: u8) -> Result<()> {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        let (mut reader, mut record) = (
            builder.from_reader(text.as_bytes()),
            csv::StringRecord::new(),
        );
        while reader
            .read_record(&mut record)
            .map_err(|error| Error::at(0, error))?
        {
            let (line, byte) = record
                .position()
                .map_or((0, 0), |at| (at.line(), at.byte()));
            let skipped = text.as_bytes()[byte as usize..]
                .iter()
                .take_while(|&&b| b == b'\n');
            self.push(line as u32 + skipped.count() as u32, &record);
        }
        Ok(())
    }

    /// Adds a row, unless every cell of it is empty.
    pub(crate) fn push(&mut self, line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let (text_before, cells_before) = (self.text.len(), self.cell_ends.len());
        for cell in cells {
            self.text.push_str(undecorated(cell.as_ref()));
            self.cell_ends.push(self.text.len() as u32);
        }
        if self.text.len() == text_before {
            self.cell_ends.truncate(cells_before);
        } else {
            self.rows.push((line, self.cell_ends.len() as u32));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        let first = index.checked_sub(1).map_or(0, |before| self.rows[before].1) as usize;
        let (line, end) = self.rows[index];
        Row {
            grid: self,
            first,
            len: end as usize - first,
            line,
        }
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows_in(0..self.len())
    }

    pub(crate) fn rows_in(
        &self,
        range: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        range.map(|index| self.row(index))
    }

    /// How this grid writes its numbers.
    pub(crate) fn style(&self) -> Style {
        let semicolons = self.separator == Some(Separator::Byte(b';'));
        Style::of(self.rows().flat_map(Row::cells), semicolons)
    }
}

/// The keys and values of a line that has at least three.
fn keyed_cells(line: &str) -> Option<Vec<(&str, &str)>> {
    let joint = [", ", ";", "|", "\t", " "]
        .into_iter()
        .find(|&joint| line.trim().contains(joint))?;
    let cells = line
        .split(joint)
        .filter(|cell| !cell.trim().is_empty())
        .map(|cell| cell.split_once([':', '=']));
    let is_key = |key: &str| key.starts_with(char::is_alphabetic);
    let cells = cells.map(|cell| {
        cell.map(|(key, value)| (key.trim(), value.trim()))
            .filter(|(key, value)| is_key(key) && !value.contains(['{', '[']))
    });
    cells
        .collect::<Option<Vec<_>>>()
        .filter(|cells| cells.len() >= 3)
}

/// A cell without the marks that spreadsheets and Markdown put around text.
fn undecorated(cell: &str) -> &str {
    let cell = cell.trim();
    let cell = cell.strip_prefix("=\"").unwrap_or(cell);
    cell.trim_matches(['"', '\'', '`', '*']).trim()
}

/// Whether a line is the rule under a Markdown header, or a border.
fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.chars().all(|c| "|-:+= \t".contains(c))
}

/// Whether a cell looks like one value, rather than prose or several values run together.
fn is_datum(cell: &str) -> bool {
    let marks = |c: char| c.is_alphanumeric() || "->_".contains(c);
    let one_case =
        !cell.contains(char::is_lowercase) || !cell.contains(|c: char| "aeiuAEIU".contains(c));
    (cell.chars().all(marks) && one_case) || is_blank(cell) || Style::default().cell(cell).is_some()
}

/// Splits at spaces, but not inside round brackets, nor before a bracketed share.
/// If wide gaps part the cells, single spaces stay inside those that hold words.
fn split_at_spaces(line: &str) -> Vec<&str> {
    if is_rule(line) && !line.contains(' ') || line.chars().all(|c| "─━═ ".contains(c)) {
        return Vec::new();
    }
    let line = line.trim().trim_matches(['[', ']']);
    if line.contains("  ")
        && !line.split_whitespace().all(is_datum)
        && line.contains(char::is_lowercase)
    {
        return line
            .split("  ")
            .filter(|cell| !cell.trim().is_empty())
            .collect();
    }
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0u32);
    for (offset, c) in line.char_indices().chain([(line.len(), ' ')]) {
        depth = match c {
            '(' => depth + 1,
            ')' => depth.saturating_sub(1),
            _ => depth,
        };
        let share_follows = line[..offset].ends_with('%') && line[offset..].starts_with(" (");
        if c.is_whitespace() && (depth == 0 || offset == line.len()) && !share_follows {
            cells.extend(Some(&line[start..offset]).filter(|cell| !cell.is_empty()));
            start = offset + c.len_utf8();
        }
    }
    cells
}
