//! A strategy as its file has it.

use indexmap::IndexMap;

use crate::notation::{Style, Words, has_figure, is_word, pattern};
use crate::table::{Grid, Row};
use crate::{Error, FeedbackRule, Limit, Result, Setup, cite};

/// The version of Oddsmith's own text formats that this release reads. Version 2 adds variants and words.
const VERSION: u32 = 2;

/// Steps may be shared, or even form a loop.
#[derive(Default)]
pub(crate) struct Draft {
    /// What the file is, as in "a Graphviz graph".
    pub(crate) form: &'static str,
    pub(crate) steps: Vec<Step>,
    pub(crate) root: usize,
    /// Each distinct feedback as it is written, and the first line that it is on.
    pub(crate) keys: IndexMap<String, u32>,
    /// Whether the format itself says that black comes first.
    pub(crate) black_first: bool,
    /// Whether a field `version` is that of Oddsmith's own format.
    pub(crate) versioned: bool,
    /// What the file says of the game.
    pub(crate) setup: Setup,
    /// What it says of the strategy, each with its value and its line.
    pub(crate) stated: Vec<(Stated, String, u32)>,
    pub(crate) endings: Vec<Ending>,
    /// Lines that were passed over, and hold no figure for the account to list.
    pub(crate) unread: Vec<String>,
}

/// A result that a file states of its own strategy.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stated {
    Opening,
    Total,
    Mean,
    Worst,
    Secrets,
    Histogram,
    Optimal,
}

impl Stated {
    fn of(key: &Words, value: &str) -> Option<Stated> {
        const FILLERS: &str =
            "guesses moves turns steps length number num n of case depth game per secret the";
        let is = |words: &str| key.has(words) && key.only(&format!("{words} {FILLERS}"));
        let size = value.trim_start_matches(['-', '−']);
        let is_figure = Style::default().cell(size).is_some() && has_figure(value);
        let is_opening = is("opening")
            || (key.has("guess") && key.only("first initial opening guess") && !key.only("guess"));
        let is_code = has_figure(value) || !value.contains(char::is_lowercase) || is_word(value);
        Some(match () {
            _ if is_opening && is_code => Stated::Opening,
            _ if is("histogram") => Stated::Histogram,
            _ if is("optimal proved") && value.eq_ignore_ascii_case("true") => Stated::Optimal,
            _ if !is_figure => return None,
            _ if key.has("secrets codes") && is("total secrets codes") => Stated::Secrets,
            _ if is("total sum") => Stated::Total,
            _ if is("mean average avg expected") => Stated::Mean,
            _ if is("worst") => Stated::Worst,
            _ => return None,
        })
    }
}

/// That the game on `line` ends at `step` by finding `secret`, perhaps with the feedback `last`.
pub(crate) struct Ending {
    pub(crate) line: u32,
    pub(crate) step: usize,
    pub(crate) secret: String,
    pub(crate) last: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Step {
    pub(crate) line: u32,
    /// Empty where any of the remaining secrets is meant.
    pub(crate) guess: String,
    /// A place in [`Draft::keys`], and the step that follows.
    pub(crate) next: Vec<(usize, usize)>,
    /// The secrets said to be left here, as often as that is said.
    pub(crate) secrets: Vec<u32>,
    /// In Knuth's shorthand, which lists no branches: the most secrets said to be left after the guess.
    pub(crate) leaves: Option<usize>,
}

impl Draft {
    pub(super) fn new(form: &'static str) -> Draft {
        Draft {
            form,
            ..Draft::default()
        }
    }

    pub(super) fn add(&mut self, guess: &str, line: u32) -> Result<usize> {
        Limit::Nodes.check(self.steps.len() + 1)?;
        self.steps.push(Step {
            line,
            guess: guess.trim().into(),
            ..Step::default()
        });
        Ok(self.steps.len() - 1)
    }

    pub(super) fn key(&mut self, feedback: &str, line: u32) -> usize {
        let known = self.keys.get_index_of(feedback);
        known.unwrap_or_else(|| self.keys.insert_full(feedback.into(), line).0)
    }

    pub(super) fn link(&mut self, from: usize, feedback: &str, to: usize) {
        let key = self.key(feedback, self.steps[to].line);
        self.steps[from].next.push((key, to));
    }

    /// Takes in the titles and fields of a file, which may be in one of Oddsmith's own formats.
    pub(crate) fn learn<'a>(&mut self, notes: impl Iterator<Item = Row<'a>>) -> Result<()> {
        const MOST_NOTES: usize = 1000;
        let notes = Vec::from_iter(notes.take(MOST_NOTES));
        let version = notes
            .iter()
            .find_map(|note| Some((self.version(*note)?, note.line)));
        if let Some((later, line)) = version.filter(|it| it.0 > VERSION) {
            let known = format!("this release of Oddsmith reads up to version {VERSION}");
            return Err(Error::at(
                line,
                format!("it is in format version {later}, and {known}"),
            ));
        }
        let (is_own, has_list) = (version.is_some(), version.is_some_and(|it| it.0 > 1));
        for note in notes {
            let (mut listed, mut scale, stated) = (None, None, &mut self.stated);
            let mut other = |key: &str, value: &str| match key {
                "version" => is_own,
                "secrets" if has_list => listed.replace(value.to_owned()).is_none(),
                "scale" if has_list => value.parse().map(|it| scale = Some(it)).is_ok(),
                _ => {
                    let result = Stated::of(&Words::of(key), value);
                    stated.extend(result.map(|it| (it, value.into(), note.line)));
                    result.is_some()
                }
            };
            // A list is too long to be searched for phrases.
            let text = note.text();
            match pattern!(r" secrets=(\S+)")
                .captures(&text)
                .filter(|_| has_list)
            {
                Some(list) => {
                    let rest = text.replacen(&list[0], "", 1);
                    if other("secrets", &list[1]) && self.setup.learn(&rest, &mut other) {
                        note.take();
                    }
                }
                None => self.setup.learn_row(note, &mut other),
            }
            self.setup.listed = listed.or(self.setup.listed.take());
            self.setup.scale = scale.or(self.setup.scale);
        }
        self.black_first |= is_own;
        // Oddsmith's own files leave out what is as usual.
        if is_own && self.setup.pegs.is_some() {
            self.setup.feedback.get_or_insert(FeedbackRule::Pegs);
            self.setup.leading_zero.get_or_insert(true);
            self.setup.listed.get_or_insert_default();
        }
        Ok(())
    }

    /// The version of Oddsmith's own format, if `note` gives it.
    fn version(&self, note: Row<'_>) -> Option<u32> {
        let text = note.text();
        let version = match self.versioned && note.get(0) == "version" {
            true => note.get(1),
            false => {
                (pattern!(r"\bversion=([\w.]+)").captures(&text)?)
                    .extract::<1>()
                    .1[0]
            }
        };
        Some(version.parse().unwrap_or(0))
    }

    /// Takes a title that only calls the strategy optimal as that claim. Longer words about it may
    /// mean another optimum, and are given back as not checked.
    pub(crate) fn learn_optimal(&mut self, grid: &Grid) -> Option<String> {
        const PLAIN: &str = "optimal proved provably true a an the this is it strategy tree decision mastermind for with and pegs colors colours";
        let words = |row: &Row<'_>| Words::of(&row.text().replace(char::is_numeric, ""));
        let word = pattern!(r"(?i)\boptimal");
        let is_denied = |row: &Row<'_>| words(row).has("not non sub near almost false");
        let boasts = |row: &Row<'_>| row.filled().any(|it| word.is_match(it)) && !is_denied(row);
        let claim = grid.notes().find(|it| boasts(it) && words(it).only(PLAIN));
        (self.stated).extend(claim.map(|row| (Stated::Optimal, String::new(), row.line)));
        let is_claimed = self.stated.iter().any(|it| it.0 == Stated::Optimal);
        let other = grid.rows().find(boasts).filter(|_| !is_claimed)?;
        Some(cite(other.line, &other.text()))
    }

    /// Makes the root the first step with branches that no other leads to.
    pub(super) fn find_root(&mut self) {
        let (steps, mut reached) = (&self.steps, vec![false; self.steps.len()]);
        (steps.iter().flat_map(|step| &step.next)).for_each(|&(_, to)| reached[to] = true);
        // The steps within two guesses tell the opening from a branch that was cut off.
        let below = |&step: &usize| steps[step].next.iter().map(|it| 1 + steps[it.1].next.len());
        let tops = (0..steps.len()).rev().filter(|&step| !reached[step]);
        self.root = (tops.max_by_key(|it| below(it).sum::<usize>())).unwrap_or(0);
    }
}
