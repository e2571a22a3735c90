//! Checks other people's strategies, odds tables, transcripts and programs against exact answers.
//!
//! ```
//! use oddsmith_solve::Unwatched;
//! use oddsmith_verify::{Options, check};
//!
//! let table = "first,second,second wins\nHHH,THH,7/8\nHHT,THH,0.76\n";
//! let verdict = check(table.as_bytes(), &Options::default(), &Unwatched)?;
//! assert!(!verdict.passed);
//! assert_eq!(verdict.findings[0], "1 of 2 claims is wrong.");
//! # Ok::<(), oddsmith_verify::Error>(())
//! ```

mod error;
mod game;
mod judge;
mod limit;
mod lists;
mod live;
mod notation;
mod options;
mod read;
mod source;
mod start;
mod table;
mod verdict;

use oddsmith_proof::{Ledger, Tree};
use oddsmith_solve::Watch;

pub use error::Error;
use error::{GuessedRoles, NOT_MASTERMIND, Result, cite, on_line, quote, shorten};
use judge::strategy::{Unfolded, unfold};
pub use limit::{Limit, MAX_BYTES};
pub use lists::Lists;
pub use live::{Function, Role, check_function, check_program};
pub use notation::FeedbackRule;
#[doc(inline)]
pub use oddsmith_solve::mastermind::scoring_vectors;
pub use options::{Book, Game, Options, Setup, Side};
use read::Claims;
pub use verdict::{Basis, Kind, Mistake, Performance, Pieces, Verdict};
use verdict::{MOST_LISTED, MOST_MISTAKES, MOST_UNCHECKED, count, place};

/// Works out what the contents of a file are, and judges them.
///
/// # Errors
/// If they cannot be understood, leave a doubt, hold no claim or pass a limit, or if `watch` cancels.
pub fn check(bytes: &[u8], options: &Options, watch: &dyn Watch) -> Result<Verdict> {
    options.validate()?;
    let of_claims = || {
        let options = &options.settled(read::own_game(bytes))?;
        let setup = &options.setup;
        let strategy = |it| judge::strategy::judge(it, options, watch);
        read::judged(bytes, options, |claims, grid| match claims {
            Claims::Tree(tree) => strategy(Unfolded::stored(&tree, setup, "tree")?),
            Claims::Draft(draft) => strategy(unfold(&draft, setup)?),
            Claims::Certificate(certificate) => judge::certificate::judge(&certificate, setup),
            Claims::Odds(odds) => judge::odds::judge(&odds, grid, options, watch),
            Claims::Distribution(it) => judge::odds::distribution::judge(&it, options, watch),
            Claims::Transcript(transcript) => judge::scoring::judge(&transcript, options),
        })
    };
    let judged = match Ledger::is_file(bytes) {
        true => judge::ledger::judge(bytes, options, watch).map(|it| (it, Vec::new())),
        false => of_claims(),
    };
    let (mut verdict, unchecked) = unless_cancelled(judged, watch)?;
    verdict.unchecked.extend(unchecked);
    if options.strict && verdict.passed && !verdict.unchecked.is_empty() {
        verdict.passed = false;
        return Err(Error::Unchecked(verdict.into()));
    }
    Ok(verdict)
}

/// A solver that is stopped fails with an error of its own, or leaves a diagnosis undone.
fn unless_cancelled<T>(outcome: Result<T>, watch: &dyn Watch) -> Result<T> {
    let finished = (!watch.cancelled()).then_some(outcome);
    finished.unwrap_or(Err(Error::Cancelled))
}

/// Reads a Mastermind strategy in any form that [`check`] does.
///
/// # Errors
/// If the contents are no strategy, or one that fails to find some secret.
pub fn read_tree(bytes: &[u8], setup: &Setup) -> Result<Tree> {
    if Ledger::is_file(bytes) {
        return Unfolded::stored(&judge::ledger::tree(bytes)?, setup, "ledger")?.checked();
    } else if read::own_game(bytes) == Some(Game::Words) {
        return Err(Error::rules(NOT_MASTERMIND));
    }
    let mut options = Options::default();
    options.setup.game = Some(Game::Mastermind);
    options.setup = options.setup.or(setup).settled(None)?;
    let read = read::judged(bytes, &options, |claims, _| match claims {
        Claims::Tree(tree) => Unfolded::stored(&tree, setup, "tree"),
        Claims::Certificate(certificate) => {
            Unfolded::stored(&certificate.tree, setup, "certificate")
        }
        Claims::Draft(draft) => unfold(&draft, setup),
        _ => Err(Error::expected(0, "a Mastermind strategy", "a transcript")),
    });
    read?.0.checked()
}
