//! Grows the whole tree of a rule that names one guess at a time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use oddsmith_proof::{Node, Position, Ruleset, Tree, parallel, split_by};
use oddsmith_rules::mastermind::{Code, Feedback};
use oddsmith_search::greedy_tree;

use super::strategy::StrategyError;
use crate::{Cancelled, Watch};

/// Smaller sets are not worth handing to another thread.
const SHARED_FROM: usize = 32;

/// Names the guess for the secrets left, given the guesses before it.
pub(super) type Rule<'a, C> = dyn Fn(&[C], &[C]) -> Result<C, Cancelled> + Sync + 'a;

/// The parts into which `guess` splits `secrets`, in ascending order of feedback, the win included.
pub fn split(guess: Code, secrets: &[Code]) -> Vec<(Feedback, Vec<Code>)> {
    split_by(secrets, |secret| guess.score(secret))
}

/// Follows `rule` from `position`, whose `secrets` are given, until every game is won. If a hurried
/// `watch` cancels it, greedy guesses fill what is left, and the flag is false.
pub(super) fn grow<R: Ruleset>(
    position: &Position<R>,
    secrets: &[R::Code],
    watch: &dyn Watch,
    rule: &Rule<'_, R::Code>,
) -> Result<(Tree<R>, bool), StrategyError> {
    let grower = Grower {
        position,
        rule,
        watch,
        found: AtomicU64::new(0),
        secrets: secrets.len(),
        cut_short: AtomicBool::new(false),
    };
    let earlier = Vec::from_iter(position.clues.iter().map(|clue| clue.guess));
    let root = match position.opening {
        Some(opening) => grower.node(opening, secrets, &earlier),
        None => grower.branch(secrets, &earlier),
    };
    Ok((
        Tree::new(position.clone(), root?),
        !grower.cut_short.into_inner(),
    ))
}

struct Grower<'a, R: Ruleset> {
    position: &'a Position<R>,
    rule: &'a Rule<'a, R::Code>,
    watch: &'a dyn Watch,
    found: AtomicU64,
    secrets: usize,
    cut_short: AtomicBool,
}

impl<R: Ruleset> Grower<'_, R> {
    /// Whether the limit allows so many guesses after the `earlier` ones.
    fn has_room(&self, earlier: &[R::Code], guesses: u32) -> bool {
        (self.position.max_guesses).is_none_or(|most| earlier.len() as u32 + guesses <= most)
    }

    fn branch(
        &self,
        secrets: &[R::Code],
        earlier: &[R::Code],
    ) -> Result<Node<R::Code>, StrategyError> {
        let is_late = self.cut_short.load(Relaxed) || secrets.len() > 2 && self.watch.cancelled();
        match (!is_late).then(|| (self.rule)(secrets, earlier)) {
            Some(Ok(guess)) => self.node(guess, secrets, earlier),
            _ if self.watch.hurried() => {
                self.cut_short.store(true, Relaxed);
                // The time is up, so the more secrets there are, the less each may take.
                let node = greedy_tree(self.position, secrets, ((1 << 19) / self.secrets).min(8));
                Ok(self
                    .has_room(earlier, node.depth())
                    .then_some(node)
                    .ok_or(Cancelled)?)
            }
            _ => Err(Cancelled.into()),
        }
    }

    fn node(
        &self,
        guess: R::Code,
        secrets: &[R::Code],
        earlier: &[R::Code],
    ) -> Result<Node<R::Code>, StrategyError> {
        if !self.has_room(earlier, 1) {
            return Err(StrategyError::TooManyGuesses);
        }
        let (parts, played) = (
            self.position.rules.parts(guess, secrets),
            [earlier, &[guess]].concat(),
        );
        (self.found).fetch_add(secrets.binary_search(&guess).is_ok().into(), Relaxed);
        let branch = |(feedback, part): (_, Vec<_>)| Ok((feedback, self.branch(&part, &played)?));
        let next: Result<_, StrategyError> = if secrets.len() < SHARED_FROM {
            parts.into_iter().map(branch).collect()
        } else {
            self.watch
                .progress(self.found.load(Relaxed), self.secrets as u64);
            parallel::map(parts, branch)
        };
        Ok(Node { guess, next: next? })
    }
}
