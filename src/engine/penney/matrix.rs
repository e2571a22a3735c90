//! The odds of all pairs of patterns of one length.

use std::sync::Arc;

use num_rational::BigRational;
use oddsmith_report::{Cell, Column, Options, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::penney::Matrix;

use super::patterns::Patterns;
use super::rules::{CONWAY, Rules};
use super::table::best_replies;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::{SECOND_WINS, pair};

/// The answer of [`matrix`]. Each pair is worked out when it is asked for.
#[derive(Clone, Debug)]
pub struct Pairs(Arc<Solved>);

#[derive(Debug)]
struct Solved {
    patterns: Vec<String>,
    matrix: Matrix,
    /// By pattern: the chance of its best reply.
    best: Vec<BigRational>,
    rules: Rules,
}

/// The odds of all pairs: the command `table --matrix`.
pub fn matrix(request: &Patterns, watch: &dyn Watch) -> Result<Pairs> {
    let (alphabet, set) = request.set()?;
    let matrix = set.matrix()?;
    let best = within(request.time_limit, watch, |watch| best_replies(&set, watch))?;
    Ok(Pairs(Arc::new(Solved {
        patterns: Vec::from_iter((0..set.size()).map(|it| alphabet.spell(&set.pattern(it)))),
        matrix,
        best: best.into_iter().map(|best| best.win).collect(),
        rules: request.rules.clone(),
    })))
}

impl Pairs {
    /// The patterns, in alphabetical order.
    pub fn patterns(&self) -> &[String] {
        &self.0.patterns
    }

    /// The chances of the patterns at two places in that order, unless they make no game.
    pub fn wins(&self, first: usize, second: usize) -> Option<[BigRational; 2]> {
        self.0.matrix.wins(first, second)
    }

    /// Whether no reply to the pattern at `first` has more than this chance.
    pub fn is_best(&self, first: usize, chance: &BigRational) -> bool {
        let same =
            |most: &BigRational| (chance.numer(), chance.denom()) == (most.numer(), most.denom());
        self.0.best.get(first).is_some_and(same)
    }
}

impl Answer for Pairs {
    fn report(&self, _: &Options) -> Report {
        let (pairs, count) = (self.clone(), self.patterns().len());
        let (rule_key, rule) = self.0.rules.cell().unzip();
        let mut columns = vec![
            Column::new("first", "First"),
            Column::new("second", "Second"),
            Column::new("first_wins", "First wins"),
            Column::new("second_wins", "Second wins"),
        ];
        columns.extend(rule_key.map(Column::data));
        let table = Table::computed(columns, count * (count - 1), move |index| {
            let (first, second) = pair(index, count);
            // Neither wins a game that can never end.
            let [first_wins, second_wins] = pairs.wins(first, second).unwrap_or_default();
            let is_best = pairs.is_best(first, &second_wins);
            let mut row = vec![
                Cell::Code(pairs.patterns()[first].clone()),
                Cell::Code(pairs.patterns()[second].clone()),
                Cell::chance(first_wins),
                Cell::chance(second_wins).best_if(is_best),
            ];
            row.extend(rule.clone());
            row
        });
        let caption = self.0.rules.caption(CONWAY);
        Report::new()
            .list(table.matrix(self.patterns().to_vec(), SECOND_WINS))
            .caption(format!("All pairs of patterns. {caption}"))
    }
}
