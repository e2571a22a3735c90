//! Rows of guess, secret and feedback.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use indexmap::IndexSet;
use oddsmith_rules::mastermind::Rules;

use super::pegs::Pegs;
use crate::notation::{
    Answer, GUESS, Notation, SECRET, Speller, Words, are_colors, commonest, has_figure,
    has_repeats, is_one_of, is_word, marks, pattern, restore_zeros, without_point,
};
use crate::table::Table;
use crate::{Error, FeedbackRule, Game, GuessedRoles, Limit, MOST_UNCHECKED, Result, Setup, cite};

const COUNTER: &str = "number num no nr count index id";

/// One answer of somebody's scoring function.
pub(crate) struct Scored {
    pub(crate) line: u32,
    /// The guess and the secret, as places in [`Transcript::codes`].
    pub(crate) codes: [u32; 2],
    pub(crate) given: Answer,
}

#[derive(Default)]
pub(crate) struct Transcript {
    pub(crate) rows: Vec<Scored>,
    /// Each code or word, with one character a peg.
    pub(crate) codes: IndexSet<String>,
    /// Lines that look like rows of words, but are in no table.
    pub(crate) unread: Vec<String>,
    /// In Mastermind, the symbol of each colour.
    pub(crate) symbols: IndexSet<char>,
    /// The roles of the columns, if no headings gave them.
    pub(crate) guessed: Option<GuessedRoles>,
    pub(crate) setup: Setup,
}

/// The columns of the guess and the secret, those of the feedback, and whether any is guessed.
type Layout = ([usize; 2], Pegs, bool);

/// Reads every table that is a transcript, if any is.
pub(super) fn read(tables: &[Table<'_>], flags: &Setup) -> Result<Option<Transcript>> {
    let (mut all, mut speller) = (Transcript::default(), Speller::default());
    for (table, (codes, pegs, guessed)) in tables
        .iter()
        .filter_map(|it| Some((it, layout(it, flags.or(&it.setup).rule())?)))
    {
        let roles = ["guess", "secret"].into_iter().zip(codes);
        let roles = Vec::from_iter(roles.chain(pegs.roles()));
        let is_repeated = |&(role, column): &(&str, usize)| {
            let same = table.names.iter().filter(|&it| *it == table.names[column]);
            !guessed && table.told(role).is_none() && same.count() > 1
        };
        let telling = GuessedRoles(table.line, table.telling(roles.clone()));
        if roles.iter().any(is_repeated) {
            return Err(telling.doubt("two columns have the same heading"));
        }
        all.guessed = all.guessed.or(guessed.then_some(telling));
        let mut setup = flags.or(&table.setup);
        let is_open = setup.board_flag().is_none() && setup.feedback.is_none();
        if setup.is_of_words() || is_open && is_wordle(table, codes, pegs) {
            setup.game = Some(Game::Words);
        }
        let kind = |it: &Setup| (it.game == Some(Game::Words), it.rule());
        if !all.rows.is_empty() && kind(&setup) != kind(&all.setup) {
            return Err(Error::at(
                table.line,
                "expected the same game as in the table above",
            ));
        }
        all.setup = setup;
        all.add(table, (codes, pegs, guessed), &mut speller)?;
    }
    if all.is_of_words() {
        all.note_strays(tables);
    }
    Ok((!all.rows.is_empty()).then_some(all))
}

/// Whether the feedback has a mark for each letter. Mastermind's may be written as `2100` too.
fn is_wordle(table: &Table<'_>, [guess, secret]: [usize; 2], pegs: Pegs) -> bool {
    let Pegs::Together(column) = pegs else {
        return false;
    };
    let codes = || table.sample(guess).chain(table.sample(secret));
    let is_word_game = codes().all(is_word) && !are_colors(codes());
    let tells = |(guess, text): (&str, &str)| {
        let Some((marks, length)) = marks(text).filter(|it| it.1 == guess.chars().count()) else {
            return false;
        };
        let is_sorted =
            marks[..length].is_sorted_by_key(|it| b"gyb".iter().position(|mark| mark == it));
        FeedbackRule::Pegs
            .read(text, length, Notation::BlackFirst)
            .is_none()
            || is_word_game && !is_sorted
    };
    let is_marked = table.mostly(column, |it| FeedbackRule::Wordle.is_feedback(it));
    is_marked && table.sample(guess).zip(table.sample(column)).any(tells)
}

fn layout(table: &Table<'_>, rule: FeedbackRule) -> Option<Layout> {
    let names = table.names.iter().take(Limit::Columns.most());
    let headings = Vec::from_iter(names.map(|name| Words::of(name)));
    let named = |words: &str| {
        let is_named = |it: &Words| it.has(words) && !it.has(COUNTER);
        let starts = |&at: &usize| at == 0 || code_columns(table, at - 1).len() == 1;
        let free = (0..headings.len()).filter(|&column| table.role(column).is_none());
        Vec::from_iter(free.filter(|at| is_named(&headings[*at]) && starts(at)))
    };
    let initial = |names| table.names.iter().position(|it| is_one_of(it, names));
    let guesses = Some(named("guess")).filter(|it| !it.is_empty());
    let guesses = guesses.unwrap_or_else(|| named(GUESS));
    let guess = (table.told("guess")).or((guesses.len() == 1).then(|| guesses[0]));
    let secret = (SECRET.split(' ').flat_map(named)).find(|&it| Some(it) != guess);
    let secret = table.told("secret").or(secret).or(initial("s s0 s1 word"));
    let is_other = |it: &Words| it.has("win wins odds chance probability parent next");
    let (codes, guessed) = match (guess.or(initial("g g0 g1")), secret) {
        (Some(guess), Some(secret)) => ([guess, secret], false),
        _ if headings.iter().any(is_other) => return None,
        _ => (two_codes(table)?, true),
    };
    let after = code_columns(table, codes[0].max(codes[1])).end;
    let is_count = |it: &str| {
        without_point(it)
            .split(' ')
            .all(|n| n.parse::<i8>().is_ok())
    };
    let are_counts = |column| table.mostly(column, is_count);
    let is_pegs = |cell: &str| {
        rule.is_feedback(cell) && !cell.contains(['.', ':'])
            || marks(cell).is_some_and(|it| it.1 > 2 && !has_figure(cell))
    };
    let of_words =
        || initial("pattern likeness colors colours").filter(|_| !guessed && table.told.is_empty());
    let of_words = || {
        of_words()
            .filter(|&at| table.mostly(at, |it| rule != FeedbackRule::Pegs || marks(it).is_some()))
    };
    let named = Pegs::find(table, &headings, &codes).or_else(|| of_words().map(Pegs::Together));
    let (pegs, guessed) = match (named, table.width.checked_sub(after)) {
        (Some(pegs), _) => (pegs, guessed),
        (_, Some(1)) if table.mostly(after, is_pegs) => (Pegs::Together(after), true),
        (_, Some(2)) if are_counts(after) && are_counts(after + 1) => {
            (Pegs::Apart(after, Some(after + 1)), true)
        }
        _ => return None,
    };
    Some((codes, pegs, guessed))
}

/// The first two columns, if they hold codes that cannot be patterns.
fn two_codes(table: &Table<'_>) -> Option<[usize; 2]> {
    let start = table.rows().next()?.span().start;
    let is_indexed = table.width > start + 3 && table.len() > 1 && table.counts_rows(start);
    let start = start + usize::from(is_indexed);
    (start + 3 <= table.width && table.die.is_none()).then_some(())?;
    let spelt = |at| table.sample(at).map(|it| Speller::default().spell(it));
    let is_code = |code: &str| code.len() > 1 && code.chars().all(char::is_alphanumeric);
    let pairs = spelt(start).zip(spelt(start + 1));
    let pairs =
        Vec::from_iter(pairs.filter(|(one, other)| is_code(one) && one.len() == other.len()));
    let colors = pairs.iter().flat_map(|it| it.0.chars().chain(it.1.chars()));
    let fits = pairs.len() * 2 > spelt(start).count() && BTreeSet::from_iter(colors).len() > 2;
    fits.then_some([start, start + 1])
}

/// The columns of the code that starts in `first`: one, or one for each peg, as in `g1,g2,g3`.
fn code_columns(table: &Table<'_>, first: usize) -> Range<usize> {
    let is_peg = |cell: &str| cell.len() == 1 || cell.contains(char::is_lowercase);
    let stem = |at: usize| table.names[at].strip_suffix(char::is_numeric);
    let goes_on =
        |&at: &usize| stem(at).is_some() && stem(at) == stem(first) && table.mostly(at, is_peg);
    first..first + 1 + (first + 1..table.width).take_while(goes_on).count()
}

/// Marks each number that is the turn of its row. A game ends with a win, or with its secret.
fn take_turns(table: &Table<'_>, rows: &[Scored]) {
    let heading = pattern!(r"(?i)^(turn|round|step|guess)[ _]?(n\w*|#)?$");
    let games = rows.chunk_by(|a, b| a.codes[1] == b.codes[1] && a.codes[0] != a.codes[1]);
    for column in (0..table.width).filter(|&at| heading.is_match(&table.names[at])) {
        let first = usize::from(table.cell(0, column).text != "0");
        let turns = games.clone().flat_map(|game| first..first + game.len());
        for (cell, turn) in table.rows().map(|row| row.cell(column)).zip(turns) {
            let is_right = cell.text.parse() == Ok(turn);
            table.grid.mark(cell.id.filter(|_| is_right));
        }
    }
}

impl Transcript {
    pub(crate) fn is_of_words(&self) -> bool {
        self.setup.game == Some(Game::Words)
    }

    /// A spoilt row of words may hold no figure, and then the account would miss it.
    fn note_strays(&mut self, tables: &[Table<'_>]) {
        let length = self.codes[0].chars().count();
        let used = self
            .rows
            .iter()
            .map(|it| it.line)
            .chain(tables.iter().filter(|it| it.is_headed()).map(|it| it.line));
        let used = HashSet::<_>::from_iter(used);
        let is_row = |text: &str| {
            let parts = || {
                text.split([' ', ',', ';', '|', '\t', '=', ':'])
                    .filter(|it| !it.is_empty())
            };
            let is_marked =
                |it| marks(it).is_some_and(|it| it.1 == length) && it.contains(|c| c != '-');
            parts().any(is_marked)
                || parts()
                    .take(2)
                    .all(|it| is_word(it) && it.chars().count() == length)
        };
        let rows = tables[0]
            .grid
            .rows()
            .filter(|row| !used.contains(&row.line));
        let strays = rows
            .map(|row| (row.line, row.text()))
            .filter(|it| !has_figure(&it.1) && is_row(&it.1));
        let listed = strays.take(MOST_UNCHECKED).map(|it| cite(it.0, &it.1));
        self.unread = listed.collect();
    }

    fn add(&mut self, table: &Table<'_>, layout: Layout, speller: &mut Speller) -> Result<()> {
        let (rows, ([guess, secret], feedback, _), mut held) = (0..table.len(), layout, 0);
        let line = |row| table.cell(row, guess).line;
        // An empty cell may be no pegs, but a column of them is feedback that stands elsewhere.
        if (0..table.len()).all(|row| feedback.take(table, row).is_empty()) {
            return Err(Error::expected(line(0), "feedback beside each guess", ""));
        }
        let columns = [guess, secret].map(|at| code_columns(table, at));
        let mut codes = Vec::new();
        for row in rows.clone() {
            table.carried(row, secret, &mut held);
            for (columns, row) in columns.iter().zip([row, held]) {
                let pegs = columns.clone().map(|at| table.cell(row, at).take());
                let text = Vec::from_iter(pegs).join(" ");
                codes.push(match self.is_of_words() {
                    true => self.setup.word(&text.replace(' ', "")),
                    false => speller.spell(&text),
                });
            }
        }
        let usual = commonest(codes.iter().map(|code| code.chars().count()));
        let pegs = self.setup.pegs.map(usize::from).or(usual).unwrap_or(0);
        restore_zeros(codes.iter_mut(), pegs);
        let colors = self.setup.colors.unwrap_or(Rules::MAX_COLORS);
        let rule = self.setup.rule();
        let wanted = match self.is_of_words() {
            true => format!("a word of {pegs} letters"),
            false => format!("a code of {pegs} pegs, in at most {colors} colours"),
        };
        let order = self
            .setup
            .order
            .filter(|_| rule == FeedbackRule::Pegs)
            .unwrap_or(Notation::BlackFirst);
        for (row, codes) in rows.zip(codes.chunks(2)) {
            let (line, text) = (line(row), feedback.take(table, row));
            if codes[0].is_empty() {
                return Err(Error::expected(line, "a guess for this feedback", ""));
            } else if self.setup.repeats == Some(false) && has_repeats(&codes[1]) {
                return Err(Error::expected(line, "a secret with no repeats", &codes[1]));
            }
            let [guess, secret] = [&codes[0], &codes[1]].map(|text| {
                let code = self.code(text, pegs);
                let code = code.filter(|_| self.symbols.len() <= colors.into());
                code.ok_or_else(|| Error::expected(line, &wanted, text))
            });
            let codes = [guess?, secret?];
            let wanted = match rule {
                FeedbackRule::Pegs => "feedback such as 1,2 or 1b2w or BWW",
                _ => rule.example(),
            };
            // A spreadsheet drops the first blanks of `00120`.
            let is_cut = rule == FeedbackRule::Wordle && text.parse::<u64>().is_ok();
            let padded = is_cut.then(|| format!("{text:0>pegs$}"));
            let given = rule.read(padded.as_deref().unwrap_or(&text), pegs, order);
            let mut given = given.ok_or_else(|| Error::expected(line, wanted, &text))?;
            if let Pegs::Apart(_, None) = feedback {
                given = given.as_far_as(Answer::Pegs(0, None));
            }
            self.rows.push(Scored { line, codes, given });
        }
        take_turns(table, &self.rows[self.rows.len() - table.len()..]);
        Ok(())
    }

    fn code(&mut self, text: &str, pegs: usize) -> Option<u32> {
        let is_odd = |c: char| "?-.".contains(c) || c.is_control();
        if self.is_of_words() {
            (oddsmith_proof::Words::length_of(text) == Ok(pegs)).then_some(())?;
        } else {
            let fits = text.chars().count() == pegs && (1..=Rules::MAX_PEGS.into()).contains(&pegs);
            (fits && !text.contains(is_odd)).then(|| self.symbols.extend(text.chars()))?;
        }
        let known = self.codes.get_index_of(text);
        Some(known.unwrap_or_else(|| self.codes.insert_full(text.into()).0) as u32)
    }
}
