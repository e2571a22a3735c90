//! The subcommand `next`.

use std::time::Duration;

use clap::{ArgMatches, Command};
use oddsmith::engine::guessing::{JOINS, Next, RANKED, next};

use super::effort::Effort;
use super::flags::{Goal, Rules};
use crate::cli::{Failure, Outcome, Output};
use crate::cli::{quantity, whole};

#[derive(clap::Args)]
pub struct Args<R: Rules> {
    // First, as clap removes each argument from the matches when it fills its field.
    #[command(flatten)]
    before_rank: CluesBeforeRank,
    #[arg(value_name = "CLUE", help = R::CLUE_HELP)]
    clues: Vec<String>,
    /// List the best five guesses, or the best N, with their exact means
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "")]
    rank: Option<String>,
    /// Show the parts of the guess, and the cost of each
    #[arg(long)]
    explain: bool,
    /// With 1, one of the clues may be wrong, given or still to come
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=1))]
    lies: u8,
    /// Draws the tree of --strategy equilibrium: keep it for a whole game
    #[arg(long, value_name = "S", default_value = "0", value_parser = whole::read, allow_negative_numbers = true)]
    seed: u64,
    #[command(flatten)]
    rules: R,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    effort: Effort,
    #[arg(long, value_name = "SECONDS", help = R::PATIENCE_HELP, value_parser = quantity::seconds)]
    time_limit: Option<Duration>,
}

pub fn run<R: Rules>(mut args: Args<R>, out: &Output) -> Outcome {
    let rank = args.ranked()?;
    let mut request = Next::new(args.rules.after(&args.clues)?);
    (request.strategy, request.max_guesses) = (args.goal.strategy, args.goal.max_guesses);
    (request.rank, request.explain, request.lies) = (rank, args.explain, args.lies);
    request.seed = args.seed;
    request.effort = args.effort.within(args.time_limit);
    out.ask(next, &request)
}

impl<R: Rules> Args<R> {
    /// How many guesses to rank. A clue that `--rank` took for its number goes back in its place.
    fn ranked(&mut self) -> Outcome<Option<usize>> {
        let Some(mut word) = self.rank.take() else {
            return Ok(None);
        };
        if word.contains(JOINS) {
            let clue = std::mem::take(&mut word);
            self.clues.insert(self.before_rank.0, clue);
        }
        match word.trim().parse() {
            _ if word.is_empty() => Ok(Some(RANKED)),
            Ok(count @ 1..) => Ok(Some(count)),
            _ => Err(Failure::refused(format!(
                "--rank {word:?}: give a whole number from 1, or none"
            ))),
        }
    }
}

/// How many clues stand before `--rank` on the command line. It adds no flag of its own.
struct CluesBeforeRank(usize);

impl clap::FromArgMatches for CluesBeforeRank {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let clues = matches.indices_of("clues").into_iter().flatten();
        let before = clues.filter(|&clue| Some(clue) < matches.index_of("rank"));
        Ok(CluesBeforeRank(before.count()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl clap::Args for CluesBeforeRank {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
