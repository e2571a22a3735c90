//! A whole strategy, always by search.

use std::path::{Path, PathBuf};

use oddsmith_proof::{Finding, Position, Ruleset, Stats, Tree};
use oddsmith_report::{Cell, Format, Options, Report};
use oddsmith_search::{Monitor, OpeningBounds, Shard};
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Planner, Strategy, StrategyError};

use super::adviser::{Adviser, Limit};
use super::certificate::CertificateFile;
use super::follower::Follower;
use super::game::{Guessing, TreeWriter};
use super::work_folder::WorkFolder;
use super::{bounds_file, dead_end, phrases, summary};
use crate::engine::answer::Answer;
use crate::engine::effort::{Effort, Timed};
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;
use crate::engine::files::{check_distinct, check_place, write_whole};

/// The request of [`solve`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solve<G: Guessing> {
    /// The game so far.
    pub game: G,
    /// How to choose guesses.
    pub strategy: Strategy,
    /// A limit on guesses, in place of the position's own.
    pub max_guesses: Option<Limit>,
    /// Where to write the tree: a `.json` or `.txt` file, or for Mastermind a `.tree` or `.dot` too.
    pub output: Option<PathBuf>,
    /// Where to write the tree with a proof that it is optimal. This and the next three are for Mastermind.
    pub certificate: Option<PathBuf>,
    /// Where to write CSV with the bound on each opening and each of its branches.
    pub bounds: Option<PathBuf>,
    /// A folder that keeps finished work. The search goes on from what it holds.
    pub work: Option<PathBuf>,
    /// The share to search into that folder.
    pub shard: Option<Shard>,
    /// Whether the report shows the parts of the first guess, and the cost of each.
    pub explain: bool,
    /// What the search may use.
    pub effort: Effort,
}

impl<G: Guessing> Solve<G> {
    /// Asks for the optimal strategy, however long it takes.
    pub fn new(game: G) -> Solve<G> {
        Solve {
            game,
            strategy: Strategy::Optimal,
            max_guesses: None,
            output: None,
            certificate: None,
            bounds: None,
            work: None,
            shard: None,
            explain: false,
            effort: Effort::default(),
        }
    }
}

/// The answer of [`solve`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Solved<G: Guessing> {
    /// The best tree found, and how it does. Only a shard may have none.
    pub best: Option<(Tree<G::Rules>, Stats)>,
    /// No tree has a lower total. A rule of thumb gives no such bound.
    pub lower_bound: Option<u64>,
    /// Why no tree does better, or that one may.
    pub evidence: Evidence,
    /// Whether the run did all its work, and was not stopped.
    pub finished: bool,
    /// Why some finished work is not in the work folder.
    pub unsaved: Option<Error>,
    request: Solve<G>,
}

/// What a search has to show.
struct Found<R: Ruleset> {
    tree: Tree<R>,
    lower_bound: Option<u64>,
    openings: Vec<OpeningBounds<R::Code>>,
}

type Searched<R> = std::result::Result<Found<R>, StrategyError>;

/// A whole strategy, by search even where a table has it.
pub fn solve<G: Guessing>(request: &Solve<G>, watch: &dyn Watch) -> Result<Solved<G>> {
    let (strategy, spelling) = (request.strategy, request.game.spelling());
    let of_search = [&request.work, &request.certificate, &request.bounds];
    if of_search.iter().any(|path| path.is_some()) && strategy != Strategy::Optimal {
        return Err(Error::invalid(
            "--work, --certificate and --bounds need --strategy optimal",
        ));
    }
    let board = request.game.position().mastermind();
    if of_search.iter().any(|path| path.is_some()) && board.is_none() {
        return Err(Error::invalid(
            "--work, --certificate and --bounds are for Mastermind: use prove",
        ));
    }
    let has_tree = request.output.is_some() || request.certificate.is_some();
    if request.shard.is_some() && (request.work.is_none() || has_tree) {
        let reason = "--shard needs --work, and leaves --output and --certificate to the last run";
        return Err(Error::invalid(reason));
    }
    let outputs = [&request.output, &request.certificate, &request.bounds];
    check_distinct(outputs.into_iter().flatten())?;
    let file = request.output.as_deref().map(tree_file::<G>).transpose()?;
    dead_end::check_unfinished(&request.game)?;
    let mut position = request.game.position().clone();
    request.bounds.as_deref().map_or(Ok(()), check_place)?;
    let certificate = request.certificate.as_deref().zip(board.as_ref());
    let certificate = certificate
        .map(|(path, board)| CertificateFile::new(path, board))
        .transpose()?;

    let (adviser, timed) = (
        Adviser::new(position.rules.clone(), request.effort),
        request.effort.timed(&position, watch),
    );
    position.max_guesses = adviser.limit_by(request.max_guesses, strategy, &position, &timed)?;
    let planner = adviser.planner();
    let (found, finished, saved) = if strategy == Strategy::Optimal {
        let (found, saved) = request.search(planner, &position, &timed)?;
        let proved = found.as_ref().is_ok_and(|found| found.tree.proved);
        (found, proved || !timed.cancelled(), saved)
    } else {
        let plan = planner.plan(strategy, &position, &timed);
        let finished = plan.as_ref().is_ok_and(|plan| plan.finished);
        let found = plan.map(|plan| Found {
            tree: plan.tree,
            lower_bound: None,
            openings: Vec::new(),
        });
        (found, finished, Ok(()))
    };

    let mut solved = Solved {
        best: None,
        lower_bound: None,
        evidence: Evidence::BestFound,
        finished,
        unsaved: saved.err(),
        request: request.clone(),
    };
    let Found {
        tree,
        lower_bound,
        openings,
    } = match found {
        Ok(found) => found,
        // A shard need not come upon a tree that keeps the limit on guesses.
        Err(StrategyError::Cancelled(_)) if request.shard.is_some() => return Ok(solved),
        Err(error) => {
            let failure = || phrases::failure(error, strategy, &position, &timed);
            return Err(solved.unsaved.unwrap_or_else(failure));
        }
    };
    let stats = tree.play_through().map_err(Error::invalid)?;
    solved.evidence = Evidence::of_tree(strategy, tree.proved, finished);
    if let Some((path, writer)) = file {
        write_whole(path, |file| file.write_all(&writer(&request.game, &tree)))?;
    }
    if let Some(path) = &request.bounds {
        bounds_file::write(path, &openings, stats.secrets as usize, spelling)?;
    }
    if let Some(certificate) = certificate
        && let Some(tree) = board.and_then(|it| tree.under(it.rules))
    {
        watch.status("writing the certificate");
        if certificate.write(&tree, planner.solver(), &timed.watch())? {
            solved.evidence = Evidence::Certified;
        }
    }
    (solved.best, solved.lower_bound) = (Some((tree, stats)), lower_bound);
    Ok(solved)
}

/// Where a tree will go, and how. This comes before the search, so that a bad name costs no work.
fn tree_file<G: Guessing>(path: &Path) -> Result<(&Path, TreeWriter<G>)> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let refusal = |known| Error::in_file(path, format!("the name must end in {known}"));
    let writer = G::tree_writer(&extension.to_string_lossy()).map_err(refusal)?;
    check_place(path).map(|()| (path, writer))
}

impl<G: Guessing> Answer for Solved<G> {
    fn report(&self, &Options { format, .. }: &Options) -> Report {
        let (request, spelling) = (&self.request, self.request.game.spelling());
        let mut report = Report::new().data("proved", Cell::Flag(false));
        if let Some((tree, stats)) = &self.best {
            report = summary::solved(
                (tree, stats),
                self.lower_bound,
                (request.strategy, self.evidence),
                spelling,
            );
            if request.explain {
                report = report.explain(summary::derivation(tree, spelling));
            }
            if format == Format::Svg {
                report = summary::with_picture(report, tree, spelling);
            }
        }
        if request.certificate.is_some() {
            let certified = self.evidence == Evidence::Certified;
            report = report.data("certified", Cell::Flag(certified));
            if !certified {
                report = report.note("No certificate was written: the run was stopped too soon.");
            }
        }
        let report = report.data("finished", Cell::Flag(self.finished));
        let report = report.data("evidence", self.evidence.cell());
        request
            .sequel(self.finished)
            .into_iter()
            .fold(report, Report::note)
    }
}

impl<G: Guessing> Solve<G> {
    /// The optimal search, and whether its findings were saved.
    fn search(
        &self,
        planner: &Planner<G::Rules>,
        position: &Position<G::Rules>,
        timed: &Timed,
    ) -> Result<(Searched<G::Rules>, Result)> {
        let caller = &timed.watch();
        let search = |findings: &[Finding], monitor: &dyn Monitor| {
            let solution = (planner.solver()).resume(position, findings, self.shard, monitor)?;
            Ok(Found {
                tree: solution.tree,
                lower_bound: Some(solution.lower_bound),
                openings: solution.openings,
            })
        };
        let Some((path, board)) = self.work.as_ref().zip(position.mastermind()) else {
            return Ok((search(&[], caller), Ok(())));
        };
        let (folder, findings) = WorkFolder::open(path, &board)?;
        let folder = &folder;
        match folder.saving(timed, || search(&findings, &Follower { caller, folder })) {
            (Err(StrategyError::Search(error)), _) => Err(Error::in_file(path, error)),
            ended => Ok(ended),
        }
    }

    /// What is left to do after this run.
    fn sequel(&self, finished: bool) -> Option<&'static str> {
        match (finished, self.shard, &self.work) {
            (true, None, _) => None,
            (true, ..) => Some("This shard is done. After the last, run once without --shard."),
            (false, _, Some(_)) => {
                Some("The search was stopped. The same command goes on with it.")
            }
            (false, ..) => Some("The search was stopped, so this is only the best tree found."),
        }
    }
}
