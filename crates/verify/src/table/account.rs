//! Names every figure of a file that nothing has checked.

use super::{Cell, Grid, Row, Table};
use crate::notation::{has_figure, is_blank, is_feedback, is_lettered_label, marks};
use crate::{MOST_UNCHECKED, count, on_line, quote};

/// What is left of `tables`, by column, and then of the other rows of `grid`.
pub(crate) fn unchecked(grid: &Grid, tables: &[Table<'_>]) -> Vec<String> {
    let (mut list, mut more) = (Vec::new(), 0);
    let mut add = |line: u32, what: &dyn Fn() -> String| match list.len() {
        MOST_UNCHECKED => more += 1,
        _ => list.push(on_line(line) + &what()),
    };
    for table in tables {
        let is_left = |cell: &Cell<'_>| {
            let text = cell.text;
            let is_value = || {
                is_lettered_label(text, &table.die)
                    || is_feedback(text)
                    || marks(text).is_some_and(|it| it.1 > 2)
            };
            !cell.is_checked() && !is_blank(text) && (has_figure(text) || is_value())
        };
        for (column, name) in table.names[..table.width].iter().enumerate() {
            let mut left = table.rows().map(|row| row.cell(column)).filter(is_left);
            let Some(first) = left.next() else { continue };
            let name = match name.is_empty() {
                true => (column + 1).to_string(),
                false => quote(name),
            };
            let below = match left.map(Cell::take).count() as u64 {
                0 => String::new(),
                below => format!(", and {} below it", count(below, "cell")),
            };
            let (text, of) = (quote(first.take()), &table.part.name[..]);
            add(first.line, &|| match of {
                "" => format!("{text} in the column {name}{below}"),
                _ => format!("{text} in the column {name} of {}{below}", quote(of)),
            });
        }
    }
    let is_left = |cell: Cell<'_>| !cell.is_checked() && has_figure(cell.text);
    for row in grid.rows().filter(|row: &Row<'_>| row.cells().any(is_left)) {
        add(row.line, &|| quote(&row.text()));
    }
    list.extend((more > 0).then(|| format!("{more} more lines or columns")));
    list
}
