//! The formulas of all pairs of patterns of one length.

use std::sync::Arc;

use oddsmith_proof::parallel;
use oddsmith_report::{Cell, Column, Format, Options, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::algebra::Formula;
use oddsmith_solve::penney::{self, PenneyError};

use super::cell;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::{SECOND_WINS, pair};
use crate::engine::penney::patterns::Patterns;
use crate::engine::penney::rules::{CONWAY, Rules};

/// The answer of [`formula_matrix`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FormulaPairs {
    /// The patterns, in alphabetical order.
    pub patterns: Vec<String>,
    /// The second player's chance, by the first's pattern and then by each of the others.
    pub second_wins: Arc<[Formula]>,
}

/// As [`matrix`](crate::engine::penney::matrix()), for a coin whose chance of heads is p. The request's rules are not read.
pub fn formula_matrix(request: &Patterns, watch: &dyn Watch) -> Result<FormulaPairs> {
    let (alphabet, set) = request.variable_set()?;
    let rows = within(request.time_limit, watch, |watch| {
        parallel::map(0..set.size(), |first| {
            let rivals = penney::rivals(&set.pattern(first), watch)?;
            let mut row = Vec::from_iter(
                rivals
                    .iter()
                    .flat_map(|it| it.patterns.iter().map(|reply| (reply, &it.win))),
            );
            row.sort_by_key(|it| it.0);
            Ok::<_, PenneyError>(Vec::from_iter(row.into_iter().map(|it| it.1.clone())))
        })
    })?;
    Ok(FormulaPairs {
        patterns: (0..set.size())
            .map(|it| alphabet.spell(&set.pattern(it)))
            .collect(),
        second_wins: rows.concat().into(),
    })
}

impl Answer for FormulaPairs {
    fn report(&self, options: &Options) -> Report {
        let columns = [
            Column::new("first", "First"),
            Column::new("second", "Second"),
            Column::data("first_wins"),
            Column::new("second_wins", "Second wins"),
            Column::data("bias"),
        ];
        let (pairs, format) = (self.clone(), options.format);
        // Factoring takes time, so a column that nobody sees stays empty.
        let has_first = matches!(format, Format::Json | Format::Csv) || !options.columns.is_empty();
        let table = Table::computed(columns, self.second_wins.len(), move |index| {
            let (first, second) = pair(index, pairs.patterns.len());
            let win = &pairs.second_wins[index];
            let first_wins = has_first.then(|| cell::formula(&win.complement(), format));
            vec![
                Cell::code(&pairs.patterns[first]),
                Cell::code(&pairs.patterns[second]),
                first_wins.unwrap_or(Cell::Empty),
                cell::formula(win, format),
                Cell::text("p"),
            ]
        });
        // Longer patterns have formulas too wide to stand side by side.
        let table = match self.patterns.len() {
            ..=4 => table.matrix(self.patterns.clone(), SECOND_WINS),
            _ => table,
        };
        let caption = Rules::Variable.caption(CONWAY);
        Report::new()
            .list(table)
            .caption(format!("All pairs of patterns. {caption}"))
    }
}
