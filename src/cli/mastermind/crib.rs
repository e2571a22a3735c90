//! `oddsmith mastermind crib`.

use std::time::Duration;

use oddsmith::engine::Format;
use oddsmith::engine::mastermind::crib;

use super::flags::Board;
use crate::cli::guessing::flags::Goal;
use crate::cli::{Outcome, Output, quantity, whole};

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind crib --format typst > crib.typ && typst compile crib.typ
  oddsmith mastermind crib --symbols RGBYOP --format latex > crib.tex && pdflatex crib.tex
  oddsmith mastermind crib --pegs 5 --colors 8 --depth 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    goal: Goal,
    /// Show only the first N guesses
    #[arg(long, value_name = "N", value_parser = whole::between(1, u8::MAX.into(), "guesses"))]
    depth: Option<u32>,
    /// Stop a search after this long, with the best strategy so far
    #[arg(long, value_name = "SECONDS", value_parser = quantity::seconds)]
    time_limit: Option<Duration>,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let formats = [Format::Text, Format::Markdown, Format::Latex, Format::Typst];
    out.only("mastermind crib", &formats)?;
    let mut request = args.board.crib(&args.goal, args.time_limit)?;
    request.depth = args.depth.map(|it| it as usize);
    out.ask(crib, &request)
}
