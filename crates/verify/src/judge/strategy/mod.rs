//! Judges a strategy: replays every secret, and measures the total against the optimum.

mod optimum;
mod sentences;
mod stated;
mod unfold;
mod walk;

use oddsmith_proof::{Node, Numbered, Position, Tree};
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::Classes;

use crate::notation::Spelling;
use crate::start::scale;
use crate::{Kind, MOST_MISTAKES, Options, Performance, Result, Verdict, count};
pub(crate) use optimum::is_beaten;
pub(crate) use sentences::{after, amount, proven, summary};
pub(crate) use unfold::{Unfolded, unfold};
use walk::Walk;

pub(crate) fn judge(strategy: Unfolded, options: &Options, watch: &dyn Watch) -> Result<Verdict> {
    let (tree, spelling) = (&strategy.tree, &strategy.spelling);
    let mut verdict = match tree.play_through() {
        Ok(stats) => {
            let play = Performance::of(stats, scale(&tree.position));
            let faults = [strategy.faults.clone(), stated::faults(&strategy, &play)].concat();
            let mut verdict = measured(play, Some(tree), &tree.position, spelling, options, watch)?;
            verdict.blame(faults, 0);
            verdict
        }
        Err(error) => {
            let (secrets, found) = (tree.position.secrets().len() as u64, strategy.found);
            let is_short = (1..secrets).contains(&found);
            let lost = is_short.then(|| format!("Finds only {found} of {secrets} secrets."));
            let findings = lost.into_iter().chain(strategy.explain(&error));
            let mut verdict = Verdict::new(Kind::Strategy, false, secrets, findings.collect());
            verdict.wrong = if is_short { secrets - found } else { 1 };
            // Its listed games go wrong with it, and are counted already.
            (verdict.mistakes).extend(strategy.faults.into_iter().take(MOST_MISTAKES));
            verdict
        }
    };
    verdict.findings.extend(strategy.notes);
    verdict.unchecked.extend(strategy.unchecked);
    Ok(verdict)
}

/// The verdict on play that finds every secret. With its `tree`, the weak positions are shown.
pub(crate) fn measured(
    mut stats: Performance,
    tree: Option<&Tree<Numbered>>,
    position: &Position<Numbered>,
    spelling: &Spelling,
    options: &Options,
    watch: &dyn Watch,
) -> Result<Verdict> {
    // An opening is a choice of the strategy, and no rule of the game.
    let mut free = position.clone();
    let fixed_opening = free.opening.take().is_some();
    let root = tree.map(|tree| &tree.root);
    let comparison = optimum::compare(&free, root, stats.total, options, watch)?;
    let mut findings = summary(&stats);
    findings.insert(1, sentences::distance(&comparison, &stats, position));
    findings.extend(comparison.weak.iter().map(|weak| {
        let left = count(weak.position.secrets().len() as u64, "secret");
        let [played, better] = weak.guesses.map(|it| spelling.show(it));
        let loss = sentences::guesses(weak.loss, stats.scale);
        let after = after(&weak.position.clues, spelling);
        let plays = format!("it plays {played} and {better} is better");
        format!("Loses {loss} {after} ({left} left), where {plays}.")
    }));
    let some_weak = comparison.partial && !comparison.weak.is_empty();
    let more = "Some positions were too large or too many to search, so it may lose more elsewhere";
    findings.extend(some_weak.then(|| format!("{more}.")));
    let later = (comparison.weak.iter()).any(|weak| weak.position.clues != position.clues);
    if let Some((secret, total, count)) = root.and_then(|root| costliest(&free, root)) {
        stats.against_maker = Some((total, count));
        findings.push(sentences::against_maker(
            &stats,
            (total, count),
            &spelling.show(secret),
        ));
    }
    let is_claimed = tree.is_some_and(|tree| tree.proved);
    let refuted = is_claimed && [comparison.beaten, later][usize::from(fixed_opening)];
    findings.extend(refuted.then(|| "The file claims to be optimal, and is not.".into()));
    let (optimum, basis) = comparison.optimum.unzip();
    let passed = !refuted && (!options.optimal || optimum == Some(stats.total));
    let mut verdict = Verdict::new(Kind::Strategy, passed, stats.secrets.into(), findings);
    let is_open = is_claimed && !refuted && optimum.is_none();
    (verdict.unchecked).extend(is_open.then(|| "the claim to be optimal".into()));
    (verdict.performance, verdict.optimum, verdict.basis) = (Some(stats), optimum, basis);
    Ok(verdict)
}

/// The first code of the pattern of repeats that costs `root` most, their total and their number.
fn costliest(position: &Position<Numbered>, root: &Node<u32>) -> Option<(u32, u64, u64)> {
    let board = position.mastermind()?;
    let classes = Classes::of(&board)?;
    let (class, total) = classes.costliest(&root.under(&position.rules, &board.rules)?);
    Some((board.rules.index(class[0])?, total, class.len() as u64))
}
