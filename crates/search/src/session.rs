//! What lasts from one search to the next: tables, threads and all that was learnt. Codes are numbers here.

use std::sync::OnceLock;
#[cfg(feature = "full")]
use std::sync::{Arc, Mutex, PoisonError};

use oddsmith_proof::{Finding, Numbered, Position};

use crate::bound::{Bound, NEVER};
use crate::campaign::Campaign;
use crate::context::Context;
use crate::error::SearchError;
use crate::grow::Grown;
use crate::journal::Journal;
use crate::kernel::{Id, Tables};
use crate::mastermind::Board;
use crate::monitor::Monitor;
use crate::options::Options;
use crate::play::{Part, Play};
use crate::problem::Problem;
use crate::shard::Shard;
use crate::solution::OpeningBounds;
#[cfg(feature = "full")]
use crate::table::Scores;
use crate::transposition::TranspositionTable;
use crate::worker::Worker;

/// A thread that waits for help takes on other work meanwhile, on the same stack.
const STACK_BYTES: usize = 64 << 20;

pub struct Session {
    pub game: Numbered,
    board: OnceLock<Board>,
    /// For the last position that needed them.
    #[cfg(feature = "full")]
    scores: Mutex<Option<Arc<Scores>>>,
    table: TranspositionTable,
    pool: Option<rayon::ThreadPool>,
    options: Options,
}

/// How far a search from the root came.
#[derive(Default)]
pub struct Outcome {
    pub best: Option<Grown<Id>>,
    pub lower_bound: u64,
    pub openings: Vec<OpeningBounds<Id>>,
}

impl Session {
    pub fn new(game: Numbered, options: &Options) -> Session {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(options.threads)
            .stack_size(STACK_BYTES);
        Session {
            game,
            board: OnceLock::new(),
            #[cfg(feature = "full")]
            scores: Mutex::default(),
            table: TranspositionTable::new(options.memory),
            pool: (options.threads > 1).then(|| pool.build().ok()).flatten(),
            options: options.clone(),
        }
    }

    /// Searches from the root, or a `shard` of that. What it has found is there even after an error.
    pub fn campaign(
        &self,
        position: &Position<Numbered>,
        (findings, shard): (&[Finding], Option<Shard>),
        monitor: &dyn Monitor,
    ) -> (Outcome, Result<(), SearchError>) {
        let mut outcome = Outcome::default();
        let ended = self.with_problem(position, monitor, |context, problem| {
            let journal = Journal::new(context, findings);
            let mut campaign = Campaign::new(context, &journal, problem)?;
            let finished = match shard {
                Some(shard) => campaign.do_share(shard),
                None => campaign.prove(),
            };
            (outcome.best, outcome.lower_bound) = (campaign.best_tree(), campaign.lower_bound());
            outcome.openings = campaign.bounds();
            Ok(finished?)
        });
        (outcome, ended)
    }

    /// The least total if that is below `cutoff`, and otherwise a bound of at least `cutoff`.
    pub fn bound(
        &self,
        position: &Position<Numbered>,
        cutoff: u64,
        monitor: &dyn Monitor,
    ) -> Result<Bound, SearchError> {
        if position.max_guesses.is_some() && !self.fits(position, monitor)? {
            return Ok(Bound::NEVER);
        }
        self.with_problem(position, monitor, |context, problem| {
            let mut worker = Worker::new(context);
            Ok(if let Some(opening) = problem.opening {
                let node = problem.node(&mut worker)?;
                let cost = worker.play(&node, opening, cutoff, &mut Play::default())?;
                Bound::found(cost, cutoff)
            } else if let [secret] = problem.set[..] {
                Bound::exactly(context.weight(secret))
            } else {
                worker.search(problem.subject(), &Part::default(), cutoff, None)?
            })
        })
    }

    /// The best `count` guesses with their totals, the best first.
    pub fn rank(
        &self,
        position: &Position<Numbered>,
        count: usize,
        monitor: &dyn Monitor,
    ) -> Result<Vec<(Id, u64)>, SearchError> {
        self.with_problem(position, monitor, |context, problem| {
            let (mut worker, mut play) = (Worker::new(context), Play::default());
            let ((node, openings), mut ranking) = (problem.openings(&mut worker)?, Vec::new());
            for opening in openings {
                let last = ranking.get(count.max(1) - 1);
                let cutoff = last.map_or(NEVER, |&(_, total)| total);
                let total = worker.play(&node, opening.guess, cutoff, &mut play)?;
                if total < cutoff {
                    let place = ranking.partition_point(|ranked| ranked.1 <= total);
                    ranking.insert(place, (opening.guess, total));
                }
            }
            if ranking.is_empty() {
                return Err(SearchError::NoTreeFits);
            }
            ranking.truncate(count);
            Ok(ranking)
        })
    }

    /// Whether any tree keeps to the position's limit on guesses.
    pub fn fits(
        &self,
        position: &Position<Numbered>,
        monitor: &dyn Monitor,
    ) -> Result<bool, SearchError> {
        let fits = self.with_problem(position, monitor, |context, problem| {
            let mut worker = Worker::new(context);
            let (node, openings) = problem.openings(&mut worker)?;
            Ok(worker.any_fits(&node, openings.iter().map(|opening| opening.guess))?)
        });
        match fits {
            Err(SearchError::NoTreeFits) => Ok(false),
            fits => fits,
        }
    }

    /// Does `work` on a position that has a guess left.
    pub fn with_problem<T: Send>(
        &self,
        position: &Position<Numbered>,
        monitor: &dyn Monitor,
        work: impl FnOnce(&Context, &Problem) -> Result<T, SearchError> + Send,
    ) -> Result<T, SearchError> {
        let problem = Problem::new(position)?;
        if problem.subject().left == 0 {
            return Err(SearchError::NoTreeFits);
        }
        self.with_context((position, &problem.set), 1, monitor, |context| {
            work(context, &problem)
        })
    }

    /// Does `work` on a position with these secrets. With the checker there are two `copies` of the feedback.
    pub fn with_context<T: Send>(
        &self,
        (position, set): (&Position<Numbered>, &[Id]),
        copies: u64,
        monitor: &dyn Monitor,
        work: impl FnOnce(&Context) -> Result<T, SearchError> + Send,
    ) -> Result<T, SearchError> {
        if position.rules != self.game {
            return Err(SearchError::OtherRules);
        }
        let consistent = position.consistent;
        self.in_pool(|| {
            if self.game.board().is_some_and(|it| it.is_plain()) && position.is_even() {
                return work(&self.context(self.board(monitor)?, consistent, monitor));
            }
            if cfg!(all(feature = "plain-wasm", target_family = "wasm")) {
                return Err(SearchError::OtherRules);
            }
            #[cfg(feature = "full")]
            return work(&self.context(
                &*self.scores((position, set), copies, monitor)?,
                consistent,
                monitor,
            ));
            #[cfg(not(feature = "full"))]
            Err(SearchError::OtherRules)
        })
    }

    /// The tables of plain Mastermind, which are built at the first call.
    pub fn board(&self, monitor: &dyn Monitor) -> Result<&Board, SearchError> {
        if let Some(board) = self.board.get() {
            return Ok(board);
        }
        let rules = self.game.board().ok_or(SearchError::OtherRules)?;
        let board = Board::new(rules, self.options.instructions, monitor)?;
        Ok(self.board.get_or_init(|| board))
    }

    #[cfg(feature = "full")]
    fn scores(
        &self,
        (position, set): (&Position<Numbered>, &[Id]),
        copies: u64,
        monitor: &dyn Monitor,
    ) -> Result<Arc<Scores>, SearchError> {
        let kept = || self.scores.lock().unwrap_or_else(PoisonError::into_inner);
        let scores = kept().take().filter(|it| it.serves(position, set));
        let secrets = (scores.as_ref()).map_or(set.len(), |it| it.secrets);
        let bytes = copies * Scores::bytes(&self.game, secrets);
        let rest = (self.options.memory as u64).checked_sub(bytes);
        (self.table).shrink_to(rest.ok_or(SearchError::TooLarge)? as usize);
        let means = (self.options.instructions, self.is_shared());
        let new = || Scores::new((position, set), means, monitor).map(Arc::new);
        let scores = scores.map_or_else(new, Ok)?;
        Ok(kept().insert(scores).clone())
    }

    pub fn context<'a>(
        &'a self,
        tables: &'a dyn Tables,
        consistent: bool,
        monitor: &'a dyn Monitor,
    ) -> Context<'a> {
        Context {
            game: &self.game,
            tables,
            weights: tables.weights(),
            table: &self.table,
            monitor,
            instructions: self.options.instructions,
            consistent,
            threads: (self.pool.as_ref()).map_or(1, |pool| pool.current_num_threads()),
            beam_width: None,
        }
    }

    pub fn is_shared(&self) -> bool {
        self.pool.is_some()
    }

    pub fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}
