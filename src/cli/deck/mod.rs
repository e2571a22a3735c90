//! `oddsmith deck`.

use crate::cli::{Failure, Outcome, Output};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _out: &Output) -> Outcome {
    Err(Failure::refused("deck has no commands"))
}
