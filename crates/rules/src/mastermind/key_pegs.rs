//! Feedback as people type it: `1,2`, `1b2w`, `BWW`, `1r2w`, `1 bull 2 cows`, `1A2B`.

use super::Feedback;

#[derive(Clone, Copy)]
enum Token<'a> {
    Number(&'a str),
    Letters(&'a str),
}

const BLACK: usize = 0;
const WHITE: usize = 1;
const WORDS: [(&str, usize); 5] = [
    ("black", BLACK),
    ("red", BLACK),
    ("bull", BLACK),
    ("white", WHITE),
    ("cow", WHITE),
];

/// Reads key pegs, without asking whether a board can show them.
pub(super) fn parse(text: &str, pegs: u8) -> Option<Feedback> {
    let text = text.trim();
    if ["0", "-", "none", "nothing"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
    {
        return Some(Feedback::new(0, 0));
    }
    if !text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c.is_whitespace() || ",;/.+()[]".contains(c))
    {
        return None;
    }
    let mut read = tokens(text);
    match (read.next()?, read.next(), read.next()) {
        (Token::Number(black), Some(Token::Number(white)), None) => {
            Some(Feedback::new(black.parse().ok()?, white.parse().ok()?))
        }
        // With ten pegs or more, two digits could be one number.
        (Token::Number(both), None, None) if both.len() == 2 && pegs < 10 => both
            .parse()
            .ok()
            .map(|both: u8| Feedback::new(both / 10, both % 10)),
        _ => count_marks(text),
    }
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    core::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let digits = rest.chars().next()?.is_ascii_digit();
        let ends = |c: char| !c.is_ascii_alphanumeric() || c.is_ascii_digit() != digits;
        let (token, later) = rest.split_at_checked(rest.find(ends).unwrap_or(rest.len()))?;
        rest = later;
        Some(if digits {
            Token::Number(token)
        } else {
            Token::Letters(token)
        })
    })
}

/// Adds up marks, each a letter or word that may follow a count.
fn count_marks(text: &str) -> Option<Feedback> {
    // In the notation 1A2B, A is black and B is white.
    let uses_a = tokens(text).any(|token| matches!(token, Token::Letters("a" | "A")));
    let (mut counts, mut pending) = ([0u8; 2], None);
    for token in tokens(text) {
        let letters = match token {
            Token::Number(_) if pending.is_some() => return None,
            Token::Number(digits) => {
                pending = Some(digits.parse().ok()?);
                continue;
            }
            Token::Letters(letters) => letters,
        };
        let mut add = |kind: usize| {
            let count = counts.get_mut(kind)?;
            *count = count.checked_add(pending.take().unwrap_or(1))?;
            Some(())
        };
        let singular = letters.trim_end_matches(['s', 'S']);
        if let Some(&(_, kind)) = WORDS
            .iter()
            .find(|(word, _)| singular.eq_ignore_ascii_case(word))
        {
            add(kind)?;
            continue;
        }
        for letter in letters.chars() {
            add(match (letter.to_ascii_lowercase(), uses_a) {
                ('a', true) | ('b' | 'r', false) => BLACK,
                ('b', true) | ('w' | 'c', false) => WHITE,
                _ => return None,
            })?;
        }
    }
    pending
        .is_none()
        .then(|| Feedback::new(counts[BLACK], counts[WHITE]))
}
