//! `oddsmith mastermind score`.

use oddsmith_report::{Cell, Report};

use super::flags::{self, Board};
use crate::cli::{Outcome, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  oddsmith mastermind score 1122 1234")]
pub struct Args {
    /// The code played
    guess: String,
    /// The hidden code
    secret: String,
    #[command(flatten)]
    board: Board,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    let symbols = args.board.symbols()?;
    let guess = flags::code("the guess", &args.guess, &symbols)?;
    let secret = flags::code("the secret", &args.secret, &symbols)?;
    let feedback = guess.score(secret);
    let caption = format!(
        "{} against {}. Black: the right colour in the right place. White: in another place.",
        symbols.show(guess),
        symbols.show(secret)
    );
    let report = Report::new()
        .field("black", "Black", Cell::count(feedback.black))
        .field("white", "White", Cell::count(feedback.white));
    out.print(report.caption(caption))
}
