//! `oddsmith mastermind compare`.

use std::time::Duration;

use oddsmith::engine::mastermind::{Compare, Limit, Strategy, compare};

use super::flags::Board;
use crate::cli::guessing::effort::Effort;
use crate::cli::guessing::flags::{self, Rules};
use crate::cli::quantity;
use crate::cli::{Outcome, Output};

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind compare
  oddsmith mastermind compare --colors 10 --no-repeats --strategy optimal,knuth,entropy
  oddsmith mastermind compare --format svg > histograms.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(value_name = "CLUE", help = Board::CLUE_HELP)]
    clues: Vec<String>,
    /// The strategies to compare [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = flags::strategy())]
    strategy: Vec<Strategy>,
    /// The most guesses in a whole game, or `least` for the fewest that each strategy can keep
    #[arg(long, value_name = "N")]
    max_guesses: Option<Limit>,
    /// The rows of the board, for the share of secrets found in time
    #[arg(long, value_name = "N", default_value_t = Compare::ROWS, value_parser = flags::rows())]
    rows: u16,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    effort: Effort,
    /// Stop each strategy after this long, with its best tree so far [default: 30, or none for a
    /// rule of thumb]
    #[arg(long, value_name = "SECONDS", value_parser = quantity::seconds)]
    time_limit: Option<Duration>,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let mut request = Compare::new(args.board.after(&args.clues)?);
    if !args.strategy.is_empty() {
        request.strategies = args.strategy;
    }
    (request.max_guesses, request.rows) = (args.max_guesses, args.rows);
    request.effort = args.effort.within(args.time_limit);
    out.ask(compare, &request)
}
