//! `oddsmith number play`.

use oddsmith::engine::number::{self, Next, Value, next};
use oddsmith::engine::{Format, Unwatched};
use oddsmith_rules::number::{Answer, Clue, Interval, Maximin};
use oddsmith_solve::number::{Guesser, Strategy};

use super::flags::{Patience, Player};
use crate::cli::maker::Maker;
use crate::cli::{Failure, Outcome, Output, Progress, Prompt, fresh_seed, whole};

#[derive(clap::Args)]
pub struct Args {
    /// Guesses already made, as in 60=higher
    #[arg(value_name = "CLUE")]
    clues: Vec<Clue>,
    /// Who guesses [default: oddsmith, or you if there is a --secret or a --maker]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    guesser: Option<Side>,
    /// The number to be found [default: yours to think of, or a random one]
    #[arg(long, value_name = "NUMBER", value_parser = whole::read)]
    #[arg(allow_negative_numbers = true)]
    secret: Option<u64>,
    /// How Oddsmith chooses the number [default: random]
    #[arg(
        long,
        value_name = "KIND",
        ignore_case = true,
        conflicts_with = "secret"
    )]
    maker: Option<Maker>,
    #[command(flatten)]
    player: Player,
    #[command(flatten)]
    patience: Patience,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Oddsmith,
    You,
}

pub fn run(
    Args {
        clues,
        guesser: side,
        secret,
        maker,
        player,
        patience,
    }: &Args,
    out: &Output,
) -> Outcome {
    out.only("number play", &[Format::Text])?;
    let seed = player.settings.seed.unwrap_or_else(fresh_seed);
    let mut player = player.player(None)?.0;
    let secrets = player.secrets;
    // Clues that no number fits are answered as `next` answers them.
    let so_far = Next::new(number::Player::new(secrets), clues.clone());
    out.settle(next(&so_far, &Unwatched))?;
    player.seed = seed;
    let guesser = player.guesser(patience.time_limit, &Progress::new("Guessing"))?;
    let prompt = &mut Prompt::default();
    match (side, *secret) {
        (_, Some(secret)) if !secrets.contains(secret) => Err(Failure::refused(format!(
            "the secret must be from {} to {}: --min and --max set the range",
            secrets.low(),
            secrets.high()
        ))),
        (Some(Side::Oddsmith), Some(_)) => Err(Failure::refused(
            "when Oddsmith guesses, you keep the secret: leave out --secret",
        )),
        (Some(Side::Oddsmith), _) if maker.is_some() => Err(Failure::refused(
            "when Oddsmith guesses, you keep the secret: leave out --maker",
        )),
        (None | Some(Side::Oddsmith), None) if maker.is_none() => {
            find_secret(&guesser, clues.clone(), prompt)
        }
        _ if !clues.is_empty() => Err(Failure::refused(
            "when you guess, the game starts with no clue",
        )),
        (_, secret) => {
            // Another seed, or a random hint would give the secret away.
            let secret = match maker {
                Some(Maker::Adversary) => None,
                Some(Maker::Equilibrium) => {
                    let mut request = Value::new(secrets);
                    request.time_limit = patience.time_limit;
                    Some(number::value(&request, &Progress::new("Solving"))?.secret(!seed))
                }
                _ => {
                    secret.or_else(|| Some(Guesser::new(secrets, Strategy::Random, !seed).guess()))
                }
            };
            keep_secret(secret, guesser, prompt)
        }
    }
}

const FINDING: &str = "\
Tell me where your number lies.
  higher, h   it is above my guess
  lower, l    it is below my guess
  yes, y      that is it
  60=higher   another number was guessed, and yours is above it
  undo        take back the last answer
  quit        leave the game";

const KEEPING: &str = "\
Type a number, and I say where mine lies.
  hint   the numbers left, and the best guess
  quit   see the number, and leave";

enum Response {
    Hit,
    Miss(Clue),
    Undo,
}

fn find_secret(start: &Guesser, mut clues: Vec<Clue>, prompt: &mut Prompt) -> Outcome {
    prompt.say(format_args!(
        "Think of a number from {} to {}.",
        start.open().low(),
        start.open().high()
    ));
    prompt.say("Tell me if it is higher (h) or lower (l), or say yes (y), undo or quit.");
    prompt.set_help(FINDING);
    let mut guesser = start.clone();
    clues.iter().try_for_each(|&clue| guesser.hear(clue))?;
    loop {
        let (guess, turn) = (guesser.guess(), clues.len() + 1);
        let question = format!("Guess {turn}: is it {guess}?");
        match prompt.ask(question, |text| response(text, guess, guesser.open()))? {
            None => return Ok(()),
            Some(Response::Hit) => {
                prompt.say(format_args!("Found in {}.", guesses(turn)));
                return Ok(());
            }
            Some(Response::Miss(clue)) => {
                clues.push(clue);
                guesser.hear(clue)?;
            }
            Some(Response::Undo) => {
                if clues.pop().is_none() {
                    prompt.say("There is nothing to undo.");
                }
                guesser = start.clone();
                clues.iter().try_for_each(|&clue| guesser.hear(clue))?;
            }
        }
    }
}

fn response(text: &str, guess: u64, open: Interval) -> Result<Response, String> {
    let conflict = || format!("That cannot be: only {open} can fit. Answer again, or undo.");
    match text.trim_end_matches(['.', '!']).to_lowercase().as_str() {
        "undo" | "u" => Ok(Response::Undo),
        "yes" | "y" | "correct" | "c" | "right" | "equal" | "=" => open
            .contains(guess)
            .then_some(Response::Hit)
            .ok_or_else(conflict),
        text => {
            let clue = text
                .parse()
                .or_else(|_| text.parse().map(|answer| Clue { guess, answer }));
            let clue = clue.or(Err("Say higher, lower, yes, undo or quit."))?;
            open.after(clue).map_err(|_| conflict())?;
            Ok(Response::Miss(clue))
        }
    }
}

/// With no secret that is `settled`, Oddsmith is an adversary.
fn keep_secret(settled: Option<u64>, mut adviser: Guesser, prompt: &mut Prompt) -> Outcome {
    let secrets = adviser.open();
    let (least, most) = (secrets.low(), secrets.high());
    prompt.set_help(KEEPING);
    prompt.say(format_args!(
        "I have a number from {least} to {most}. Guess it, or say hint or quit."
    ));
    for turn in 1.. {
        let read = |text: &str| match whole::read(text) {
            Ok(guess) if secrets.contains(guess) => Ok(guess),
            _ if ["hint", "h", "?"].contains(&text.to_lowercase().as_str()) => Err(format!(
                "Still open: {}. Try {}.",
                adviser.open(),
                adviser.guess()
            )),
            _ => Err(format!("Guess a whole number from {least} to {most}.")),
        };
        let Some(guess) = prompt.ask(format_args!("Guess {turn}:"), read)? else {
            let secret = settled.unwrap_or(adviser.open().low());
            prompt.say(format_args!("The number was {secret}."));
            break;
        };
        // The end that is further away lies in the larger side.
        let ends = [adviser.open().low(), adviser.open().high()];
        let secret =
            settled.unwrap_or(ends[usize::from(ends[1].abs_diff(guess) > ends[0].abs_diff(guess))]);
        let Some(answer) = Answer::to(guess, secret) else {
            let (taken, worst) = (guesses(turn), Maximin::new(secrets).worst());
            prompt.say(format_args!(
                "Yes: found in {taken}. Maximin never needs more than {worst}."
            ));
            break;
        };
        adviser.hear(Clue { guess, answer })?;
        prompt.say(format_args!("My number is {answer}."));
    }
    Ok(())
}

fn guesses(count: usize) -> String {
    format!("{count} guess{}", if count == 1 { "" } else { "es" })
}
