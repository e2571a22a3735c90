//! Litt's game, in which every occurrence of a pattern scores.

use std::time::Duration;

use num_rational::BigRational;
use oddsmith_report::{Cell, Options, Report};
use oddsmith_solve::algebra::Formula;
use oddsmith_solve::{Watch, penney};

use super::rules::{Rules, abridged};
use super::variable::cell;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;

/// The request of [`points`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Points {
    /// The first player's pattern and the second's.
    pub patterns: [String; 2],
    /// The length of the game.
    pub flips: usize,
    /// What is thrown.
    pub rules: Rules,
    /// After this long the work is given up.
    pub time_limit: Option<Duration>,
}

impl Points {
    /// For a fair coin.
    pub fn new(first: impl Into<String>, second: impl Into<String>, flips: usize) -> Points {
        Points {
            patterns: [first.into(), second.into()],
            flips,
            rules: Rules::default(),
            time_limit: None,
        }
    }
}

/// The chances that the first player has more points, that the second has, and of a draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Chances {
    /// For a coin or a die that is known.
    Exact([BigRational; 3]),
    /// For [`Rules::Variable`].
    Formulas([Formula; 3]),
}

/// The answer of [`points`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scores {
    /// How the game ends.
    pub chances: Chances,
    /// Each pattern whole, and as people see it.
    names: [[String; 2]; 2],
    request: Points,
}

/// Who has more points after so many flips. Occurrences that overlap all count.
pub fn points(request: &Points, watch: &dyn Watch) -> Result<Scores> {
    let (is_variable, fair) = (request.rules == Rules::Variable, Rules::default());
    let rules = if is_variable { &fair } else { &request.rules };
    let (alphabet, patterns) = rules.read(&request.patterns)?;
    let game = penney::Points::new([0, 1].map(|it| patterns[it].clone()), request.flips);
    let chances = within(request.time_limit, watch, |watch| match is_variable {
        true => game.formulas(watch).map(Chances::Formulas),
        false => game.chances(alphabet.die(), watch).map(Chances::Exact),
    })?;
    Ok(Scores {
        chances,
        names: game
            .patterns
            .map(|it| [alphabet.spell(&it), abridged(&alphabet, &it)]),
        request: request.clone(),
    })
}

impl Answer for Scores {
    fn report(&self, options: &Options) -> Report {
        let (Points { flips, rules, .. }, [first, second]) = (&self.request, &self.names);
        let [first_wins, second_wins, draw] = match &self.chances {
            Chances::Exact(chances) => chances.each_ref().map(Cell::chance),
            Chances::Formulas(chances) => chances
                .each_ref()
                .map(|it| cell::formula(it, options.format)),
        };
        let report = Report::new()
            .data("first", Cell::code(&first[0]))
            .shown("First", Cell::code(&first[1]))
            .data("second", Cell::code(&second[0]))
            .shown("Second", Cell::code(&second[1]))
            .field("first_wins", "First wins", first_wins)
            .field("second_wins", "Second wins", second_wins)
            .field("draw", "Draw", draw)
            .data("game", Cell::text("points"))
            .data("flips", Cell::count(*flips));
        rules.add_to(report).caption(format!(
            "Litt's game with {rules} and {flips} flip{}: every occurrence scores a point, overlaps too. \
             Exact, by counting the runs of flips.",
            if *flips == 1 { "" } else { "s" }
        ))
    }
}
