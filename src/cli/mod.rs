//! A module for each subcommand, and the plumbing they share.

mod deck;
mod export;
mod guessing;
mod maker;
mod manual;
mod mastermind;
mod number;
mod penney;
mod vectors;
mod verify;
mod words;

mod failure;
mod files;
mod interrupt;
mod output;
mod progress;
mod prompt;
mod quantity;
mod seed;
mod series;
mod whole;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::note;
use failure::{Failure, Outcome};
use files::write_whole;
use output::Output;
use progress::Progress;
use prompt::Prompt;
use seed::fresh_seed;

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind next 1123=1,2      The best guess after one clue
  oddsmith penney odds HHT THH           Which pattern of flips comes first
  oddsmith deck table --format latex     The Humble–Nishiyama table, for a paper
  oddsmith number solve --max 1024       How many guesses a number takes
  oddsmith verify strategy.json          Check another solver's output

Exit status: 0 done, or the check passed; 1 the check failed, the clues contradict each other, or no \
strategy meets --max-guesses; 2 bad usage, unreadable input, past a limit, or no answer in time; 130 interrupted.";

/// Exact answers to guessing games
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
enum Command {
    /// Mastermind: the best guess, whole strategies, and proofs that they are optimal
    Mastermind(mastermind::Args),
    /// Word games on your own lists, such as Wordle
    Words(words::Args),
    /// Penney's game: which pattern of coin flips comes first
    Penney(penney::Args),
    /// The Humble–Nishiyama game: Penney's game with a deck of cards
    Deck(deck::Args),
    /// Number guessing: higher or lower
    Number(number::Args),
    /// Check strategies, odds tables, certificates and programs against exact answers
    Verify(verify::Args),
    /// Print test vectors for your own solver
    Vectors(vectors::Args),
    /// Print a solved table and its reader as C, Rust, Python or JavaScript
    Export(export::Args),
    /// Print a script that completes oddsmith's commands in your shell
    Completions(manual::CompletionsArgs),
    /// Print a man page, or write them all
    Man(manual::ManArgs),
}

pub fn run() -> ExitCode {
    let Cli { command, output } = Cli::parse();
    failure::exit_code(output.check().and_then(|()| dispatch(command, &output)))
}

fn dispatch(command: Command, out: &Output) -> Outcome {
    match command {
        Command::Mastermind(args) => mastermind::run(args, out),
        Command::Words(args) => words::run(args, out),
        Command::Penney(args) => penney::run(args, out),
        Command::Deck(args) => deck::run(args, out),
        Command::Number(args) => number::run(args, out),
        Command::Verify(args) => verify::run(args, &out.with_all_columns()),
        Command::Vectors(args) => vectors::run(args, out),
        Command::Export(args) => export::run(args, out),
        Command::Completions(args) => manual::completions(args, out),
        Command::Man(args) => manual::man(args, out),
    }
}
