//! The optimum of a position, and where a tree falls short of it.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use oddsmith_proof::{Node, Numbered, Position, Ruleset};
use oddsmith_rules::mastermind::Clue;
use oddsmith_search::{Monitor, Progress, SearchError, Solution, Solver};
use oddsmith_solve::Watch;

use crate::{Basis, Error, Options, Result};

const MOST_SHOWN: usize = 5;
/// Unless the optimum is demanded, a position is searched only if its secrets times the board's
/// codes stay below this. Larger ones would use up the time and settle nothing. With words, they
/// get the time that the others leave.
const LARGEST: usize = 1 << 23;

/// A position where the second of two `guesses` would save `loss`, with the best play after either.
pub(super) struct Weak {
    pub(super) position: Position<Numbered>,
    pub(super) guesses: [u32; 2],
    pub(super) loss: u64,
}

#[derive(Default)]
pub(super) struct Comparison {
    pub(super) optimum: Option<(u64, Basis)>,
    /// Whether some strategy is known to do better.
    pub(super) beaten: bool,
    /// The worst first.
    pub(super) weak: Vec<Weak>,
    /// Whether some positions were not searched.
    pub(super) partial: bool,
    /// Whether the search for the optimum was stopped.
    pub(super) timed_out: bool,
}

pub(super) fn compare(
    position: &Position<Numbered>,
    root: Option<&Node<u32>>,
    total: u64,
    options: &Options,
    watch: &dyn Watch,
) -> Result<Comparison> {
    let known = known(position, options);
    let (mut found, mut limits) = (Comparison::default(), oddsmith_search::Options::default());
    found.optimum = known.map(|total| (total, Basis::Table));
    if known == Some(total) && position.rules.codes() as usize > LARGEST.isqrt() {
        return Ok(found);
    }
    limits.threads = [1, oddsmith_proof::parallel::threads()][usize::from(options.optimal)];
    let mut critic = Critic {
        solver: Solver::new(position.rules.clone(), &limits),
        start: Instant::now(),
        options,
        watch,
        to_beat: (options.optimal && known.is_none()).then_some(total),
        beaten: AtomicBool::new(false),
        found,
    };
    let secrets = position.secrets();
    let is_late =
        position.rules.board().is_none() && !options.optimal && !is_small(position, &secrets);
    if let Some(root) = root.filter(|_| is_late) {
        critic.visit(root, position, &secrets, None);
    }
    let is_due = is_late || critic.to_beat.is_some() || is_small(position, &secrets);
    let best = match (is_due && !critic.stop()).then(|| critic.solver.solve(position, &critic)) {
        Some(Err(SearchError::TooLarge)) if options.optimal => {
            return Err(Error::rules(
                "the game is too large to search for its optimum",
            ));
        }
        best => best.and_then(|it| it.ok()),
    };
    critic.found.timed_out = is_due && critic.stop();
    critic.to_beat = None;
    let proved = best.as_ref().filter(|best| best.tree.proved);
    critic.found.optimum = (proved.map(|it| (it.total, Basis::Search))).or(critic.found.optimum);
    critic.found.beaten = (best.iter().map(|it| it.total).chain(known)).any(|best| best < total);
    if let Some(root) = root.filter(|_| !is_late || proved.is_some()) {
        if options.optimal || is_late {
            (critic.start, critic.found.weak, critic.found.partial) =
                (Instant::now(), Vec::new(), false);
        }
        let best = optimum(best).or_else(|| in_book(position, options));
        critic.visit(root, position, &secrets, best);
    }
    if watch.cancelled() {
        return Err(Error::Cancelled);
    }
    let mut found = critic.found;
    found.beaten |= !found.weak.is_empty();
    (found.weak).sort_by_key(|weak| (Reverse(weak.loss), weak.position.clues.len()));
    found.weak.truncate(MOST_SHOWN);
    Ok(found)
}

/// Whether some strategy has a lower total: by the tables, and by search if the optimum is demanded.
pub(crate) fn is_beaten(
    position: &Position<Numbered>,
    total: u64,
    options: &Options,
    watch: &dyn Watch,
) -> Result<bool> {
    Ok(match known(position, options) {
        Some(least) => least < total,
        None => options.optimal && compare(position, None, total, options, watch)?.beaten,
    })
}

fn known(position: &Position<Numbered>, options: &Options) -> Option<u64> {
    let told = || (options.known_optimum)(&plain(position)?);
    in_book(position, options).map(|it| it.1).or_else(told)
}

/// Books and tables know only Mastermind as it is usually played.
fn plain(position: &Position<Numbered>) -> Option<Position> {
    position.is_plain().then(|| position.mastermind())?
}

fn in_book(position: &Position<Numbered>, options: &Options) -> Option<(u32, u64)> {
    let (book, position) = (options.book?, plain(position)?);
    let (guess, total) = book.optimum(&position)?;
    Some((position.rules.index(guess)?, total))
}

fn is_small(position: &Position<Numbered>, secrets: &[u32]) -> bool {
    secrets
        .len()
        .saturating_mul(position.rules.codes() as usize)
        <= LARGEST
}

struct Critic<'a> {
    solver: Solver<Numbered>,
    found: Comparison,
    start: Instant,
    options: &'a Options,
    watch: &'a dyn Watch,
    /// While this is set, the time runs out only once a smaller total has been found.
    to_beat: Option<u64>,
    beaten: AtomicBool,
}

impl Monitor for Critic<'_> {
    fn stop(&self) -> bool {
        let may_stop = self.to_beat.is_none() || self.beaten.load(Relaxed);
        self.watch.cancelled() || (may_stop && self.start.elapsed() >= self.options.search_time)
    }

    fn progress(&self, progress: &Progress) {
        if let Some(to_beat) = self.to_beat {
            (self.watch).progress(progress.branches_done, progress.branches);
            (self.beaten).fetch_or(progress.best.is_some_and(|best| best < to_beat), Relaxed);
        }
    }
}

impl Critic<'_> {
    fn solve(&self, position: &Position<Numbered>, secrets: &[u32]) -> Option<Solution<Numbered>> {
        let worthwhile = is_small(position, secrets) && !self.stop();
        worthwhile.then(|| self.solver.solve(position, self).ok())?
    }

    /// Notes the weak positions from `node` on, and gives the optimum of its own if that is known.
    fn visit(
        &mut self,
        node: &Node<u32>,
        position: &Position<Numbered>,
        secrets: &[u32],
        best: Option<(u32, u64)>,
    ) -> Option<u64> {
        self.found.partial |= best.is_none();
        if best.is_some_and(|it| it.1 == node.total(position, secrets)) || self.stop() {
            self.found.partial |= self.stop();
            return best.map(|best| best.1);
        }
        let mut with_this_guess = Some(position.weight_of(secrets));
        for (feedback, part) in position.rules.parts(node.guess, secrets) {
            let Some(next) = node.after(feedback) else {
                continue;
            };
            let heaviest = part.iter().map(|&it| position.weight(it)).max();
            let least = 2 * position.weight_of(&part) - heaviest.unwrap_or(0);
            let optimum = if next.total(position, &part) == least {
                Some(least)
            } else {
                let position = position.after(Clue::new(node.guess, feedback));
                let best = in_book(&position, self.options);
                let best = best.or_else(|| optimum(self.solve(&position, &part)));
                self.visit(next, &position, &part, best)
            };
            with_this_guess = with_this_guess.zip(optimum).map(|(sum, more)| sum + more);
        }
        let (guess, least) = best?;
        if let Some(loss @ 1..) = with_this_guess.map(|total| total - least) {
            self.found.weak.push(Weak {
                position: position.clone(),
                guesses: [node.guess, guess],
                loss,
            });
        }
        Some(least)
    }
}

fn optimum(best: Option<Solution<Numbered>>) -> Option<(u32, u64)> {
    best.filter(|it| it.tree.proved)
        .map(|it| (it.tree.root.guess, it.total))
}
