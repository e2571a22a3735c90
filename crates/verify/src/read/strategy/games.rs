//! Strategies written a line at a time: a whole game, the feedbacks that lead to a guess, or one
//! guess of an indented outline.

use std::collections::{BTreeSet, HashMap};

use oddsmith_proof::{Game, Words};
use oddsmith_rules::mastermind::Code;

use super::draft::{Draft, Ending};
use crate::notation::{Notation, commonest, has_figure, is_blank, is_feedback, pattern};
use crate::table::{Form, Grid, Row};
use crate::{Error, FeedbackRule, Result, Setup, cite};

/// The lines that tell what a file is.
pub(super) const SAMPLE: usize = 200;

pub(super) struct Line {
    pub(super) number: u32,
    pub(super) text: String,
    pub(super) codes: Vec<String>,
    /// The other words: before each code, and after the last.
    pub(super) gaps: Vec<Vec<String>>,
}

/// The feedback of the lines.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub(super) rule: FeedbackRule,
    /// The length of the words, in a word game.
    pub(super) letters: Option<usize>,
}

impl Keys {
    /// By the flags, or else by the comments above the `texts`.
    pub(super) fn of(texts: impl Iterator<Item = impl AsRef<str>>, flags: &Setup) -> Keys {
        let mut stated = Setup::default();
        for text in texts.take(8).filter(|it| it.as_ref().contains("feedback")) {
            stated.learn(text.as_ref(), &mut |_, _| false);
        }
        let (rule, letters) = (flags.or(&stated).rule(), None);
        Keys { rule, letters }
    }

    pub(super) fn fit(self, text: &str) -> bool {
        let is_read = |length| self.rule.read(text, length, Notation::BlackFirst).is_some();
        match self.letters.filter(|_| self.rule == FeedbackRule::Wordle) {
            Some(length) => is_read(length),
            None => self.rule.is_feedback(text) && self.letters.is_none_or(is_read),
        }
    }

    /// The feedback that a line leaves out.
    fn score(self, guess: &str, secret: &str) -> Option<String> {
        if self.letters.is_some() {
            let words = Words::new([guess, secret], self.rule.scoring(), false).ok()?;
            let feedback = words.score(words.read_code(guess)?, words.read_code(secret)?);
            return Some(words.feedback_text(feedback));
        }
        let symbols = BTreeSet::from_iter(guess.bytes().chain(secret.bytes()));
        let color = |symbol| symbols.range(..symbol).count() as u8;
        let code = |text: &str| Code::new(&Vec::from_iter(text.bytes().map(color)));
        let feedback = code(guess)?.score(code(secret)?);
        let white = if self.rule == FeedbackRule::Black {
            0
        } else {
            feedback.white
        };
        Some(format!("black {} white {white}", feedback.black))
    }
}

/// A row as it would be written on a line.
pub(crate) fn as_line(row: Row<'_>) -> String {
    let is_spaced = |cell| pattern!(r"^\w( \w){2,}$").is_match(cell);
    let cells = row.filled().filter(|cell| *cell != ".nan");
    let cells = cells.map(|it| it.replace(if is_spaced(it) { " " } else { "" }, ""));
    Vec::from_iter(cells).join(if row.len == 2 { ": " } else { " " })
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    let tokens = line.split(|c: char| c.is_whitespace() || ",;:|=>→()[]\"'│├└─`".contains(c));
    // A data frame writes codes as floats in a column that has blanks.
    let whole = |it| str::strip_suffix(it, ".0").filter(|it| it.len() > 2);
    let tokens = tokens.map(move |it| whole(it).unwrap_or(it));
    tokens.filter(|&token| !["", "-", "null", "nan", "NaN", "None"].contains(&token))
}

/// Of two digits, those with a zero are feedback.
fn may_be_code(token: &str) -> bool {
    let is_coded = |c: u8| c.is_ascii_digit() || c.is_ascii_uppercase();
    match token.bytes().all(|c| c.is_ascii_digit()) {
        true => token.len() > 2 || (token.len() == 2 && !token.contains('0')),
        false => token.len() >= 2 && token.bytes().all(is_coded) && !is_feedback(token),
    }
}

impl Line {
    fn new(text: &str, number: u32, pegs: usize) -> Line {
        let (mut codes, mut gaps) = (Vec::new(), vec![Vec::new()]);
        for token in tokens(text) {
            if token.len() == pegs && may_be_code(token) {
                codes.push(token.to_owned());
                gaps.push(Vec::new());
            } else {
                gaps[codes.len()].push(token.to_owned());
            }
        }
        let is_word = |it: &&str| it.len() > 2 && it.contains(char::is_lowercase);
        let words = text.split(' ').filter(is_word);
        let is_title = words.count() > 3 && (codes.len() < 2 || text.contains('.'));
        if is_title || text.starts_with('#') {
            codes.clear();
        }
        Line {
            number,
            text: text.to_owned(),
            codes,
            gaps,
        }
    }

    fn indent(&self) -> usize {
        let is_margin = |c: &char| c.is_whitespace() || "|│├└─`".contains(*c);
        self.text.chars().take_while(is_margin).count()
    }

    /// Takes the feedback that starts a gap. A spreadsheet makes a `lone` digit of `02`.
    fn feedback(&mut self, gap: usize, lone: bool, keys: Keys) -> Option<String> {
        let words = &mut self.gaps[gap];
        let fits = |&length: &usize| {
            keys.fit(&words[..length].join(" ")) || (lone && length == 1 && words[0].len() == 1)
        };
        let length = (1..=words.len().min(keys.letters.unwrap_or(0).max(4)))
            .rev()
            .find(fits)?;
        Some(Vec::from_iter(words.drain(..length)).join(" "))
    }

    /// The feedbacks before the one code, if the line holds nothing else.
    fn path(&self, keys: Keys) -> Option<Vec<&str>> {
        let (before, _) = self.text.rsplit_once(&self.codes[0])?;
        let items = pattern!(r#"[0-9]+ ?, ?[0-9]+\b|[^\s,;:|=>→()\[\]"']+"#).find_iter(before);
        let path = Vec::from_iter(items.map(|it| it.as_str()).filter(|it| *it != "-"));
        (self.codes.len() == 1 && path.iter().all(|it| keys.fit(it))).then_some(path)
    }
}

/// Reads these lines, if they are a strategy. Gives also what is left of them.
pub(crate) fn read(
    texts: impl Iterator<Item = (impl AsRef<str>, u32)> + Clone,
    flags: &Setup,
) -> Option<Result<(Draft, Grid)>> {
    let texts = texts.filter(|(text, _)| !is_blank(text.as_ref()));
    let top = Vec::from_iter(texts.clone().take(SAMPLE));
    let words = top.iter().flat_map(|(text, _)| tokens(text.as_ref()));
    let lengths = words.filter(|token| may_be_code(token)).map(str::len);
    let long = lengths.clone().filter(|&length| length > 2);
    let usual = commonest(long.clone()).filter(|_| long.count() * 2 > top.len());
    let pegs = usual.or(commonest(lengths))?;
    // An opening that the next line starts afresh from is a claim, and no part of the tree.
    let stated = top.array_windows().find_map(|[(text, number), (next, _)]| {
        let starts = (tokens(next.as_ref()).take(1)).any(|it| it.len() == pegs && may_be_code(it));
        (starts && pattern!("(?i)first guess|opening").is_match(text.as_ref())).then_some(*number)
    });
    let line = |(text, number): &(_, u32)| {
        let pegs = if stated == Some(*number) { 0 } else { pegs };
        Line::new(AsRef::as_ref(text), *number, pegs)
    };
    let sample = Vec::from_iter(top.iter().map(line).filter(|line| !line.codes.is_empty()));
    let colors = BTreeSet::from_iter(sample.iter().flat_map(|it| it.codes.concat().into_bytes()));
    let is_share = |token: &str| token.contains(['.', '%', '/']);
    let figures = sample.iter().filter(|it| tokens(&it.text).any(is_share));
    let is_dense = sample.len() * 4 >= top.len();
    // A short list of secrets makes a small tree.
    let may_be_small = flags.lists.is_some();
    let is_large = colors.len() >= 3 && sample.len() >= 6;
    ((is_large || may_be_small) && figures.count() <= 1 && is_dense).then_some(())?;
    let keys = Keys::of(top.iter().map(|it| &it.0), flags);
    let layout = Layout::of(&sample, keys, may_be_small)?;
    let all = || texts.clone().map(|text| line(&text));
    let lines = Vec::from_iter(all().filter(|line| !line.codes.is_empty()));
    Some(assemble(
        layout,
        lines,
        all().filter(|line| line.codes.is_empty()),
        keys,
    ))
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    Outline,
    Paths,
    /// The codes before the first guess: none, or the secret.
    Games(usize),
}

impl Layout {
    /// That of some lines with codes, if they are a strategy.
    pub(super) fn of(sample: &[Line], keys: Keys, may_be_small: bool) -> Option<Layout> {
        let variety =
            |of: &dyn Fn(&Line) -> usize| BTreeSet::from_iter(sample.iter().map(of)).len();
        let mostly = |test: &dyn Fn(&Line) -> bool| {
            let fitting = sample.iter().filter(|it| test(it)).count();
            fitting * 10 + 10 > sample.len() * 9 && fitting * 2 > sample.len()
        };
        let opens_at = |&place: &usize| {
            let opening = commonest(sample.iter().filter_map(|line| line.codes.get(place)));
            opening.is_some() && mostly(&|line| line.codes.get(place) == opening)
        };
        let is_branch = |it: &Line| it.codes.len() == 1 && !it.gaps[0].is_empty();
        // A guess, a secret and one feedback are a row of a transcript.
        let is_scored =
            |it: &Line| it.codes.len() == 2 && it.gaps[1].is_empty() != it.gaps[2].is_empty();
        let is_small = may_be_small && !mostly(&is_scored);
        let least = if is_small { 2 } else { 3 };
        if variety(&Line::indent) >= least && mostly(&is_branch) {
            return Some(Layout::Outline);
        }
        let depths = variety(&|it| it.path(keys).map_or(0, |path| path.len()));
        if depths >= least && mostly(&|it| it.path(keys).is_some()) {
            return Some(Layout::Paths);
        }
        let are_games = is_small || variety(&|it| it.codes.len()) > 2;
        (0..2)
            .find(|it| are_games && opens_at(it))
            .map(Layout::Games)
    }
}

/// The strategy in the `lines`, and what is left of them and of the `notes`.
pub(super) fn assemble(
    layout: Layout,
    mut lines: Vec<Line>,
    mut notes: impl Iterator<Item = Line>,
    keys: Keys,
) -> Result<(Draft, Grid)> {
    let mut draft = match layout {
        Layout::Outline => outline(&mut lines, keys),
        Layout::Paths => paths(&mut lines, keys),
        Layout::Games(skipped) => games(&mut lines, skipped, keys),
    }?;
    let mut rest = Grid::default();
    rest.open(Form::Notes);
    notes.try_for_each(|line| rest.push(line.number, [line.text]))?;
    draft.learn(rest.notes())?;
    rest.open(Form::Aside);
    (lines.iter()).try_for_each(|line| rest.push(line.number, line.gaps.concat()))?;
    // Marks hold no figure, and so are on no account.
    let is_left = |line: &&Line| {
        line.gaps
            .concat()
            .iter()
            .any(|it| keys.rule == FeedbackRule::Wordle && !has_figure(it) && keys.fit(it))
    };
    let left = lines.iter().find(is_left);
    (draft.unread).extend(left.map(|it| cite(it.number, &it.text)));
    Ok((draft, rest))
}

fn outline(lines: &mut [Line], keys: Keys) -> Result<Draft> {
    let (mut draft, mut path) = (Draft::new("an indented outline"), Vec::new());
    for line in lines {
        let step = draft.add(&line.codes[0], line.number)?;
        let above = path.partition_point(|&(indent, _)| indent < line.indent());
        path.truncate(above.max(1));
        if let Some(&(_, parent)) = path.last() {
            let feedback = line.feedback(0, false, keys);
            let missing =
                || Error::expected(line.number, "feedback, and then a guess", line.text.trim());
            draft.link(parent, &feedback.ok_or_else(missing)?, step);
        }
        line.gaps.push(line.codes.split_off(1));
        path.push((line.indent(), step));
    }
    Ok(draft)
}

/// A line whose feedbacks no other line leads up to is a branch that no secret reaches.
fn paths(lines: &mut [Line], keys: Keys) -> Result<Draft> {
    let mut draft = Draft::new("the feedbacks that lead to each guess");
    let mut steps = HashMap::new();
    for line in &*lines {
        let unreadable =
            || Error::expected(line.number, "new feedbacks, and then a guess", &line.text);
        let path = line.path(keys).filter(|path| !steps.contains_key(path));
        let step = draft.add(&line.codes[0], line.number)?;
        steps.insert(path.ok_or_else(unreadable)?, step);
    }
    for (step, path) in lines.iter().filter_map(|it| it.path(keys)).enumerate() {
        match path.split_last().map(|it| (it.0, steps.get(it.1))) {
            Some((feedback, Some(&parent))) => draft.link(parent, feedback, step),
            Some(_) => {}
            None => draft.root = step,
        }
    }
    lines.iter_mut().for_each(|line| line.gaps[0].clear());
    Ok(draft)
}

/// Merges games into one tree. Games that part ways without cause leave two branches for one feedback.
fn games(lines: &mut [Line], skipped: usize, keys: Keys) -> Result<Draft> {
    let (mut draft, mut known) = (Draft::new("a list of games"), HashMap::new());
    let top = || lines.iter().take(SAMPLE);
    let between = || top().flat_map(|it| it.gaps[..it.codes.len()].iter().skip(skipped + 1));
    let lone = between().any(|gap| gap.len() == 1 && pattern!("^[0-9]0$").is_match(&gap[0]));
    let has_feedback = between().any(|gap| keys.fit(&gap.join(" ")));
    for (index, line) in lines.iter_mut().enumerate() {
        let (number, codes) = (line.number, line.codes.clone());
        line.gaps[0].retain(|word| ![Ok(index), Ok(index + 1)].contains(&word.parse()));
        let is_usual = |it: &&String| draft.steps.first().is_none_or(|root| root.guess == **it);
        let opening = codes.get(skipped).filter(is_usual);
        let wanted = "a game with the same first guess as every other";
        let opening = opening.ok_or_else(|| Error::expected(number, wanted, &line.text))?;
        if draft.steps.is_empty() {
            draft.add(opening, number)?;
        }
        let (secret, mut step) = (&codes[if skipped > 0 { 0 } else { codes.len() - 1 }], 0);
        for (place, guess) in codes.iter().enumerate().skip(skipped + 1) {
            let scored = || keys.score(&draft.steps[step].guess, secret);
            let feedback = line.feedback(place, lone, keys).or_else(scored);
            let unreadable = || match keys.letters {
                Some(length) => {
                    Error::expected(number, &format!("words of {length} letters"), &line.text)
                }
                None => Error::expected(number, "codes of at most 15 pegs and 16 colours", guess),
            };
            let feedback = feedback.ok_or_else(unreadable)?;
            let branch = (step, draft.key(&feedback, number), guess.clone());
            if !known.contains_key(&branch) {
                let next = draft.add(guess, number)?;
                draft.link(step, &feedback, next);
                known.insert(branch.clone(), next);
            }
            step = known[&branch];
        }
        let last = has_feedback.then(|| line.feedback(codes.len(), lone, keys));
        let last = last.flatten();
        let length = (codes.len() - skipped).to_string();
        line.gaps[codes.len()].retain(|word| *word != length);
        // Without its secret, a line with feedback may be only the start of a game.
        if skipped > 0 || last.is_some() || (keys.letters.is_some() && !has_feedback) {
            let (last, secret) = (last.map(|it| draft.key(&it, number)), secret.clone());
            draft.endings.push(Ending {
                line: number,
                step,
                secret,
                last,
            });
        }
    }
    Ok(draft)
}
