//! Play from the mixes of an equilibrium.

use oddsmith_proof::{Node, Position, Ruleset, Tree};
use oddsmith_solve::mastermind::{Plan, Planner, Strategy, StrategyError, Valuer};

use super::phrases;
use crate::engine::effort::{Effort, Timed};
use crate::engine::error::{Error, Result};

pub fn valuer<R: Ruleset>(start: &Position<R>, effort: Effort) -> Result<Valuer> {
    if cfg!(target_family = "wasm") {
        return Err(Error::invalid("no equilibrium is found in WebAssembly"));
    }
    let board = (start.mastermind())
        .ok_or_else(|| Error::invalid("an equilibrium is found only for Mastermind"))?;
    Valuer::new(&board, effort.options()).ok_or_else(|| {
        Error::invalid(
            "an equilibrium needs a game that no relabelling changes: one with no clues, no weights, a \
             leading zero allowed, and with each secret all its relabellings",
        )
    })
}

/// What one seed draws from an equilibrium.
#[derive(Debug)]
pub struct Drawn<R: Ruleset> {
    root: Node<R::Code>,
    /// The start of the game, with the maker's mix for its weights.
    pub against: Position<R>,
    is_optimal: bool,
}

impl<R: Ruleset> Drawn<R> {
    /// For the game of `position`, from its start.
    pub fn new(
        position: &Position<R>,
        seed: u64,
        effort: Effort,
        timed: &Timed,
    ) -> Result<Drawn<R>> {
        let mut start = position.clone();
        start.clues.clear();
        let mut valuer = valuer(&start, effort)?;
        let failure = |error| phrases::failure(error, Strategy::Optimal, &start, timed);
        let mixes = valuer.equilibrium(timed).map_err(failure)?;
        let against = valuer.against(&mixes);
        let root = valuer
            .draw(&mixes, seed)
            .under(&against.rules, &start.rules);
        Ok(Drawn {
            root: root.expect("it is the same board"),
            against: against.under(start.rules.clone()),
            is_optimal: mixes.value().is_some(),
        })
    }

    /// The rest of the tree or, if the game has left it, the best reply to the maker's mix.
    pub fn plan(
        &self,
        position: &Position<R>,
        planner: &Planner<R>,
        timed: &Timed,
    ) -> std::result::Result<(Plan<R>, Course), StrategyError> {
        let rest = (position.clues.iter()).try_fold(&self.root, |node, clue| {
            node.after(clue.feedback)
                .filter(|_| node.guess == clue.guess)
        });
        let (root, finished) = match rest {
            Some(rest) => (rest.clone(), true),
            None => {
                let mut weighed = position.clone();
                weighed.prior.clone_from(&self.against.prior);
                let reply = planner.plan(Strategy::Optimal, &weighed, timed)?;
                (reply.tree.root, reply.finished)
            }
        };
        let plan = Plan::new(
            Tree::new(position.clone(), root),
            finished && self.is_optimal,
        );
        Ok((plan, rest.map_or(Course::Left, |_| Course::Kept)))
    }
}

/// Whether a game has kept to the tree that was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Kept,
    Left,
}
