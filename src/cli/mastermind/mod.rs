//! `oddsmith mastermind`.

mod clues;
mod contradiction;
mod crib;
pub mod flags;
mod score;
mod solve;
mod summary;
mod tree_file;
pub mod whole;
pub mod words;

use crate::cli::{Outcome, Output};

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind next 1123=1,2 1435=0,1   The best guess after two clues
  oddsmith mastermind solve --strategy knuth   A whole strategy, counted exactly
  oddsmith mastermind compare                  Every strategy side by side
  oddsmith mastermind play                     A game at the terminal";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// The feedback that a guess gets
    Score(score::Args),
    /// The whole strategy from a position, always by search
    Solve(solve::Args),
    /// A whole strategy to print and follow at a real board
    Crib(crib::Args),
}

pub fn run(args: Args, out: &Output) -> Outcome {
    match args.command {
        Command::Score(args) => score::run(args, out),
        Command::Solve(args) => solve::run(args, out),
        Command::Crib(args) => crib::run(args, out),
    }
}
