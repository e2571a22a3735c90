use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::Cell;
use crate::Style;

/// A column's name for programs (JSON and CSV), for people (every other format), or both.
#[derive(Clone, Debug)]
pub struct Column {
    pub(crate) key: Option<String>,
    pub(crate) label: Option<String>,
    pub(crate) exact: bool,
}

impl Column {
    /// A column that every format has.
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Column {
        Column {
            key: Some(key.into()),
            label: Some(label.into()),
            exact: false,
        }
    }

    /// A column that only JSON and CSV have.
    pub fn data(key: impl Into<String>) -> Column {
        Column {
            key: Some(key.into()),
            label: None,
            exact: false,
        }
    }

    /// A column that JSON and CSV leave out.
    pub fn shown(label: impl Into<String>) -> Column {
        Column {
            key: None,
            label: Some(label.into()),
            exact: false,
        }
    }

    /// Declares that it holds exact numbers, so that CSV gives it three columns even when it is empty.
    #[must_use]
    pub fn exact(mut self) -> Column {
        self.exact = true;
        self
    }

    /// With its key or its heading made from the other, if it lacks one.
    pub(crate) fn with_both_names(&self) -> Column {
        let key = |label: &String| label.to_lowercase().replace([' ', '.'], "_");
        let label = |key: &String| {
            let mut words = key.replace(['_', '.'], " ");
            words.get_mut(..1).map(str::make_ascii_uppercase);
            words
        };
        Column {
            key: self.key.clone().or(self.label.as_ref().map(key)),
            label: self.label.clone().or(self.key.as_ref().map(label)),
            exact: self.exact,
        }
    }
}

#[derive(Clone)]
enum Rows {
    Stored(Vec<Vec<Cell>>),
    Computed(usize, Arc<dyn Fn(usize) -> Vec<Cell> + Send + Sync>),
}

/// A list of pairs, shown as a square.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    pub labels: Vec<String>,
    pub value: usize,
}

/// Rows of cells under named columns. In JSON, a list of objects.
#[derive(Clone)]
pub struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) style: Option<Style>,
    pub(crate) matrix: Option<Matrix>,
    rows: Rows,
}

impl Table {
    /// A table of these rows, each with a cell for every column.
    pub fn new(
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Table {
        Table::of(columns, Rows::Stored(rows.into_iter().collect()))
    }

    /// A table too long to hold: `row` makes each of the `len` rows while it is written. Formats
    /// that align their columns may ask for a row more than once.
    pub fn computed(
        columns: impl IntoIterator<Item = Column>,
        len: usize,
        row: impl Fn(usize) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Table {
        Table::of(columns, Rows::Computed(len, Arc::new(row)))
    }

    fn of(columns: impl IntoIterator<Item = Column>, rows: Rows) -> Table {
        Table {
            columns: columns.into_iter().collect(),
            style: None,
            matrix: None,
            rows,
        }
    }

    /// Shows exact numbers in `style` unless the reader asks for another.
    #[must_use]
    pub fn style(mut self, style: Style) -> Table {
        self.style = Some(style);
        self
    }

    /// Shows people a square of the column at index `value`, and draws it as a heat map. JSON and
    /// CSV keep the list.
    ///
    /// The first cell of each row names its line of the square and the second its column, both
    /// from `labels`. Rows of one line must be adjacent. Missing pairs stay blank.
    #[must_use]
    pub fn matrix(mut self, labels: impl IntoIterator<Item = String>, value: usize) -> Table {
        let labels = labels.into_iter().collect();
        self.matrix = Some(Matrix { labels, value });
        self
    }

    /// The same table, with each row changed.
    pub(crate) fn map(
        &self,
        change: impl Fn(&[Cell]) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Table {
        let rows = match &self.rows {
            Rows::Stored(rows) => Rows::Stored(rows.iter().map(|row| change(row)).collect()),
            Rows::Computed(len, row) => {
                let row = row.clone();
                Rows::Computed(*len, Arc::new(move |at| change(&row(at))))
            }
        };
        Table {
            columns: self.columns.clone(),
            style: self.style,
            matrix: self.matrix.clone(),
            rows,
        }
    }

    pub(crate) fn len(&self) -> usize {
        match &self.rows {
            Rows::Stored(rows) => rows.len(),
            Rows::Computed(len, _) => *len,
        }
    }

    /// The cells that people see, headings apart.
    pub(crate) fn shown_cells(&self) -> usize {
        let columns = self.columns.iter().filter(|column| column.label.is_some());
        match &self.matrix {
            Some(matrix) => matrix.labels.len().saturating_pow(2),
            None => self.len().saturating_mul(columns.count()),
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Cow<'_, [Cell]>> {
        (0..self.len()).map(|index| match &self.rows {
            Rows::Stored(rows) => Cow::Borrowed(rows[index].as_slice()),
            Rows::Computed(_, row) => Cow::Owned(row(index)),
        })
    }

    /// The rows, unless they are too many to hold.
    pub(crate) fn stored_rows(&self) -> Option<&[Vec<Cell>]> {
        match &self.rows {
            Rows::Stored(rows) => Some(rows),
            Rows::Computed(..) => None,
        }
    }

    /// The columns that JSON and CSV carry, with their places.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (usize, &str)> {
        let columns = self.columns.iter().enumerate();
        columns.filter_map(|(index, column)| Some((index, column.key.as_deref()?)))
    }

    pub(crate) fn label(&self, index: usize) -> &str {
        let column = self.columns.get(index);
        column.and_then(|c| c.label.as_deref()).unwrap_or_default()
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("columns", &self.columns)
            .field("rows", &self.len())
            .finish_non_exhaustive()
    }
}
