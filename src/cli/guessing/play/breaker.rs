//! Oddsmith finds the player's secret.

use oddsmith::engine::guessing::{
    Clue, CodeOf, DeadEnd, Guessing, JOINS, Ruleset, phrases, winner,
};

use super::equipment::{Equipment, Script};
use super::table::Game;
use crate::cli::{Outcome, Prompt};

fn help(script: &Script) -> String {
    let Script {
        noun,
        guess,
        feedback,
        ..
    } = script;
    let examples = script.examples.iter().map(|it| it.map(String::from));
    let commands = [
        ["yes".into(), format!("that is the {noun}")],
        [
            format!("{guess}={feedback}"),
            "you played another guess, and got this".into(),
        ],
        [
            format!("fix 1 {feedback}"),
            "change the answer to guess 1".into(),
        ],
        ["undo", "take back the last answer"].map(String::from),
        ["quit", "leave the game"].map(String::from),
    ];
    let lines = examples
        .chain(commands)
        .map(|[typed, meaning]| format!("\n  {typed:26} {meaning}"));
    format!("Give {}.{}", script.rules, String::from_iter(lines))
}

enum Response {
    Clue,
    /// New feedback for an earlier clue.
    Fix,
    Undo,
}

pub fn play(mut game: Game<impl Equipment>, prompt: &mut Prompt) -> Outcome {
    let (mut advice, script) = (game.advice()?, game.board.script());
    let Script {
        noun,
        verb,
        shape,
        hint,
        ..
    } = &script;
    prompt.say(format_args!("Think of a {noun}: {shape}."));
    prompt.say(format_args!(
        "Answer with {hint}, or say undo, help or quit."
    ));
    prompt.set_help(help(&script));
    prompt.say(format_args!(
        "To {verb} a {noun} of mine instead, start with --guesser you."
    ));
    let mut guess = advice.guess;
    loop {
        let question = format!(
            "Guess {} ({} left): {}?",
            game.turn(),
            advice.remaining,
            game.board.show(guess)
        );
        let heard = |text: &str| read(text, guess, &game);
        let Some((response, board, doubted)) = prompt.ask(question, heard)? else {
            return Ok(());
        };
        game.board = board;
        if let Some(text) = doubted {
            prompt.say(format_args!(
                "Your earlier {text} was read in another notation, with B as black and a lone - as \
                 no peg. If you meant white, change it with fix."
            ));
        }
        if matches!(response, Response::Undo) {
            game.undo(prompt);
        }
        if let Some(place) = winner(game.board.position()) {
            prompt.say(format_args!("Found in {}.", phrases::guesses(place + 1)));
            return Ok(());
        }
        advice = game.advice()?;
        // After a fix, the guess in question is on the board already.
        if !matches!(response, Response::Fix) {
            guess = advice.guess;
        }
    }
}

/// A response to `guess`, the board after it, and any earlier answer that it casts doubt on. It
/// objects if no secret would fit.
fn read<G: Equipment>(
    text: &str,
    guess: CodeOf<G>,
    game: &Game<G>,
) -> Result<(Response, G, Option<String>), String> {
    let (mut board, lower) = (game.board.clone(), text.to_lowercase());
    let win = board
        .spelling()
        .spell_feedback(board.position().rules.feedback(guess, guess));
    let played = board.position().clues.len();
    let (guess, place, feedback) = match (lower.as_str(), text.split_once(JOINS)) {
        ("undo" | "u", _) => return Ok((Response::Undo, board, None)),
        ("yes" | "y", _) => (guess, played, win.as_str()),
        (_, Some((own, feedback))) => (
            board.read_code("the guess", own).map_err(objection)?,
            played,
            feedback,
        ),
        _ => match lower.strip_prefix("fix") {
            None => (guess, played, text),
            Some(rest) => {
                let example = board.script().feedback;
                let how = &format!(
                    "To change the feedback of guess 1, say for instance: fix 1 {example}"
                );
                let (number, feedback) = rest.trim().split_once(' ').ok_or(how)?;
                let place = number.parse::<usize>().or(Err(how))?.wrapping_sub(1);
                let clue = board.position().clues.get(place);
                (
                    clue.ok_or("There is no such earlier guess.")?.guess,
                    place,
                    feedback,
                )
            }
        },
    };
    let (feedback, doubted) = board.read_feedback(feedback).map_err(objection)?;
    let replaced = place..played.min(place + 1);
    (board.position_mut().clues).splice(replaced, [Clue::new(guess, feedback)]);
    match DeadEnd::find(&board) {
        Some(found) => Err(doubts(&found, &board)),
        None if place < played => Ok((Response::Fix, board, doubted)),
        None => Ok((Response::Clue, board, doubted)),
    }
}

fn objection(error: impl std::fmt::Display) -> String {
    format!("Try again: {error}.")
}

fn doubts<G: Guessing>(found: &DeadEnd<G>, game: &G) -> String {
    let mut lines = vec![found.to_string()];
    for suspect in &found.contradiction.suspects {
        let fits = suspect
            .would_fit
            .iter()
            .map(|&it| game.spelling().spell_feedback(it));
        let fits = fits.collect::<Vec<_>>().join(" or ");
        lines.push(format!(
            "  Guess {} would fit with {fits}",
            suspect.clue + 1
        ));
    }
    lines.push(
        "Answer again, say undo, or change an earlier answer: fix GUESS-NUMBER FEEDBACK.".into(),
    );
    lines.join("\n")
}
