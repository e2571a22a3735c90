//! The subcommand `review`.

use std::time::Duration;

use oddsmith::engine::guessing::{MAX_CLUES, Review, review};

use super::effort::Effort;
use super::flags::Rules;
use crate::cli::quantity;
use crate::cli::{Outcome, Output};

#[derive(clap::Args)]
pub struct Args<R: Rules> {
    /// What was to be found
    #[arg(value_name = "SECRET")]
    hidden: String,
    /// The guesses in the order played; feedback that is given with one, after an =, is checked
    #[arg(value_name = "GUESS", required = true, num_args = 1..=MAX_CLUES)]
    played: Vec<String>,
    #[command(flatten)]
    rules: R,
    #[command(flatten)]
    effort: Effort,
    /// Give up on each proof after this long, and take the best play found [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = quantity::seconds)]
    time_limit: Option<Duration>,
}

pub fn run<R: Rules>(args: Args<R>, out: &Output) -> Outcome {
    let mut request = out.settle(Review::read(
        args.rules.start()?,
        &args.hidden,
        &args.played,
    ))?;
    request.effort = args.effort.within(args.time_limit);
    out.ask(review, &request)
}
