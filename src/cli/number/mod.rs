//! `oddsmith number`.

mod flags;
mod play;

use oddsmith::engine::Format;
use oddsmith::engine::number::{self, Clue, Next, Strategy, Value};

use crate::cli::{Outcome, Output};
use flags::{Listed, Patience, Player, Range, Sampling, Settings};

const HELP: &str = "\
Examples:
  oddsmith number next 50=higher 75=lower       The best guess after two clues
  oddsmith number solve --max 1024              Its exact mean and worst case
  oddsmith number solve --strategy mcmc         A seeded estimate for Metropolis-Hastings
  oddsmith number compare --timing              Three strategies side by side
  oddsmith number solve --secrets weights.txt   The best strategy when some numbers are likelier
  oddsmith number value --max 100               The mean when the maker plays to win
  oddsmith number play --guesser you            Find Oddsmith's number

Limits: N, the count of numbers, up to 2^64 - 1; none below 0. The mean of `random` is a fraction up to N = 100000, and a close \
approximation beyond. `mcmc` is sampled up to N = 1000000, in up to 10^7 games of up to 10^7 \
iterations a guess, and at an estimated 10^11 steps in all. A list has up to 10000 numbers, and an equilibrium up to 1024.";

#[derive(clap::Args)]
#[command(after_help = HELP, mut_subcommands = |it| it.after_help(HELP))]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// The guess to make after some clues
    Next {
        /// A guess and where the secret lies, as in 50=higher or 50=lower
        #[arg(value_name = "CLUE")]
        clues: Vec<Clue>,
        #[command(flatten)]
        player: Player,
        #[command(flatten)]
        listed: Listed,
        #[command(flatten)]
        patience: Patience,
    },
    /// How many guesses a strategy takes
    Solve {
        #[command(flatten)]
        player: Player,
        #[command(flatten)]
        listed: Listed,
        #[command(flatten)]
        sampling: Sampling,
    },
    /// The strategies maximin, random and mcmc side by side
    Compare {
        #[command(flatten)]
        settings: Settings,
        #[command(flatten)]
        sampling: Sampling,
        /// Also measure how long a guess takes
        #[arg(long)]
        timing: bool,
    },
    /// The mean of guesses when the maker plays to win, and how both sides should play
    Value {
        #[command(flatten)]
        range: Range,
        #[command(flatten)]
        patience: Patience,
    },
    /// A game at the terminal, either way round
    Play(play::Args),
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let is_picture = out.format() == Format::Svg;
    let draw = |request, strategies: &[Strategy]| {
        out.ask(|it, watch| number::lengths(it, strategies, watch), &request)
    };
    match args.command {
        Command::Next {
            clues,
            player,
            listed,
            patience,
        } => {
            out.without_picture("number next")?;
            let (player, secrets) = player.player(Some(&listed))?;
            let mut request = Next::new(player, clues);
            (request.secrets, request.time_limit) = (secrets, patience.time_limit);
            out.ask(number::next, &request)
        }
        Command::Value { range, patience } => {
            out.without_picture("number value")?;
            let mut request = Value::new(range.player()?.secrets);
            request.time_limit = patience.time_limit;
            out.ask(number::value, &request)
        }
        Command::Solve {
            player,
            listed,
            sampling,
        } => {
            let request = sampling.request(player.player(Some(&listed))?);
            match request.player.strategy {
                strategy @ (Strategy::Random | Strategy::Mcmc)
                    if is_picture && request.secrets.is_none() =>
                {
                    draw(request, &[strategy])
                }
                _ => out.ask(number::solve, &request),
            }
        }
        Command::Compare {
            settings,
            sampling,
            timing,
        } => match sampling.request(settings.player(None)?) {
            request if is_picture => draw(request, Strategy::ALL),
            request => out.ask(|it, watch| number::compare(it, timing, watch), &request),
        },
        Command::Play(args) => play::run(&args, out),
    }
}
