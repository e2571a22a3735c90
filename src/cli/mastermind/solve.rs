//! `oddsmith mastermind solve`.

use std::path::PathBuf;

use oddsmith_report::Format;

use super::flags::{self, Board, Goal, Limit};
use super::tree_file::TreeFile;
use super::{clues, summary, words};
use crate::cli::{Outcome, Output, Progress};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CLUE", help = clues::HELP)]
    clues: Vec<String>,
    /// Play this guess first
    #[arg(long, value_name = "GUESS")]
    opening: Option<String>,
    /// Write the tree: .tree, .json, .dot (Graphviz) or .txt (Knuth's notation)
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the parts of the first guess, and the cost of each
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    goal: Goal,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let file = args.output.as_deref().map(TreeFile::new).transpose()?;
    let (symbols, mut position) = args.board.after(&args.clues, out)?;
    let opening = |text: &str| flags::code("--opening", text, &symbols);
    position.opening = args.opening.as_deref().map(opening).transpose()?;
    position.max_guesses = args.goal.max_guesses.and_then(Limit::most);

    let strategy = args.goal.strategy;
    let tree = strategy.tree(&position, &Progress::new("Solving"));
    let tree = tree.map_err(|error| words::failure(error, strategy, &position))?;
    let mut report = summary::solved(&tree, strategy, &symbols)?;
    if args.explain {
        report = report.explain(summary::derivation(&tree, &symbols));
    }
    if out.format() == Format::Svg {
        report = report.picture(summary::picture(&tree, &symbols));
    }
    if let Some(file) = file {
        file.write(&tree, &symbols)?;
    }
    out.print(report)
}
