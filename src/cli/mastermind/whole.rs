//! A strategy from the start of the game, out of a baked table if there is one.

use oddsmith::Step;
use oddsmith::mastermind::{Game, Rules, Table};
use oddsmith_proof::{Node, Tree};
use oddsmith_solve::mastermind::Planner;

use super::flags::{Board, Goal, Limit};
use super::words;
use crate::cli::{Outcome, Progress};

pub fn tree(board: &Board, goal: &Goal) -> Outcome<Tree> {
    let (_, mut position) = board.start()?;
    let strategy = goal.strategy;
    position.max_guesses = goal.max_guesses.and_then(Limit::most);
    if goal.max_guesses == Some(Limit::Least) {
        let planner = Planner::new(position.rules);
        let least = planner.least_worst_case(strategy, &position, &Progress::new("Solving"));
        let least = least.map_err(|error| words::failure(error, strategy, &position))?;
        position.max_guesses = Some(least);
    }
    let baked = Table::find(position.rules, strategy.name(), position.max_guesses);
    if let Some(table) = baked.filter(|_| !position.consistent) {
        let mut tree = Tree::new(position, unfold(table.rules(), table.start()));
        tree.proved = table.proved();
        return Ok(tree);
    }
    let tree = strategy.tree(&position, &Progress::new("Solving"));
    tree.map_err(|error| words::failure(error, strategy, &position))
}

/// All that a baked table plays from `game` on.
fn unfold(rules: Rules, game: Game) -> Node {
    let branch = |feedback| {
        let mut next = game;
        let goes_on = matches!(next.answer(feedback), Ok(Step::Guess(_)));
        goes_on.then(|| (feedback, unfold(rules, next)))
    };
    Node {
        guess: game.guess(),
        next: rules.feedbacks().filter_map(branch).collect(),
    }
}
