//! The outcome of a check.

use std::fmt;

use oddsmith_proof::Stats;

/// The length of [`Verdict::mistakes`].
pub(crate) const MOST_MISTAKES: usize = 200;
/// The mistakes of a table or a strategy that get a finding.
pub(crate) const MOST_LISTED: usize = 5;
/// The lines or columns that are named as not checked.
pub(crate) const MOST_UNCHECKED: usize = 100;

/// What a file or a program turned out to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A way to play Mastermind or a word game.
    Strategy,
    /// Chances or counts for Penney's game, Litt's game or the deck game.
    Odds,
    /// A proof that a Mastermind total is the least.
    Certificate,
    /// Guesses and secrets with their feedback.
    Transcript,
    /// The record of a proof that was checked in pieces.
    Ledger,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How play does over all the secrets. The winning guess is counted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Performance {
    /// The secrets played.
    pub secrets: u32,
    /// The guesses times each secret's weight, summed over the secrets.
    pub total: u64,
    /// The guesses of the longest game.
    pub worst: u32,
    /// The secrets found on guess 1, 2, …, `worst`.
    pub histogram: Vec<u32>,
    /// The sum of the weights. The mean is `total` divided by this.
    pub weight: u64,
    /// What `total` and [`Verdict::optimum`] are divided by, to be in the units of the weights as given.
    pub scale: u64,
    /// The total and the number of the secrets in the pattern of repeats that costs most. Their ratio is the
    /// mean that a maker can force when the strategy is relabelled at random.
    pub against_maker: Option<(u64, u64)>,
}

impl Performance {
    pub(crate) fn of(stats: Stats, scale: u64) -> Performance {
        Performance {
            secrets: stats.secrets,
            total: stats.total,
            worst: stats.worst,
            histogram: stats.histogram,
            weight: stats.weight,
            scale,
            against_maker: None,
        }
    }

    /// The figures of games, each with the weight of its secret and its guesses.
    pub(crate) fn of_games(games: &[(u64, usize)], scale: u64) -> Performance {
        let mut histogram = vec![0; games.iter().map(|it| it.1).max().unwrap_or(0)];
        games.iter().for_each(|it| histogram[it.1 - 1] += 1);
        Performance {
            secrets: games.len() as u32,
            total: games.iter().map(|it| it.0 * it.1 as u64).sum(),
            worst: histogram.len() as u32,
            histogram,
            weight: games.iter().map(|it| it.0).sum(),
            scale,
            against_maker: None,
        }
    }
}

/// The pieces of a ledger's proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pieces {
    /// Those that it records, and those that are known to be missing.
    pub all: u64,
    /// Those that it records as checked.
    pub checked: u64,
    /// Those that were proved and checked again.
    pub rechecked: u64,
}

/// Why a total is known to be the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// A complete search was made in this check.
    Search,
    /// The proof in the file was checked.
    Certificate,
    /// The ledger in the file records a proof.
    Ledger,
    /// [`Options::known_optimum`](crate::Options::known_optimum) gave the figure.
    Table,
}

/// One wrong figure.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its line in the file or in the program's output, counted from 1. An array or a function has none.
    pub line: Option<u32>,
    /// What is written. Feedback is `black,white`, one count, or marks such as `bbyyg`.
    pub given: String,
    /// What is right. A number is a fraction in lowest terms.
    pub exact: String,
    pub(crate) problem: String,
}

impl Mistake {
    pub(crate) fn new(line: u32, given: String, exact: String, problem: String) -> Mistake {
        Mistake {
            line: (line > 0).then_some(line),
            given,
            exact,
            problem,
        }
    }

    pub(crate) fn sentence(&self) -> String {
        format!("{}{}.", place(self.line.unwrap_or(0)), self.problem)
    }
}

/// Whether the claims hold, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// What was checked.
    pub kind: Kind,
    /// Whether every claim holds. It is never true of no claims.
    pub passed: bool,
    /// The figures, feedbacks or secrets that were checked.
    pub claims: u64,
    /// Sentences for people, the main one first.
    pub findings: Vec<String>,
    /// For a ledger.
    pub pieces: Option<Pieces>,
    /// How a strategy that finds every secret does.
    pub performance: Option<Performance>,
    /// The least total that any strategy reaches, where it is known.
    pub optimum: Option<u64>,
    /// How that is known.
    pub basis: Option<Basis>,
    /// The claims that do not hold.
    pub wrong: u64,
    /// Up to 200 of the wrong figures.
    pub mistakes: Vec<Mistake>,
    /// Fixed names, such as `no-fresh-start`, for the bugs that give every figure.
    pub bugs: Vec<&'static str>,
    /// The figures of the file that nothing checked, each with its place.
    pub unchecked: Vec<String>,
}

impl Verdict {
    pub(crate) fn new(kind: Kind, passed: bool, claims: u64, findings: Vec<String>) -> Verdict {
        Verdict {
            kind,
            passed: passed && claims > 0,
            claims,
            findings,
            pieces: None,
            performance: None,
            optimum: None,
            basis: None,
            wrong: (!passed).into(),
            mistakes: Vec::new(),
            bugs: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    /// Fails for any `mistakes`, and words the first few at this `place` among the findings.
    pub(crate) fn blame(&mut self, mut mistakes: Vec<Mistake>, place: usize) {
        self.passed &= mistakes.is_empty();
        self.wrong += mistakes.len() as u64;
        let sentences = mistakes.iter().take(MOST_LISTED).map(Mistake::sentence);
        self.findings.splice(place..place, sentences);
        mistakes.truncate(MOST_MISTAKES);
        self.mistakes = mistakes;
    }

    /// Fails, if something is `missing`.
    pub(crate) fn demand(&mut self, missing: Option<String>) {
        self.passed &= missing.is_none();
        let sentence = missing.map(|missing| format!("It is not complete: {missing}."));
        self.findings.splice(..0, sentence);
    }
}

/// `1 claim`, `2 claims`.
pub(crate) fn count(number: u64, noun: &str) -> String {
    let ending = ["s", "es"][usize::from(noun.ends_with('s') || noun.ends_with("ch"))];
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// `Line 7: `, or nothing for a place that has no line.
pub(crate) fn place(line: u32) -> String {
    String::from_iter((line > 0).then(|| format!("Line {line}: ")))
}
