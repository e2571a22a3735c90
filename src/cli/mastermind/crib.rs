//! `oddsmith mastermind crib`.

use oddsmith_proof::Node;
use oddsmith_report::{Branch, Format, Report, decimal};
use oddsmith_rules::mastermind::{Code, Symbols};
use oddsmith_solve::mastermind::split;

use super::flags::{Board, Goal};
use super::{whole, words};
use crate::cli::{Outcome, Output};

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind crib --format typst > crib.typ && typst compile crib.typ
  oddsmith mastermind crib --symbols RGBYOP --format latex > crib.tex && pdflatex crib.tex";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    goal: Goal,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let formats = [Format::Text, Format::Markdown, Format::Latex, Format::Typst];
    out.only("mastermind crib", &formats)?;
    let (symbols, tree) = (args.board.symbols()?, whole::tree(&args.board, &args.goal)?);
    let stats = tree.replay()?;
    let mean = num_rational::BigRational::new(stats.total.into(), stats.secrets.into());
    let caption = format!(
        "{} The colours are {symbols}. {} A game takes {} guesses on average, and at most {}.",
        words::rules(&tree.position, &symbols),
        words::method(args.goal.strategy, tree.proved),
        decimal(&mean, 3),
        stats.worst,
    );
    let root = spelled(&tree.root, &tree.position.secrets(), &symbols);
    out.print(Report::crib(root).caption(caption))
}

fn spelled(node: &Node, secrets: &[Code], symbols: &Symbols) -> oddsmith_report::Node {
    let parts = split(node.guess, secrets);
    let branches = parts.iter().filter_map(|(feedback, part)| {
        Some(Branch {
            black: feedback.black,
            white: feedback.white,
            node: spelled(node.after(*feedback)?, part, symbols),
        })
    });
    oddsmith_report::Node {
        guess: symbols.show(node.guess).to_string(),
        secrets: secrets.len() as u64,
        next: branches.collect(),
    }
}
