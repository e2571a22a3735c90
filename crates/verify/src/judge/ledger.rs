//! Judges a ledger: adds up what it records, and proves some of its pieces again.

use std::collections::BTreeSet;

use oddsmith_proof::{Ledger, LedgerError, LedgerFault, NEVER, Piece, Tree};
use oddsmith_rules::mastermind::Clue;
use oddsmith_search::Solver;
use oddsmith_solve::Watch;
use rand::SeedableRng;
use rand::seq::index;

use super::strategy::{after, amount, is_beaten, proven, summary};
use crate::error::{Error, NOT_MASTERMIND, Result};
use crate::start::{agreed, limited, scale};
use crate::verdict::{Pieces, count};
use crate::{Basis, Kind, Options, Performance, Verdict};

pub(crate) fn judge(bytes: &[u8], options: &Options, watch: &dyn Watch) -> Result<Verdict> {
    let ledger = match Ledger::from_bytes(bytes) {
        Err(error @ LedgerError::Altered(_)) => {
            let finding = format!("The ledger does not hold: {error}.");
            return Ok(Verdict::new(Kind::Ledger, false, 0, vec![finding]));
        }
        opened => opened.map_err(Error::rules)?,
    };
    let position = ledger.position();
    let spelling = agreed(position, &options.setup, "ledger")?;
    if limited(position.clone(), &options.setup) != *position {
        let problem = "the ledger is for other limits on the guesses than the flags name";
        return Err(Error::rules(problem));
    }
    let audit = ledger.audit();
    let place = |path: &[Clue<u32>]| after(&[&position.clues, path].concat(), &spelling);
    let (rechecked, refused) = recheck(&ledger, options, watch)?;

    let mut findings = Vec::from_iter(refused.map(|piece| {
        let guesses = piece.guesses.iter().flatten();
        let guesses: String = guesses.map(|&g| format!(" {}", spelling.show(g))).collect();
        format!(
            "A piece is false: {} the checker does not accept its bound for {}{guesses}.",
            place(&piece.path),
            piece.guesses.as_ref().map_or("every guess", |_| "all of"),
        )
    }));
    findings.extend(audit.fault.as_ref().map(|fault| match fault {
        LedgerFault::Tree(error) => {
            format!("The tree fails {}: it {}.", place(&error.game), error.slip)
        }
        LedgerFault::Missing(path, guess) => format!(
            "The proof is not whole: {} no piece covers {}.",
            place(path),
            guess.map_or("any guess".into(), |guess| spelling.show(guess))
        ),
        LedgerFault::FalseSymmetry(path) => format!("A symmetry {} is false.", place(path)),
        LedgerFault::Gap(bound) => {
            let bound = amount(*bound, scale(position));
            format!("The pieces only rule out totals below {bound}, and no tree here has that one.")
        }
        LedgerFault::Inflated(_) => "A piece is false: the tree beats their sum.".into(),
        _ => "No secret fits the clues.".into(),
    }));
    let total = audit.best.as_ref().map(|(_, stats)| stats.total);
    let is_trusted = findings.is_empty() && rechecked < audit.checked;
    if is_trusted && is_beaten(position, total.unwrap_or(NEVER), options, watch)? {
        findings.push("A piece is false: some strategy does better than their sum allows.".into());
    }
    let passed = findings.is_empty();
    let (pieces, claim) = (
        count(audit.checked as u64, "piece"),
        proven(position, &spelling, total),
    );
    findings.extend(passed.then(|| format!("By {pieces}: {claim}.")));
    findings.extend(passed.then(|| trust(audit.checked, rechecked, options.seed)));
    let again = count(rechecked as u64, "piece");
    findings.extend((!passed && rechecked > 0).then(|| format!("Accepted again: {again}.")));
    let outdated = count(audit.outdated as u64, "piece");
    let outdated = format!("Passed over: {outdated} of another version of the checker.");
    findings.extend((audit.outdated > 0).then_some(outdated));
    let torn = ledger.torn_lines().iter().take(8);
    findings.extend(torn.map(|line| format!("Line {line} is torn, and is passed over.")));
    let performance = (audit.best).map(|(_, stats)| Performance::of(stats, scale(position)));
    findings.extend(performance.iter().flat_map(summary));
    let (checked, free) = (audit.checked as u64, position.opening.is_none());
    let trusted = (audit.checked > rechecked).then(|| count(checked - rechecked as u64, "piece"));
    Ok(Verdict {
        unchecked: Vec::from_iter(trusted.map(|it| format!("the bounds of {it}"))),
        optimum: total.filter(|_| passed && free),
        basis: total.filter(|_| passed && free).and(Some(Basis::Ledger)),
        performance,
        pieces: Some(Pieces {
            all: checked + audit.missing as u64,
            checked,
            rechecked: rechecked as u64,
        }),
        ..Verdict::new(Kind::Ledger, passed, checked.max(1), findings)
    })
}

/// The ledger's best tree.
pub(crate) fn tree(bytes: &[u8]) -> Result<Tree> {
    let ledger = Ledger::from_bytes(bytes).map_err(Error::rules)?;
    let board = ledger
        .position()
        .rules
        .board()
        .ok_or_else(|| Error::rules(NOT_MASTERMIND))?;
    let audit = ledger.audit();
    let no_tree = || Error::rules("the ledger holds no strategy that finds every secret");
    let mut tree = audit
        .best
        .and_then(|it| it.0.under(board))
        .ok_or_else(no_tree)?;
    tree.proved = audit.fault.is_none();
    Ok(tree)
}

/// What was taken on trust.
fn trust(checked: usize, rechecked: usize, seed: u64) -> String {
    let record = "A ledger is a record of checks, not a proof";
    match rechecked {
        _ if rechecked == checked => "Every piece was proved and checked again.".into(),
        0 => format!("{record}: each piece is its writer's word. --recheck makes them again."),
        some => format!(
            "{record}. With --seed {seed}, {some} of its pieces passed again; the rest are its \
             writer's word."
        ),
    }
}

/// How many pieces the checker accepted again, and one that it refused.
fn recheck<'a>(
    ledger: &'a Ledger,
    options: &Options,
    watch: &dyn Watch,
) -> Result<(usize, Option<&'a Piece>)> {
    let (all, position) = (Vec::from_iter(ledger.pieces()), ledger.position());
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(options.seed);
    let mut picks = index::sample(random, all.len(), options.recheck.min(all.len())).into_vec();
    if picks.is_empty() {
        return Ok((0, None));
    }
    // Neighbours share most of their lemmas.
    picks.sort_unstable();
    let picks = Vec::from_iter(picks.into_iter().map(|pick| all[pick]));
    let mut effort = oddsmith_search::Options::default();
    effort.threads = oddsmith_proof::parallel::threads();
    let outcome = Solver::new(position.rules.clone(), &effort).recheck(position, &picks, &watch);
    let (accepted, refused) = outcome.map_err(Error::rules)?;
    // Only the checker's own receipts count, not the search's word.
    let accepted = BTreeSet::from_iter(accepted.into_iter().filter_map(|it| it.piece_of(position)));
    Ok((
        picks.iter().filter(|&it| accepted.contains(it)).count(),
        refused,
    ))
}
