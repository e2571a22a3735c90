//! The best replies, each with the chances of heads for which it is so.

use num_rational::BigRational;
use num_traits::ToPrimitive;
use oddsmith_proof::parallel;
use oddsmith_report::{Cell, Column, Curve, Format, Options, Picture, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::algebra::Formula;
use oddsmith_solve::penney::{self, Alphabet, PenneyError, Range, Rival};

use super::cell;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::{Error, Result};
use crate::engine::layout::codes;
use crate::engine::penney::patterns::Patterns;
use crate::engine::penney::reply::Reply;
use crate::engine::penney::rules::Rules;

const METHOD: &str = "Exact, by Conway's leading numbers, among all replies.";
const ROOTS: &str = " A range ends at a root of the polynomial beside it.";
/// With more replies than this, a picture has only those that are best somewhere.
const DRAWN: usize = 7;
const STEPS: u32 = 100;

/// The answer of [`ranges`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranges {
    /// The first player's pattern.
    pub first: String,
    /// In ascending order, from 0 to 1.
    pub ranges: Vec<Range>,
    /// Spells the replies.
    pub alphabet: Alphabet,
    /// The others, if they are few enough to draw.
    others: Vec<Rival>,
}

impl Ranges {
    fn of(
        first: &[u8],
        alphabet: &Alphabet,
        watch: &dyn Watch,
    ) -> std::result::Result<Ranges, PenneyError> {
        let mut others = penney::rivals(first, watch)?;
        let (ranges, is_few) = (penney::ranges(&others, watch)?, others.len() <= DRAWN);
        others.retain(|rival| is_few && ranges.iter().all(|it| it.best.win != rival.win));
        Ok(Ranges {
            first: alphabet.spell(first),
            ranges,
            alphabet: alphabet.clone(),
            others,
        })
    }

    fn spelled(&self, rival: &Rival) -> Vec<String> {
        rival
            .patterns
            .iter()
            .map(|it| self.alphabet.spell(it))
            .collect()
    }

    fn has_ties(&self) -> bool {
        self.ranges.iter().any(|it| it.best.patterns.len() > 1)
    }

    /// The row of a range, under [`columns`].
    fn row(&self, range: &Range, options: &Options) -> Vec<Cell> {
        let replies = self.spelled(&range.best);
        let ends = [&range.from, &range.to].map(|it| cell::root(it, options));
        let win = cell::formula(&range.best.win, options.format);
        let start = [Cell::code(&replies[0]), win].into_iter();
        start
            .chain(ends.into_iter().flatten())
            .chain([codes(&replies[1..])])
            .collect()
    }

    fn picture(&self) -> Picture {
        let mut curves = Vec::<Curve>::new();
        let best = self.ranges.iter().map(|it| (&it.best, true));
        for (rival, best) in best.chain(self.others.iter().map(|it| (it, false))) {
            // A chance has a limit at each end, so its formula has a value there.
            let chance = |step: u32| {
                rival
                    .win
                    .at(&BigRational::new(step.into(), STEPS.into()))?
                    .to_f64()
            };
            let label = self.spelled(rival)[..rival.patterns.len().min(3)].join(" ");
            if curves.iter().all(|it| it.label != label) {
                let chances = (0..=STEPS).filter_map(chance).collect();
                curves.push(Curve {
                    label,
                    chances,
                    best,
                });
            }
        }
        let changes = self.ranges[1..]
            .iter()
            .filter_map(|it| it.from.rounded(3).to_f64());
        Picture::Curves {
            curves,
            changes: changes.collect(),
        }
    }
}

/// With the keys of the reply and of its chance.
fn columns([reply, win]: [&str; 2], has_ties: bool) -> Vec<Column> {
    vec![
        Column::new(reply, "Reply"),
        Column::new(win, "It wins"),
        Column::new("from.decimal", "From p"),
        Column::data("from.polynomial"),
        Column::data("from.interval"),
        Column::new("to.decimal", "To p"),
        Column::new("to.polynomial", "A root of"),
        Column::data("to.interval"),
        match has_ties {
            true => Column::new("ties", "Winning as often"),
            false => Column::data("ties"),
        },
    ]
}

/// As [`reply`](crate::engine::penney::reply()), for each chance of heads. The request's rules are not read.
pub fn ranges(request: &Reply, watch: &dyn Watch) -> Result<Ranges> {
    if request.explain {
        return Err(Error::invalid("--explain needs a number for --bias"));
    }
    let alphabet = Rules::default().alphabet(&request.pattern)?;
    let first = alphabet.read(&request.pattern)?;
    within(request.time_limit, watch, |watch| {
        Ranges::of(&first, &alphabet, watch)
    })
}

impl Answer for Ranges {
    fn report(&self, options: &Options) -> Report {
        let rows = self.ranges.iter().map(|it| self.row(it, options));
        let report = Report::new().data("first", Cell::code(&self.first)).table(
            "ranges",
            Table::new(columns(["reply", "win"], self.has_ties()), rows),
        );
        let roots = if options.format == Format::Svg {
            ""
        } else {
            ROOTS
        };
        let report = Rules::Variable.state(
            report,
            &format!("The best replies to {}. {METHOD}{roots}", self.first),
        );
        match options.format {
            Format::Svg => report.picture(self.picture()),
            _ => report,
        }
    }
}

/// The answer of [`range_table`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RangeTable {
    /// For each pattern in alphabetical order, with the mean flips of the game in each range.
    pub rows: Vec<(Ranges, Vec<Formula>)>,
}

/// As [`table`](crate::engine::penney::table()), for each chance of heads. The request's rules are not read.
pub fn range_table(request: &Patterns, watch: &dyn Watch) -> Result<RangeTable> {
    let (alphabet, set) = request.variable_set()?;
    let rows = within(request.time_limit, watch, |watch| {
        parallel::map(0..set.size(), |index| {
            let first = set.pattern(index);
            let ranges = Ranges::of(&first, &alphabet, watch)?;
            let mean = |it: &Range| {
                penney::formulas(&[first.clone(), it.best.patterns[0].clone()], watch)
                    .map(|it| it.mean)
            };
            let means = ranges
                .ranges
                .iter()
                .map(mean)
                .collect::<std::result::Result<_, _>>()?;
            Ok::<_, PenneyError>((ranges, means))
        })
    })?;
    Ok(RangeTable { rows })
}

impl Answer for RangeTable {
    fn report(&self, options: &Options) -> Report {
        let mut all = vec![Column::new("first", "First")];
        all.extend(columns(
            ["second", "second_wins"],
            self.rows.iter().any(|it| it.0.has_ties()),
        ));
        all.extend(["first_wins", "mean_flips", "bias"].map(Column::data));
        let rows = self.rows.iter().flat_map(|(ranges, means)| {
            ranges.ranges.iter().zip(means).map(|(range, mean)| {
                let mut row = vec![Cell::code(&ranges.first)];
                row.extend(ranges.row(range, options));
                row.extend(
                    [&range.best.win.complement(), mean]
                        .map(|it| cell::formula(it, options.format)),
                );
                row.push(Cell::text("p"));
                row
            })
        });
        let caption = Rules::Variable.caption(&format!("{METHOD}{ROOTS}"));
        Report::new()
            .list(Table::new(all, rows))
            .caption(format!("The best replies to each pattern. {caption}"))
    }
}
