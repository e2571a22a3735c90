//! Proves an optimum piece by piece, into a ledger.

use std::path::PathBuf;

use oddsmith_proof::{Audit, NEVER, Ruleset};
use oddsmith_report::{Cell, Options, Report};
use oddsmith_search::{Monitor, Proving, SearchError, Shard};
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Strategy, StrategyError};

use super::adviser::{Adviser, Limit};
use super::game::Guessing;
use super::ledger_file::LedgerFile;
use super::{book, dead_end, phrases, summary};
use crate::engine::answer::Answer;
use crate::engine::effort::Effort;
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;

/// The request of [`prove`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Prove<G: Guessing> {
    /// The game so far.
    pub game: G,
    /// The file that gets a line for each piece. The proof goes on from what it holds.
    pub ledger: PathBuf,
    /// A limit on guesses, in place of the position's own.
    pub max_guesses: Option<Limit>,
    /// The share of the pieces to prove.
    pub shard: Option<Shard>,
    /// What the search may use.
    pub effort: Effort,
}

impl<G: Guessing> Prove<G> {
    /// Asks for the whole proof, however long it takes.
    pub fn new(game: G, ledger: impl Into<PathBuf>) -> Prove<G> {
        Prove {
            game,
            ledger: ledger.into(),
            max_guesses: None,
            shard: None,
            effort: Effort::default(),
        }
    }
}

/// The answer of [`prove`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Proof<G: Guessing> {
    /// What the ledger amounts to now.
    pub audit: Audit,
    /// For the ledger's best tree.
    pub evidence: Evidence,
    /// How the run ended.
    pub proving: Proving,
    /// Set if the ledger shows that no tree keeps to the limit on guesses.
    pub impossible: Option<Error>,
    game: G,
    /// Unless it holds lists.
    header: Option<String>,
    checksum: u32,
    /// The pieces that the ledger held before this run.
    inherited: usize,
}

/// Shows the pieces done, and hands their lines to the file.
struct Scribe<'a> {
    caller: &'a dyn Monitor,
    file: &'a LedgerFile<'a>,
}

impl Monitor for Scribe<'_> {
    fn stop(&self) -> bool {
        self.caller.stop() || self.file.has_failed()
    }

    fn hurried(&self) -> bool {
        self.caller.hurried()
    }

    fn recorded(&self, line: &str) {
        self.file.write(line.as_bytes());
    }

    fn checked(&self, done: usize, pieces: usize) {
        self.caller.checked(done, pieces);
    }
}

/// Proves the optimum with a checker that does not trust the search.
pub fn prove<G: Guessing>(request: &Prove<G>, watch: &dyn Watch) -> Result<Proof<G>> {
    dead_end::check_unfinished(&request.game)?;
    let (mut game, timed) = (
        request.game.clone(),
        request.effort.timed(request.game.position(), watch),
    );
    let adviser = Adviser::new(game.position().rules.clone(), request.effort);
    let limit = adviser.limit_by(
        request.max_guesses,
        Strategy::Optimal,
        game.position(),
        &timed,
    );
    game.position_mut().max_guesses = limit?;
    let position = game.position();
    let failure = |error| phrases::failure(error, Strategy::Optimal, position, &timed);
    if (position.opening).is_some_and(|guess| !position.allows(guess, position.secrets()[0])) {
        return Err(failure(StrategyError::IllegalOpening));
    }
    let (file, mut ledger) = LedgerFile::open(&request.ledger, &position.numbered(), watch)?;
    let line = book::look_up(Strategy::Optimal, position);
    let known = line.as_ref().map(|line| line.tree(position));
    let inherited = ledger.pieces().count();
    let scribe = Scribe {
        caller: &timed.watch(),
        file: &file,
    };
    let solver = adviser.planner().solver();
    let proving = solver.prove(&mut ledger, known.as_ref(), request.shard, &scribe);
    file.finish()?;
    let proving = proving.map_err(|error| match error {
        SearchError::FalseLedger => Error::in_file(&request.ledger, error),
        error => failure(error.into()),
    })?;
    let audit = ledger.audit();
    let (whole, has_tree) = (audit.fault.is_none(), audit.best.is_some());
    let total = audit.best.as_ref().map_or(NEVER, |(_, stats)| stats.total);
    if whole && line.is_some_and(|line| line.outlook.total < total) {
        return Err(Error::in_file(&request.ledger, SearchError::FalseLedger));
    }
    Ok(Proof {
        evidence: if whole && has_tree {
            Evidence::Certified
        } else {
            Evidence::BestFound
        },
        impossible: (whole && !has_tree).then(|| failure(StrategyError::TooManyGuesses)),
        audit,
        proving,
        header: position
            .is_plain()
            .then(|| ledger.header().trim_end().into()),
        checksum: file.checksum()?,
        inherited,
        game,
    })
}

impl<G: Guessing> Answer for Proof<G> {
    fn report(&self, _: &Options) -> Report {
        let (audit, proving) = (&self.audit, self.proving);
        let (position, spelling) = (self.game.position(), self.game.spelling());
        let whole = audit.fault.is_none();
        let [opening, mean, total] = match &audit.best {
            Some((tree, stats)) => [
                (position.rules.code_at(tree.root.guess))
                    .map_or(Cell::Null, |it| Cell::code(spelling.spell(it))),
                summary::mean(stats.total, stats.weight),
                summary::total(stats.total, position),
            ],
            None => [Cell::Null, Cell::Null, Cell::Null],
        };
        let standing = match (whole, &audit.best) {
            (true, Some(_)) => "The ledger's pieces show that no strategy has a lower mean.",
            (true, None) => "The ledger's pieces show that no strategy keeps to the limit.",
            (false, Some(_)) => "This is the best strategy in the ledger; its proof is not whole.",
            (false, None) => "The ledger holds no strategy, and its proof is not whole.",
        };
        let inherited = format!(
            "The ledger held {} of its pieces before this run, and they are its writer's word. \
             `verify --recheck` makes them again.",
            self.inherited
        );
        let sequel = match (whole, proving.finished) {
            (true, _) => (self.inherited > 0).then_some(&*inherited),
            (_, true) => {
                Some("This shard is done. Join the ledgers of all, and run once without --shard.")
            }
            (_, false) => Some("The run was stopped. The same command goes on with it."),
        };
        let (rules, counting) = (
            phrases::rules(position, spelling),
            phrases::counting(position),
        );
        let report = Report::new()
            .field("opening", "Opening", opening)
            .field("mean", "Mean guesses", mean)
            .field("total", "Total guesses", total)
            .field("pieces", "Pieces", Cell::count(proving.pieces as u64))
            .field("checked", "Checked", Cell::count(audit.checked as u64));
        // That no tree fits is certified too, though no strategy is proved optimal.
        let report = match self.impossible {
            Some(_) => (report.data("proved", Cell::Flag(false)))
                .data("evidence", Evidence::Certified.cell()),
            None => (self.evidence.add_to(report)).data("evidence", self.evidence.cell()),
        }
        .data("finished", Cell::Flag(proving.finished))
        .data(
            "header",
            self.header.as_ref().map_or(Cell::Null, Cell::text),
        )
        .data("crc32", Cell::code(format!("{:08x}", self.checksum)))
        .caption(format!("{rules} {standing} {counting}"));
        sequel.into_iter().fold(report, Report::note)
    }
}
