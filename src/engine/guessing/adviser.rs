//! What a strategy plays in a position: from the book if the game follows it, else by search.

use std::str::FromStr;
use std::sync::OnceLock;

use oddsmith_proof::{Node, Position, Ruleset, Stats, Tree};
use oddsmith_rules::mastermind::Rules;
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Plan, Planner, Strategy, StrategyError};

use super::book::{self, Line};
use super::game::PATIENCE;
use super::mixed::{Course, Drawn};
use super::{adversary, phrases};
use crate::engine::effort::{Effort, Timed};
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;

/// A limit on the guesses in a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// So many.
    Most(u32),
    /// The fewest that always suffice.
    Least,
}

impl FromStr for Limit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Limit> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("least") => Ok(Limit::Least),
            number => (number.parse().map(Limit::Most))
                .map_err(|_| Error::invalid("give a whole number, or `least`")),
        }
    }
}

/// Advises in one game. What it learns in one call speeds up the next.
pub struct Adviser<R: Ruleset = Rules> {
    rules: R,
    effort: Effort,
    planner: OnceLock<Planner<R>>,
    seed: Option<u64>,
    drawn: OnceLock<Drawn<R>>,
}

/// A guess, and how the game goes on from it. The winning guess is counted.
#[derive(Debug)]
#[non_exhaustive]
pub struct Advice<R: Ruleset = Rules> {
    /// The code to play.
    pub guess: R::Code,
    /// The secrets that fit the clues.
    pub remaining: u32,
    /// The further guesses, times each secret's weight, summed over those secrets.
    pub total: u64,
    /// The sum of their weights. The mean is the total divided by this.
    pub weight: u64,
    /// The most that one takes. If the advice is proved, later advice keeps to this.
    pub worst: u32,
    /// Why no other guess does better, or that one may.
    pub evidence: Evidence,
    /// Whether the time limit left the search alone.
    pub finished: bool,
    position: Position<R>,
    source: Source<R>,
    /// Only for an equilibrium.
    pub(super) course: Option<Course>,
}

#[derive(Debug)]
enum Source<R: Ruleset> {
    Book(Line),
    Search(Plan<R>, Stats),
    Won,
}

impl<R: Ruleset> Adviser<R> {
    /// The time limit of `effort` is for each call. Without one a search gets three seconds.
    pub fn new(rules: R, effort: Effort) -> Adviser<R> {
        Adviser {
            rules,
            effort,
            planner: OnceLock::new(),
            seed: None,
            drawn: OnceLock::new(),
        }
    }

    /// The same, able to play [`Strategy::Equilibrium`], whose tree it draws with `seed`.
    pub fn seeded(self, seed: u64) -> Adviser<R> {
        let seed = Some(seed);
        Adviser { seed, ..self }
    }

    /// The `start` of a game, with the maker's mix of an equilibrium for its weights.
    pub fn against_maker(&self, start: &Position<R>, watch: &dyn Watch) -> Result<Position<R>> {
        let effort = self.effort.or_within(PATIENCE, Strategy::Equilibrium);
        Ok(self
            .drawn(start, &effort.timed(start, watch))?
            .against
            .clone())
    }

    /// The secret that a maker who never commits would claim after `guess`. Its part needs the most
    /// guesses at worst, as far as there was time to search, and is the largest that does.
    pub fn costliest(&self, position: &Position<R>, guess: R::Code, watch: &dyn Watch) -> R::Code {
        let timed = (self.effort.or_within(PATIENCE, Strategy::Optimal)).timed(position, watch);
        adversary::costliest((position, guess), self.planner().solver(), &timed)
    }

    fn drawn(&self, position: &Position<R>, timed: &Timed) -> Result<&Drawn<R>> {
        if let Some(drawn) = self.drawn.get() {
            return Ok(drawn);
        }
        let drawn = Drawn::new(position, self.seed.unwrap_or(0), self.effort, timed)?;
        Ok(self.drawn.get_or_init(|| drawn))
    }

    /// The limit as a number. With `None` it is the position's own.
    pub fn limit(
        &self,
        limit: Option<Limit>,
        strategy: Strategy,
        position: &Position<R>,
        watch: &dyn Watch,
    ) -> Result<Option<u32>> {
        let effort = self.effort.or_within(PATIENCE, strategy);
        self.limit_by(limit, strategy, position, &effort.timed(position, watch))
    }

    /// What `strategy` plays in `position`.
    pub fn advise(
        &self,
        strategy: Strategy,
        position: &Position<R>,
        watch: &dyn Watch,
    ) -> Result<Advice<R>> {
        let effort = self.effort.or_within(PATIENCE, strategy);
        self.advise_by(strategy, position, &effort.timed(position, watch))
    }

    pub(in crate::engine) fn limit_by(
        &self,
        limit: Option<Limit>,
        strategy: Strategy,
        position: &Position<R>,
        timed: &Timed,
    ) -> Result<Option<u32>> {
        match limit {
            None => Ok(position.max_guesses),
            Some(Limit::Most(most)) => Ok(Some(most)),
            Some(Limit::Least) => {
                let least = match strategy {
                    Strategy::Optimal => self.least_worst_case(position, timed),
                    Strategy::Equilibrium => {
                        let mut start = position.clone();
                        start.clues.clear();
                        self.least_worst_case(&start, timed)
                    }
                    _ => self.planner().least_worst_case(strategy, position, timed),
                };
                let failure = |error| phrases::failure(error, strategy, position, timed);
                least.map(Some).map_err(failure)
            }
        }
    }

    /// The first limit that a tree keeps to. The book spares the search wherever it knows.
    fn least_worst_case(
        &self,
        position: &Position<R>,
        timed: &Timed,
    ) -> std::result::Result<u32, StrategyError> {
        let (mut position, mut most) = (position.clone(), position.clues.len() as u32);
        loop {
            most += 1;
            position.max_guesses = Some(most);
            if book::look_up(Strategy::Optimal, &position).is_some()
                || !book::refutes(&position)
                    && self.planner().solver().fits(&position, &timed.watch())?
            {
                return Ok(most);
            }
        }
    }

    pub(in crate::engine) fn advise_by(
        &self,
        strategy: Strategy,
        position: &Position<R>,
        timed: &Timed,
    ) -> Result<Advice<R>> {
        let advice = self.whole(strategy, position, timed)?;
        Ok(match &advice.source {
            Source::Book(line) if line.in_order => advice,
            _ if advice.evidence.proved() => self.shortest(advice, timed),
            _ => advice,
        })
    }

    /// The tree of `strategy`, for a caller that will follow the tree and not ask again.
    pub(in crate::engine) fn whole(
        &self,
        strategy: Strategy,
        position: &Position<R>,
        timed: &Timed,
    ) -> Result<Advice<R>> {
        let advice = match book::look_up(strategy, position) {
            Some(line) => Ok(Advice::of_line(line, position)),
            None if strategy == Strategy::Equilibrium && self.seed.is_some() => {
                let plan = self
                    .drawn(position, timed)?
                    .plan(position, self.planner(), timed);
                plan.map(|(plan, course)| Advice {
                    course: Some(course),
                    ..Advice::of_plan(plan, strategy)
                })
            }
            None if book::refutes(position) && strategy.searches() => {
                Err(StrategyError::TooManyGuesses)
            }
            None => self.search(strategy, position, timed),
        };
        advice.map_err(|error| phrases::failure(error, strategy, position, timed))
    }

    /// Of the trees with the least total, one with the least worst case. Its branches have the least
    /// totals too, so advice that is chosen in the same way later can only keep to that worst case.
    fn shortest(&self, mut advice: Advice<R>, timed: &Timed) -> Advice<R> {
        while advice.worst > 2 {
            let mut tighter = advice.position.clone();
            tighter.max_guesses = Some(tighter.clues.len() as u32 + advice.worst - 1);
            let ties = (self.planner().solver()).reaches(&tighter, advice.total, &timed.watch())
                == Ok(true);
            match ties.then(|| self.search(Strategy::Optimal, &tighter, timed)) {
                Some(Ok(shorter)) if shorter.total == advice.total => {
                    (advice.guess, advice.worst) = (shorter.guess, shorter.worst);
                    advice.source = shorter.source;
                }
                _ => break,
            }
        }
        advice
    }

    fn search(
        &self,
        strategy: Strategy,
        position: &Position<R>,
        watch: &dyn Watch,
    ) -> std::result::Result<Advice<R>, StrategyError> {
        Ok(Advice::of_plan(
            self.planner().plan(strategy, position, watch)?,
            strategy,
        ))
    }

    pub(in crate::engine) fn planner(&self) -> &Planner<R> {
        self.planner
            .get_or_init(|| self.effort.planner(self.rules.clone()))
    }
}

impl<R: Ruleset> Advice<R> {
    fn of_plan(plan: Plan<R>, strategy: Strategy) -> Advice<R> {
        let stats = plan.tree.play_through().expect("a plan finds every secret");
        Advice {
            guess: plan.tree.root.guess,
            remaining: stats.secrets,
            total: stats.total,
            weight: stats.weight,
            worst: stats.worst,
            evidence: Evidence::of_tree(strategy, plan.tree.proved, plan.finished),
            finished: plan.finished,
            position: plan.tree.position.clone(),
            source: Source::Search(plan, stats),
            course: None,
        }
    }

    fn of_line(line: Line, position: &Position<R>) -> Advice<R> {
        Advice {
            guess: line.guess(&position.rules),
            remaining: line.outlook.remaining,
            total: line.outlook.total,
            weight: line.outlook.remaining.into(),
            worst: line.outlook.worst,
            evidence: line.evidence,
            finished: true,
            position: position.clone(),
            source: Source::Book(line),
            course: None,
        }
    }

    pub(in crate::engine) fn won(secret: R::Code, position: &Position<R>) -> Advice<R> {
        Advice {
            guess: secret,
            remaining: 1,
            total: 0,
            weight: 1,
            worst: 0,
            evidence: Evidence::Searched,
            finished: true,
            position: position.clone(),
            source: Source::Won,
            course: None,
        }
    }

    /// Whether it comes from a baked table, and not from a search in this run.
    pub fn is_baked(&self) -> bool {
        matches!(self.source, Source::Book(_))
    }

    /// The position that was asked about.
    pub fn position(&self) -> &Position<R> {
        &self.position
    }

    /// The whole strategy.
    pub fn tree(&self) -> Tree<R> {
        match &self.source {
            Source::Book(line) => line.tree(&self.position),
            Source::Search(plan, _) => plan.tree.clone(),
            Source::Won => Tree::new(self.position.clone(), Node::leaf(self.guess)),
        }
    }

    /// How the whole strategy does against every secret.
    pub fn stats(&self) -> Stats {
        match &self.source {
            Source::Search(_, stats) => stats.clone(),
            _ => self
                .tree()
                .play_through()
                .expect("advice finds every secret"),
        }
    }

    /// Both, with nothing made twice.
    pub(in crate::engine) fn into_tree(self) -> (Tree<R>, Stats) {
        if let Source::Search(plan, stats) = self.source {
            return (plan.tree, stats);
        }
        let tree = self.tree();
        let stats = tree.play_through().expect("advice finds every secret");
        (tree, stats)
    }

    /// The guesses for which a search made whole trees on the way, unless there was no search.
    pub(in crate::engine) fn rivals(&self) -> Option<&[(R::Code, u64)]> {
        match &self.source {
            Source::Search(plan, _) if !plan.openings.is_empty() => Some(&plan.openings),
            _ => None,
        }
    }
}
