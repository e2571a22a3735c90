//! Rows of guess, secret and feedback.

use std::collections::BTreeSet;

use oddsmith_rules::mastermind::{Code, Feedback, Rules};

use super::codes::{Speller, commonest, restore_zeros};
use super::document::{Value, records};
use super::feedback::{BLACK, Columns, FEEDBACK, Notation, WHITE, is_feedback};
use super::grid::{Grid, Row};
use super::text::{Words, is_one_of};
use crate::Setup;
use crate::error::{Error, Result};

pub(crate) const GUESS: &str = "guess guesses attempt try probe query move play";
const SECRET: &str = "secret code solution target hidden answer";
const COUNTER: &str = "number num no nr count index id";
/// How far down a header, or the first row, may stand.
const TOP: usize = 30;

/// One answer of somebody's scoring function.
pub(crate) struct Scored {
    pub(crate) line: u32,
    pub(crate) guess: Code,
    pub(crate) secret: Code,
    pub(crate) feedback: Feedback,
}

pub(crate) struct Transcript {
    pub(crate) rows: Vec<Scored>,
    /// The symbol of each colour.
    pub(crate) symbols: Vec<char>,
    /// Whether headings say which column is which.
    pub(crate) headed: bool,
}

struct Layout {
    guess: usize,
    secret: usize,
    feedback: Columns,
    /// The first row of data.
    start: usize,
    headed: bool,
}

fn by_header(row: Row<'_>, index: usize) -> Option<Layout> {
    let headings: Vec<_> = row.cells().take(256).map(Words::of).collect();
    let named = |words| {
        (0..headings.len())
            .filter(|&column| headings[column].has(words) && !headings[column].has(COUNTER))
            .collect::<Vec<_>>()
    };
    let guesses = named("guess");
    let [guess] = &(if guesses.is_empty() {
        named(GUESS)
    } else {
        guesses
    })[..] else {
        return None;
    };
    let secret = SECRET
        .split(' ')
        .flat_map(named)
        .find(|column| column != guess)?;
    Some(Layout {
        guess: *guess,
        secret,
        feedback: Columns::find(&headings, &[*guess, secret])?,
        start: index + 1,
        headed: true,
    })
}

/// Two codes and then feedback, in a row that cannot be one of odds.
fn by_shape(grid: &Grid, start: usize) -> Option<Layout> {
    let first = grid.row(start).span();
    let (guess, secret) = (first.start, first.start + 1);
    let feedback = match first.len() {
        3 => Columns::Together(secret + 1),
        4 => Columns::BlackAndWhite(secret + 1, secret + 2),
        _ => return None,
    };
    let rows = || grid.rows_in(start..grid.len().min(start + 200));
    let codes =
        |row: Row<'_>| [guess, secret].map(|column| Speller::default().spell(row.get(column)));
    let fits = |row: &Row<'_>| {
        let [guess, secret] = codes(*row);
        let is_code = guess.len() > 1
            && guess.len() == secret.len()
            && guess.chars().all(char::is_alphanumeric);
        is_code && is_feedback(&feedback.text(*row)) && !feedback.text(*row).contains(['.', ':'])
    };
    let colors: BTreeSet<char> = rows()
        .flat_map(codes)
        .flat_map(|code| code.chars().collect::<Vec<_>>())
        .collect();
    (fits(&grid.row(start)) && rows().filter(fits).count() * 2 > rows().len() && colors.len() > 2)
        .then_some(Layout {
            guess,
            secret,
            feedback,
            start,
            headed: false,
        })
}

impl Transcript {
    /// Reads `grid`, unless it is some other kind of table.
    pub(crate) fn from_grid(grid: &Grid, flags: &Setup) -> Option<Result<Transcript>> {
        let top = || 0..grid.len().min(TOP);
        let layout = top()
            .find_map(|index| by_header(grid.row(index), index))
            .or_else(|| top().take(4).find_map(|start| by_shape(grid, start)))?;
        Some(layout.read(grid, flags))
    }

    /// Reads the first list of records in a document that is a transcript.
    pub(crate) fn from_document(value: &Value<'_>, flags: &Setup) -> Option<Result<Transcript>> {
        let is_record =
            |value: &Value<'_>| value.get(GUESS).is_some() && value.get(SECRET).is_some();
        let rows = if is_record(value) {
            std::slice::from_ref(value)
        } else {
            value.items()
        };
        let first = rows.first();
        if first.is_some_and(is_record) {
            return match records([], rows.iter().map(|row| ([], row))) {
                Ok(grid) => Transcript::from_grid(&grid, flags),
                Err(error) => Some(Err(error)),
            };
        }
        if first.is_some_and(|first| (3..=4).contains(&first.items().len())) {
            let mut grid = Grid::default();
            rows.iter().for_each(|row| {
                grid.push(
                    row.line,
                    row.items()
                        .iter()
                        .map(|cell| cell.text().unwrap_or_default()),
                )
            });
            return Transcript::from_grid(&grid, flags);
        }
        let mut lists = value
            .entries()
            .iter()
            .filter_map(|(_, inner)| Transcript::from_document(inner, flags));
        let first = lists.next()?;
        Some(if lists.next().is_some() {
            Err(Error::at(
                value.line,
                "expected one list of guesses, found several",
            ))
        } else {
            first
        })
    }

    /// Reads lines like `guess=1122 secret=1234 black=1 white=1`. A secret holds until the next is named.
    pub(crate) fn from_log(text: &str, flags: &Setup) -> Option<Result<Transcript>> {
        let names = |line: &str, name| log_entry(line).iter().any(|(key, _)| is_one_of(key, name));
        let top = || text.lines().take(TOP);
        if !top().any(|line| names(line, "guess") && line.contains([':', '=']))
            || !top().any(|line| names(line, SECRET))
        {
            return None;
        }
        let mut grid = Grid::default();
        grid.push(0, ["guess", "secret", "feedback"]);
        let mut secret = String::new();
        for (line, number) in text.lines().zip(1..) {
            let entry = log_entry(line);
            let get = |names| {
                entry
                    .iter()
                    .find(|(key, _)| is_one_of(key, names))
                    .map(|(_, value)| value.clone())
            };
            secret = get(SECRET).unwrap_or(secret);
            let counts = get(BLACK)
                .zip(get(WHITE))
                .map(|(black, white)| format!("black {black} white {white}"));
            if let Some(guess) = get("guess") {
                let (guess, rest) = guess.split_once('>').unwrap_or((&guess, ""));
                grid.push(
                    number,
                    [
                        guess.trim_end_matches(['-', '=', ' ']),
                        &secret,
                        &counts.or(get(FEEDBACK)).unwrap_or(rest.into()),
                    ],
                );
            }
        }
        Transcript::from_grid(&grid, flags)
    }
}

/// Each word that stands before `:` or `=`, with the text up to the next. `Guess 3:` is `Guess`.
fn log_entry(line: &str) -> Vec<(&str, String)> {
    let pieces: Vec<_> = line.split([':', '=']).collect();
    let key_start = |piece: &str| {
        let named = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        named.trim_end_matches(char::is_alphabetic).len()
    };
    let entry = |index: usize| {
        let (before, after) = (pieces[index - 1], pieces[index]);
        let end = if index + 1 < pieces.len() {
            key_start(after)
        } else {
            after.len()
        };
        let key = before[key_start(before)..].trim_end_matches(|c: char| !c.is_alphabetic());
        (
            key,
            after[..end]
                .trim_matches([' ', ',', ';', '|', '\t', '-', '>'])
                .to_owned(),
        )
    };
    (1..pieces.len())
        .map(entry)
        .filter(|(_, value)| !value.is_empty())
        .collect()
}

impl Layout {
    fn read(&self, grid: &Grid, flags: &Setup) -> Result<Transcript> {
        let heading = self
            .headed
            .then(|| grid.row(self.start - 1).get(self.guess));
        let is_remark = |row: &Row<'_>| {
            let last = row.filled().next_back().unwrap_or("");
            last.contains(char::is_alphabetic)
                && (last.ends_with('.') || (row.filled().count() == 1 && last.contains(' ')))
        };
        let rows = || {
            grid.rows_in(self.start..grid.len()).filter(|row| {
                !is_remark(row) && !row.is_aside() && Some(row.get(self.guess)) != heading
            })
        };
        let (mut speller, mut secret) = (Speller::default(), "");
        let mut codes: Vec<[String; 2]> = Vec::new();
        for row in rows() {
            secret = Some(row.get(self.secret))
                .filter(|cell| !cell.is_empty())
                .unwrap_or(secret);
            codes.push([row.get(self.guess), secret].map(|text| speller.spell(text)));
        }
        let lengths = || codes.iter().flatten().map(|code| code.chars().count());
        let pegs = flags
            .pegs
            .map(usize::from)
            .or(commonest(lengths()))
            .ok_or_else(|| {
                Error::at(
                    grid.row(grid.len() - 1).line,
                    "expected rows below the header, found no claim to check",
                )
            })?;
        restore_zeros(codes.iter_mut().flatten(), pegs);
        let mut transcript = Transcript {
            rows: Vec::with_capacity(codes.len()),
            symbols: Vec::new(),
            headed: self.headed,
        };
        for (row, [guess, secret]) in rows().zip(codes) {
            let mut code = |text: &str| {
                transcript.code(text, pegs).ok_or_else(|| {
                    Error::expected(
                        row.line,
                        &format!(
                            "a code of {pegs} pegs, in at most {} colours",
                            Rules::MAX_COLORS
                        ),
                        text,
                    )
                })
            };
            let (guess, secret, text) = (code(&guess)?, code(&secret)?, self.feedback.text(row));
            let feedback = Notation::BlackFirst
                .read(&text, guess.pegs())
                .ok_or_else(|| {
                    Error::expected(row.line, "feedback such as 1,2 or 1b2w or BWW", &text)
                })?;
            transcript.rows.push(Scored {
                line: row.line,
                guess,
                secret,
                feedback,
            });
        }
        Ok(transcript)
    }
}

impl Transcript {
    fn code(&mut self, text: &str, pegs: usize) -> Option<Code> {
        if text.chars().count() != pegs || text.contains(|c: char| c == '?' || c.is_control()) {
            return None;
        }
        let color = |symbol| {
            if !self.symbols.contains(&symbol) {
                self.symbols.push(symbol);
            }
            self.symbols
                .iter()
                .position(|&known| known == symbol)
                .unwrap_or(0) as u8
        };
        Code::new(&text.chars().map(color).collect::<Vec<_>>())
    }
}
