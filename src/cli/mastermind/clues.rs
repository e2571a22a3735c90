//! Clues from the command line, however the shell has cut them into words.

use oddsmith_proof::Position;
use oddsmith_rules::mastermind::{Clue, Symbols};

use super::words::unreadable;
use crate::cli::{Failure, Outcome};

pub const JOINS: [char; 2] = ['=', ':'];
pub const MOST_CLUES: usize = 1000;

pub const HELP: &str = "Each guess with its feedback: 1123=1,2 or 1123:1b2w or 1123=BWW";

pub fn read(words: &[String], symbols: &Symbols) -> Outcome<Vec<Clue>> {
    let words: Vec<&str> = words.iter().map(|word| word.trim()).collect();
    let line = words.join(" ");
    if line.matches(JOINS).count() > MOST_CLUES {
        return Err(Failure::refused(format!(
            "there are more clues than the limit of {MOST_CLUES}"
        )));
    }
    let whole = words.iter().all(|word| word.matches(JOINS).count() == 1);
    let texts = if whole {
        words
    } else {
        regroup(line.trim(), symbols)
    };
    let parse = |(place, text): (usize, &str)| {
        let clue = symbols
            .parse_clue(text)
            .map_err(|error| unreadable(text, error));
        clue.map_err(|error| Failure::refused(format!("clue {}, {text:?}: {error}", place + 1)))
    };
    texts.into_iter().enumerate().map(parse).collect()
}

/// The place of the clue that ended the game, if one did.
pub fn winner(position: &Position) -> Option<usize> {
    let win = position.rules.win();
    position.clues.iter().position(|clue| clue.feedback == win)
}

/// Cuts a line into clues.
fn regroup<'a>(line: &'a str, symbols: &Symbols) -> Vec<&'a str> {
    let joins: Vec<usize> = line.match_indices(JOINS).map(|(at, _)| at).collect();
    let (mut texts, mut start) = (Vec::new(), 0);
    for pair in joins.windows(2) {
        let feedback = pair[0] + 1;
        let cut = feedback + start_of_guess(&line[feedback..pair[1]], symbols);
        texts.push(line[start..cut].trim_end_matches([' ', ',', ';']));
        start = cut;
    }
    texts.extend((!line.is_empty()).then(|| &line[start..]));
    texts
}

/// In a feedback followed by a guess, the guess is the shortest run of last words that makes a
/// code. Failing that, it is the last word, so that the error names the right clue.
fn start_of_guess(text: &str, symbols: &Symbols) -> usize {
    let text = text.trim_end();
    let gaps = text.rmatch_indices([' ', '\t', '\n', ',', ';']);
    // A code with a gap or two after each peg is as long as it gets.
    let mut starts = gaps.map(|(at, _)| at + 1).take(64).peekable();
    let last_word = starts.peek().copied().unwrap_or(0);
    let fits = |&start: &usize| {
        symbols.parse_code(&text[start..]).is_ok() && symbols.parse_feedback(&text[..start]).is_ok()
    };
    starts.find(fits).unwrap_or(last_word)
}
