//! `oddsmith number next`.

use oddsmith_report::{Cell, Report};
use oddsmith_rules::number::{Clue, Interval, Maximin};
use oddsmith_solve::number::{Guesser, maximin_mean, suspects};

use super::settings::{Name, Player};
use crate::cli::{Failure, Outcome, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A guess and where the secret lies, as in 50=higher or 50=lower
    #[arg(value_name = "CLUE")]
    clues: Vec<Clue>,
    #[command(flatten)]
    player: Player,
}

pub fn run(Args { clues, player }: &Args, out: &Output) -> Outcome {
    let (secrets, seed) = (player.settings.secrets, player.settings.seed.unwrap_or(0));
    if let Some(clue) = clues.iter().find(|clue| !secrets.contains(clue.guess)) {
        return Err(Failure::refused(format!(
            "the guess in {clue} is not from 1 to {}: --max sets the range",
            secrets.high()
        )));
    }
    let mut guesser = Guesser::new(secrets, player.strategy()?, seed);
    if clues.iter().any(|&clue| guesser.hear(clue).is_err()) {
        out.print(contradiction(secrets, clues))?;
        return Err(Failure::Reported);
    }
    let method = match player.name {
        Name::Maximin => "The guess rules out the most, whatever the answer. Figures are exact, \
            and count the guess that hits."
            .to_owned(),
        Name::Random => format!("The guess is uniform among the numbers left, with seed {seed}."),
        Name::Mcmc => format!("The guess ends a Metropolis–Hastings chain, with seed {seed}."),
    };
    let caption = format!("Number guessing from 1 to {}. {method}", secrets.high());
    out.print(advice(&guesser, player.name).caption(caption))
}

fn advice(guesser: &Guesser, name: Name) -> Report {
    let (guess, open) = (guesser.guess(), guesser.open());
    let headline = match (open.contains(guess), open.count()) {
        (true, 1) => format!("The number is {guess}."),
        (true, _) => format!("Guess {guess}."),
        (false, _) => format!("Guess {guess}, though it breaks a clue: the chain ended there."),
    };
    let report = Report::new()
        .headline(headline)
        .data("guess", Cell::count(guess))
        .field("remaining", "Numbers left", Cell::count(open.count()))
        .field("low", "Lowest", Cell::count(open.low()))
        .field("high", "Highest", Cell::count(open.high()));
    if name != Name::Maximin {
        return report;
    }
    report
        .field(
            "mean",
            "Mean guesses from here",
            Cell::exact(maximin_mean(open)),
        )
        .field("worst", "At worst", Cell::count(Maximin::new(open).worst()))
}

fn contradiction(secrets: Interval, clues: &[Clue]) -> Report {
    let suspects = suspects(secrets, clues);
    let named = |&place: &usize| format!("clue {} ({})", place + 1, clues[place]);
    let names: Vec<String> = suspects.iter().map(named).collect();
    let verdict = match names.as_slice() {
        [] => "More than one clue is wrong.".to_owned(),
        names => format!("If just one is wrong, it is {}.", names.join(" or ")),
    };
    let places = suspects.iter().map(|place| Cell::count(place + 1));
    Report::new()
        .headline(format!(
            "No number from 1 to {} fits all the clues.",
            secrets.high()
        ))
        .note(verdict)
        .data("remaining", Cell::count(0_u8))
        .data("suspects", Cell::list(places))
        .caption("A clue tells where the secret lies: 50=higher means that it is above 50.")
}
