//! A strategy from the start of the game, out of a baked table if there is one.

use oddsmith_proof::Tree;

use super::adviser::Adviser;
use super::effort::Effort;
use super::flags::{Board, Goal};
use super::words;
use crate::cli::Outcome;

pub fn tree(board: &Board, goal: &Goal) -> Outcome<Tree> {
    let (_, mut position) = board.start()?;
    let adviser = Adviser::new(position.rules, Effort::default(), None);
    position.max_guesses = adviser.limit(goal, &position)?;
    match adviser.advise(goal.strategy, &position) {
        Ok(advice) => Ok(advice.tree(&position)),
        Err(error) => Err(words::failure(error, goal.strategy, &position)),
    }
}
