//! Strategies for word games that are written a line at a time.

use oddsmith_proof::{Game, Words};

use super::draft::Draft;
use super::games::{Keys, Layout, Line, SAMPLE, assemble};
use crate::notation::{Spelling, has_figure, is_blank, is_one_of, is_word, pattern};
use crate::start::with_words;
use crate::table::Grid;
use crate::{FeedbackRule, Result, Setup, cite};

struct Reader<'a> {
    words: &'a Words,
    keys: Keys,
    setup: &'a Setup,
    /// Whether feedback stands between the guesses, where it may be spelt like a word.
    has_feedback: bool,
}

/// Reads these lines, if they are a strategy. Gives also what is left of them.
pub(crate) fn read(
    texts: impl Iterator<Item = (impl AsRef<str>, u32)> + Clone,
    flags: &Setup,
) -> Option<Result<(Draft, Grid)>> {
    let texts = texts.filter(|(text, _)| !is_blank(text.as_ref()));
    let mut keys = Keys::of(texts.clone().map(|it| it.0), flags);
    let mut setup = flags.lists.as_ref().map(|_| flags.clone())?;
    (setup.feedback, setup.clues) = (Some(keys.rule), None);
    let words = match with_words(&setup) {
        Ok((_, Spelling::Words(words))) => words,
        other => return other.err().map(Err),
    };
    keys.letters = Some(words.length());
    let mut reader = Reader {
        words: &words,
        keys,
        setup: &setup,
        has_feedback: false,
    };
    let top = reader.lines(texts.clone().take(SAMPLE));
    let between = |it: &Line| {
        it.gaps[1..it.codes.len().max(1)]
            .iter()
            .any(|gap| !gap.is_empty())
    };
    reader.has_feedback = top.iter().any(between);
    let mut top = reader.lines(texts.clone().take(SAMPLE));
    let all = top.len();
    top.retain(|line| !line.codes.is_empty());
    let layout = Layout::of(&top, keys, true).filter(|_| top.len() * 4 >= all)?;
    let lines = reader.lines(texts).into_iter();
    let (lines, notes): (Vec<_>, Vec<_>) = lines.partition(|line| !line.codes.is_empty());
    // With no figure in it, a spoilt game would be missed by the account.
    let is_stray = |it: &&Line| it.number > lines[0].number && !it.text.trim().starts_with('#');
    let mut strays = notes
        .iter()
        .filter(is_stray)
        .filter(|it| !has_figure(&it.text));
    let unread = strays.next().map(|first| {
        let more = Some(strays.count()).filter(|&it| it > 0);
        let more = more.map(|it| format!(", and {it} more without a game"));
        cite(first.number, &first.text) + &more.unwrap_or_default()
    });
    let mut read = assemble(layout, lines, notes.into_iter(), keys);
    if let Ok((draft, _)) = &mut read {
        draft.unread.extend(unread);
    }
    Some(read)
}

impl Reader<'_> {
    fn lines(&self, texts: impl Iterator<Item = (impl AsRef<str>, u32)>) -> Vec<Line> {
        let (mut lines, mut last) = (Vec::<Line>::new(), None);
        for (text, number) in texts {
            let mut line = self.line(text.as_ref(), number, last.map(|at| &lines[at]));
            // Above the games, other words make a title; among them, a slip.
            let length = self.words.length();
            let fit = line
                .codes
                .iter()
                .filter(|it| it.chars().count() == length)
                .count();
            let is_game = match last {
                None => fit == line.codes.len() && line.codes.iter().any(|it| self.is_listed(it)),
                Some(_) => fit * 2 > line.codes.len(),
            };
            let remark = pattern!(r"^\s*(#|(total|mean|average|worst|sum) ?[:=] *[0-9][0-9./]*$)");
            if !is_game || remark.is_match(&line.text) {
                line.codes.clear();
                line.text = text.as_ref().into();
            } else {
                last = Some(lines.len());
            }
            lines.push(line);
        }
        lines
    }

    fn is_listed(&self, token: &str) -> bool {
        self.words.read_code(token).is_some()
    }

    fn line(&self, text: &str, number: u32, above: Option<&Line>) -> Line {
        let margin = &text[..text.len() - text.trim_start().len()];
        let text = format!("{margin}{}", self.setup.word(text));
        let (mut codes, mut gaps) = (Vec::new(), vec![Vec::new()]);
        let spaced = text.replace("->", " ");
        for token in spaced.split(|c: char| c.is_whitespace() || ",;:|=>→()[]\"│├└─`".contains(c))
        {
            let token = if self.is_listed(token) {
                token
            } else {
                token.trim_matches('\'')
            };
            let is_listed = self.is_listed(token);
            if !is_listed && (token.is_empty() || is_one_of(token, "- null nan none")) {
                continue;
            }
            let is_due = self.has_feedback && !codes.is_empty() && gaps[codes.len()].is_empty();
            if let Some((marks, turn)) = self.with_turn(token).filter(|_| !is_listed) {
                // A line that starts with feedback leaves out what it shares with the one above.
                let is_hollow = codes.is_empty() && gaps[0].is_empty();
                if let Some(above) =
                    above.filter(|it| is_hollow && (1..=it.codes.len()).contains(&turn))
                {
                    (codes, gaps) = (above.codes[..turn].into(), above.gaps[..turn].into());
                    gaps.push(Vec::new());
                }
                gaps[codes.len()].push(marks.into());
                gaps[codes.len()].extend((turn != codes.len()).then(|| turn.to_string()));
            } else if (is_due || !is_listed) && self.keys.fit(token)
                || !is_listed && !is_word(token)
            {
                gaps[codes.len()].push(token.into());
            } else {
                codes.push(token.into());
                gaps.push(Vec::new());
            }
        }
        Line {
            number,
            text,
            codes,
            gaps,
        }
    }

    /// Marks with the number of their turn, as in `BBYYG2`.
    fn with_turn<'t>(&self, token: &'t str) -> Option<(&'t str, usize)> {
        let (marks, turn) = token.split_at(pattern!("[0-9]+$").find(token)?.start());
        let fits = self.keys.rule == FeedbackRule::Wordle && self.keys.fit(marks);
        Some((marks, turn.parse().ok().filter(|_| fits)?))
    }
}
