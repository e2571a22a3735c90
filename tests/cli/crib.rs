//! The crib sheet, followed as a player would follow it.

use oddsmith::mastermind::{Rules, Symbols};

use crate::support::oddsmith;

/// The number of a guess, the black and white pegs before it, and the code.
#[derive(Clone, Debug, PartialEq)]
struct Line(usize, [usize; 2], String);

fn text_lines(flags: &str) -> Vec<Line> {
    let sheet = oddsmith(&format!("mastermind crib {flags}")).ok();
    let line = |line: &str| {
        let (number, rest) = line.trim().strip_prefix('(')?.split_once(") ")?;
        let (feedback, code) = rest.split_once(' ').unwrap_or(("0,0", rest));
        let (black, white) = feedback.split_once(',')?;
        let feedback = [black.parse().ok()?, white.parse().ok()?];
        Some(Line(number.parse().ok()?, feedback, code.to_owned()))
    };
    sheet.lines().filter_map(line).collect()
}

/// Scores codes as text, apart from the product's scoring.
fn score(guess: &str, secret: &str) -> [usize; 2] {
    let black = guess
        .chars()
        .zip(secret.chars())
        .filter(|(a, b)| a == b)
        .count();
    let shared = |color| {
        guess
            .matches(color)
            .count()
            .min(secret.matches(color).count())
    };
    [black, ('1'..='6').map(shared).sum::<usize>() - black]
}

fn guesses_for(secret: &str, lines: &[Line]) -> usize {
    let Line(number, _, guess) = &lines[0];
    if guess == secret {
        return *number;
    }
    let feedback = score(guess, secret);
    let mut under = lines[1..].iter().take_while(|line| line.0 > *number);
    let next = under.position(|line| line.0 == number + 1 && line.1 == feedback);
    guesses_for(
        secret,
        &lines[1 + next.expect("the feedback is on the sheet")..],
    )
}

#[test]
fn the_sheet_wins_every_game() {
    let symbols = Symbols::standard(Rules::CLASSIC);
    for (flags, total) in [
        ("--strategy knuth", 5801),
        ("", 5625),
        ("--max-guesses 5", 5626),
    ] {
        let lines = text_lines(flags);
        let secrets = Rules::CLASSIC
            .codes()
            .map(|code| symbols.show(code).to_string());
        assert_eq!(
            secrets.map(|it| guesses_for(&it, &lines)).sum::<usize>(),
            total
        );
    }
}

#[test]
fn the_printed_sheets_hold_the_same_lines_after_their_index() {
    let lines = text_lines("");
    let index = lines.iter().filter(|line| line.0 <= 2);
    let expected: Vec<Line> = index.chain(&lines[1..]).cloned().collect();
    for (format, start, separator) in [("latex", r"{\row{", "}{"), ("typst", "(row(", ", ")] {
        let source = oddsmith(&format!("mastermind crib --format {format}")).ok();
        let row = |line: &str| {
            let (weight, row) = line.split_once(start)?;
            let parts: Vec<&str> = row.split(separator).collect();
            let pegs = ['B', 'W'].map(|peg| parts[2].matches(peg).count());
            let line = Line(parts[1].parse().ok()?, pegs, parts[3].replace('"', ""));
            (!weight.ends_with("faded")).then_some(line)
        };
        assert_eq!(source.lines().filter_map(row).collect::<Vec<_>>(), expected);
    }
}
