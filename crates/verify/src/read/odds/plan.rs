//! Works out what each column of a list of pairs holds.

use oddsmith_rules::deck::Scoring;

use super::blocks::Block;
use super::heading::{Heading, PATTERNS};
use super::labels::{Faces, is_binary, is_lettered, label, two_labels};
use super::{Measure, Unit};
use crate::error::{Error, Result};
use crate::read::grid::Row;
use crate::read::numerals::Cell;
use crate::read::stated::game_in;
use crate::read::text::Words;
use crate::{Game, Setup, Side};

const SAMPLE_ROWS: usize = 64;

/// Where a row names its patterns.
#[derive(Clone, Copy)]
pub(super) enum Players {
    Two(usize, usize),
    /// Both in one cell.
    Together(usize),
    /// One pattern, whose rivals are the other rows, the best reply or nobody.
    One(usize),
}

/// A column of figures.
pub(super) struct Figures {
    pub(super) column: usize,
    /// The column that divides this one.
    pub(super) denominator: Option<usize>,
    pub(super) measure: Measure,
    pub(super) open: bool,
    pub(super) unit: Option<Unit>,
    pub(super) scoring: Option<Scoring>,
    /// Whether the heading says that these figures are for a coin, whatever the others are for.
    pub(super) coin: bool,
    /// Whether it is one of several columns that nothing explains.
    pub(super) nameless: bool,
}

impl Figures {
    /// Columns with the same key make one table.
    pub(super) fn table_key(&self) -> (Option<Scoring>, bool, Option<usize>) {
        (
            self.scoring,
            self.coin,
            self.nameless.then_some(self.column),
        )
    }
}

/// Whether any column of `block` holds patterns.
pub(super) fn has_patterns(block: &Block<'_>) -> bool {
    let survey = Survey::new(block);
    survey
        .players(&Vec::from_iter(0..survey.names.len()), block.die)
        .is_some()
}

pub(super) struct Plan<'a> {
    pub(super) names: Vec<&'a str>,
    pub(super) players: Players,
    /// The columns that state rules, such as `scoring`.
    pub(super) rules: Vec<usize>,
    pub(super) figures: Vec<Figures>,
    /// The columns of figures that were not understood.
    pub(super) unknown: Vec<usize>,
    pub(super) game: Option<Game>,
    pub(super) best_replies: bool,
    pub(super) die: &'a Faces,
}

/// The headings of a table and its first rows.
struct Survey<'a> {
    names: Vec<&'a str>,
    headings: Vec<Heading>,
    sample: Vec<Row<'a>>,
}

impl<'a> Survey<'a> {
    fn new(block: &Block<'a>) -> Survey<'a> {
        let sample: Vec<_> = block.rows().take(SAMPLE_ROWS).collect();
        let width = sample.iter().map(|row| row.span().end).min().unwrap_or(0);
        let mut names: Vec<_> = block
            .header
            .iter()
            .flat_map(|header| header.cells().take(header.span().end))
            .collect();
        // A data frame may leave its index without even an empty heading.
        let counts_rows = || {
            sample
                .iter()
                .zip(0..)
                .all(|(row, index)| [Ok(index), Ok(index + 1)].contains(&row.get(0).parse()))
        };
        if block.header.is_some() && names.len() + 1 == width && counts_rows() {
            names.insert(0, "index");
        }
        names.resize(names.len().max(width), "");
        Survey {
            headings: names.iter().map(|name| Heading::new(name)).collect(),
            names,
            sample,
        }
    }

    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.sample
            .iter()
            .filter(|row| test(row.get(column)))
            .count()
            * 2
            > self.sample.len()
    }

    fn states_rule(&self, column: usize) -> bool {
        let states = |cell: &str| {
            let mut setup = Setup::default();
            setup.learn_field(self.names[column], cell) && setup.trials.is_none()
        };
        self.mostly(column, states)
    }

    /// Whether a column headed `ties` names replies as good as the one in the column `reply`.
    fn lists_replies(&self, column: usize, reply: usize) -> bool {
        let like_reply = |row: &Row<'_>| {
            row.get(column).split_whitespace().all(|cell| {
                cell.len() == row.get(reply).len() && !cell.contains(['.', ',', '/', '%'])
            })
        };
        let exact = self
            .sample
            .iter()
            .any(|row| row.cells().any(|cell| cell.contains('/')))
            || self
                .headings
                .iter()
                .any(|heading| heading.words.has("numerator"));
        self.headings[column].words.only("ties")
            && (exact || self.headings[reply].words.only("reply"))
            && self.sample.iter().all(like_reply)
    }

    fn players(&self, free: &[usize], die: &Faces) -> Option<Players> {
        let unnamed = |column: usize| self.names[column].is_empty();
        let headed = !(0..self.names.len()).all(unnamed);
        let may_name = |&column: &usize| {
            let heading = &self.headings[column];
            heading.words.has(PATTERNS) && !heading.speaks_of_winning()
                || (heading.measure().is_none() && !heading.is_foreign() && !heading.is_quantity())
        };
        let candidates = || free.iter().copied().filter(may_name);
        let lettered = |column| {
            self.mostly(column, |cell| {
                label(cell, die).is_some_and(|label| die.is_some() || is_lettered(&label))
            })
        };
        let mut singles: Vec<_> = candidates().filter(|&column| lettered(column)).collect();
        let together = |&column: &usize| {
            self.mostly(column, |cell| two_labels(cell).is_some())
                && !self.mostly(column, |cell| {
                    cell.contains(['/', ':']) && !cell.contains(char::is_alphabetic)
                })
        };
        let named_digits = |&column: &usize| {
            !(headed && unnamed(column)) && self.mostly(column, |cell| label(cell, &None).is_some())
        };
        if singles.is_empty() {
            singles = candidates().filter(named_digits).collect();
        }
        match (candidates().find(together), &singles[..]) {
            (Some(both), _) if singles.get(1).is_none_or(|&second| both < second) => {
                Some(Players::Together(both))
            }
            (_, &[left, right, ..]) => {
                let [left_heading, right_heading] =
                    [left, right].map(|column| &self.headings[column]);
                let reversed = left_heading.ordinal() == Some(Side::Second)
                    && right_heading.ordinal() == Some(Side::First);
                let answers = left_heading.is_reply() && !right_heading.is_reply();
                Some(if reversed || answers {
                    Players::Two(right, left)
                } else {
                    Players::Two(left, right)
                })
            }
            (_, &[only]) => {
                let is_pattern = lettered(only)
                    || self.mostly(only, is_binary)
                    || self.headings[only].words.has(PATTERNS);
                is_pattern.then_some(Players::One(only))
            }
            _ => None,
        }
    }

    /// The player that the heading of `column` names.
    fn side(&self, column: usize, players: Players) -> Option<Side> {
        let heading = &self.headings[column];
        match players {
            Players::Two(first, second) => {
                let [first, second] = [first, second].map(|column| &self.headings[column]);
                let reply =
                    (second.is_reply() && heading.measure().is_some()).then_some(Side::Second);
                heading
                    .named([first, second])
                    .or(heading.ordinal())
                    .or(reply)
            }
            Players::Together(_) => heading.ordinal(),
            Players::One(_) => {
                let of_reply = self
                    .headings
                    .iter()
                    .any(|other| other.is_reply() && other.speaks_of_winning());
                Some(
                    if heading.is_reply() || (of_reply && !heading.speaks_of_winning()) {
                        Side::Second
                    } else {
                        Side::First
                    },
                )
            }
        }
    }

    /// The heading of `column` without its last word, if that is `ending`.
    fn stem(&self, column: usize, ending: &str) -> Option<String> {
        let words: Vec<_> = self.headings[column].words.iter().collect();
        words.strip_suffix(&[ending]).map(|stem| stem.join(" "))
    }

    fn figures(&self, column: usize, players: Players) -> Option<Figures> {
        let stem = self.stem(column, "numerator");
        let divides = |&other: &usize| stem.is_some() && self.stem(other, "denominator") == stem;
        let denominator = stem
            .as_ref()
            .and_then(|_| (0..self.names.len()).find(divides));
        let heading = Heading::new(stem.as_deref().unwrap_or(self.names[column]));
        let side = self.side(column, players);
        let implied = (side.is_some() && !matches!(players, Players::One(_)))
            || heading.scoring.is_some()
            || stem.as_deref() == Some("");
        let is_plain =
            !heading.is_foreign() && !heading.words.has("mean avg average expected length");
        let measure = match heading
            .measure()
            .or((implied && is_plain).then_some(Measure::Wins(Side::First)))?
        {
            Measure::Wins(_)
                if heading.words.only("tricks")
                    && self
                        .headings
                        .iter()
                        .any(|other| other.speaks_of_winning() && other.scoring.is_none()) =>
            {
                Measure::MeanTricks
            }
            Measure::Wins(_) if heading.is_loss() => {
                Measure::Wins(side.unwrap_or(Side::First).other())
            }
            Measure::Wins(_) => Measure::Wins(side.unwrap_or(Side::First)),
            other => other,
        };
        let scoring = heading.scoring.filter(|_| measure != Measure::MeanTricks);
        Some(Figures {
            column,
            denominator,
            measure,
            open: side.is_none(),
            unit: heading.unit(),
            scoring,
            coin: heading.words.has("coin"),
            nameless: false,
        })
    }
}

/// Wins, the other player's wins and draws, for columns that no heading explains. Of more than
/// three, each stands alone.
fn by_position(columns: &[usize]) -> Vec<Figures> {
    let measures = [
        Measure::Wins(Side::First),
        Measure::Wins(Side::Second),
        Measure::Draws,
    ];
    let nameless = columns.len() > measures.len();
    let measure = |place: usize| measures[if nameless { 0 } else { place }];
    let figures = |(&column, measure)| Figures {
        column,
        denominator: None,
        measure,
        open: columns.len() == 1 || nameless,
        unit: None,
        scoring: None,
        coin: false,
        nameless,
    };
    columns
        .iter()
        .zip((0..columns.len()).map(measure))
        .map(figures)
        .collect()
}

impl<'a> Plan<'a> {
    pub(super) fn new(block: &Block<'a>) -> Result<Plan<'a>> {
        let survey = Survey::new(block);
        let top = block.header.unwrap_or(survey.sample[0]);
        let (rules, mut free): (Vec<_>, Vec<_>) =
            (0..survey.names.len()).partition(|&column| survey.states_rule(column));
        let die = block.die;
        let players = survey.players(&free, die).ok_or_else(|| {
            Error::expected(
                top.line,
                "a table with columns for two patterns, or a square matrix",
                &top.text(),
            )
        })?;
        let (Players::Two(first, _) | Players::Together(first) | Players::One(first)) = players;
        let second = if let Players::Two(_, second) = players {
            second
        } else {
            first
        };
        let has_figure = |column: usize| {
            survey
                .sample
                .iter()
                .any(|row| !matches!(block.style.cell(row.get(column)), None | Some(Cell::Blank)))
        };
        let is_index = |column: usize| {
            column < first
                && (survey.names[column].is_empty() || survey.headings[column].is_foreign())
        };
        let is_needed = |column: usize| {
            (has_figure(column) || survey.headings[column].words.has("wins draws probability"))
                && !survey.lists_replies(column, second)
        };
        free.retain(|&column| {
            column != first
                && column != second
                && is_needed(column)
                && !is_index(column)
                && survey.stem(column, "denominator").is_none()
        });
        let mut figures: Vec<_> = free
            .iter()
            .filter_map(|&column| survey.figures(column, players))
            .collect();
        // Beside `p1_cards_wins`, `p1_cards` counts cards.
        let said = |figures: &Figures| survey.headings[figures.column].measure().is_some();
        let headed: Vec<_> = figures
            .iter()
            .filter(|known| said(known))
            .map(|known| (known.measure, known.scoring))
            .collect();
        figures.retain(|known| {
            said(known)
                || known.denominator.is_some()
                || !headed.contains(&(known.measure, known.scoring))
        });
        free.retain(|&column| figures.iter().all(|known| known.column != column));
        if figures.iter().all(|known| known.measure == Measure::Games)
            && (free.len() <= 3 || (free.len() <= 8 && block.header.is_none()))
        {
            figures.extend(by_position(&std::mem::take(&mut free)));
        }
        if figures.iter().all(|known| known.measure == Measure::Games) {
            return Err(Error::expected(
                top.line,
                "headings such as first_wins, second_wins and draws",
                &top.text(),
            ));
        }
        Ok(Plan {
            game: game_in(&Words::of(
                &survey
                    .names
                    .iter()
                    .filter(|name| !Words::of(name).has("coin"))
                    .copied()
                    .collect::<Vec<_>>()
                    .join(" "),
            )),
            best_replies: first != second && survey.headings[second].words.has("best optimal"),
            names: survey.names,
            players,
            rules,
            figures,
            unknown: free,
            die,
        })
    }
}
