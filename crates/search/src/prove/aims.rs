//! The bound that each branch of an opening is to be proved to.
//!
//! An aim is a guess at what can be proved. A branch that falls short of it is proved to its cost,
//! and a later round asks more of the others.

use oddsmith_proof::{Cover, Node as TreeNode, Ruleset};

use super::book::Book;
use super::outline::Site;
use crate::bound::{Bound, NEVER, SizeBound};
use crate::context::Context;
use crate::kernel::{Id, Node};
use crate::monitor::Stopped;
use crate::play::{self, Part, Play};
use crate::problem::Problem;
use crate::worker::Worker;

/// The guesses that a beam search tries on each set, when it plans a proof.
pub const BEAM_WIDTH: u32 = 16;

/// Bounds on the parts of a guess that has been played, which reach `cutoff` and no more. Parts of
/// one or two secrets need none, and beside a part that no tree fits no other does.
pub fn of_parts(
    context: &Context,
    node: &Node,
    guess: Id,
    play: &Play,
    cutoff: u64,
) -> Vec<(u32, u64)> {
    let mut parts = context.game.parts(guess, node.subject.set);
    parts.retain(|(_, set)| set.len() > 2);
    parts.sort_by_key(|(_, set)| std::cmp::Reverse(set.len()));
    let found = |set: &[Id]| play.part_with(set).map_or(0, |part| part.bound.value);
    if let Some(&(feedback, _)) = parts.iter().rfind(|(_, set)| found(set) >= NEVER) {
        return vec![(feedback, NEVER)];
    }
    // Each point less makes a smaller proof, most of all on a large set.
    let claim = |set: &[Id]| (set.len() as u128).pow(2);
    let mut claims: u128 = parts.iter().map(|(_, set)| claim(set)).sum();
    let mut surplus = play.total.saturating_sub(cutoff);
    let aim = |(feedback, set): (u32, Vec<Id>)| {
        let by_size = context.by_size(&node.prepared.size, &set);
        let share = (u128::from(surplus) * claim(&set)).div_ceil(claims) as u64;
        let spared = share.min(found(&set).saturating_sub(by_size));
        (surplus, claims) = (surplus - spared, claims - claim(&set));
        (feedback, found(&set).max(by_size) - spared)
    };
    parts.into_iter().map(aim).collect()
}

/// The first aims for the `sites` of an opening; 0 where none is needed. `worker` may be a beam search.
/// With `keep_rivals`, an opening that comes close to the best has its tree recorded too.
pub fn first(
    worker: &mut Worker,
    problem: &Problem,
    (guess, sites): (Id, &[Site]),
    book: &Book,
    keep_rivals: bool,
) -> Result<Vec<u64>, Stopped> {
    let recorded = || {
        let total = |site: &Site| book.ledger().branch_total(site.branch?);
        sites.iter().map(total).collect::<Option<Vec<_>>>()
    };
    if let Some(totals) = recorded() {
        return Ok(totals);
    }
    // A beam search overrates a branch by a little, so the aims must add up to a little more.
    let best = book.best();
    let above = |share: u64| best + worker.context.beam_width.map_or(0, |_| best / share);
    // It also looks well past them, to learn how much each branch can be spared.
    let (cutoff, horizon) = (above(2000), above(100));
    let (node, mut play) = (problem.node(worker)?, Play::default());
    let cost = worker.play(&node, guess, horizon.min(NEVER), &mut play)?;
    if cost < if keep_rivals { cutoff } else { best }
        && let Some(tree) = worker.complete(problem.subject(), &TreeNode::leaf(guess))?
    {
        book.record_tree(None, tree.root);
    }
    let aims = of_parts(worker.context, &node, guess, &play, cutoff);
    let aim = |site: &Site| {
        let feedback = site.branch.map(|branch| branch.feedback);
        let aim = aims.iter().find(|aim| Some(aim.0) == feedback);
        aim.map_or(0, |aim| aim.1)
    };
    Ok(recorded().unwrap_or_else(|| sites.iter().map(aim).collect()))
}

/// Aims that a full search has found to hold, for an opening whose pieces fall short. The smallest
/// branches make up the difference. If all of them cannot, the opening has the best tree.
pub fn raised(
    worker: &mut Worker,
    problem: &Problem,
    (guess, sites): (Id, &[Site]),
    book: &Book,
    cover: &Cover,
) -> Result<Vec<u64>, Stopped> {
    let context = worker.context;
    let by_size = |set: &[Id]| context.by_size(&SizeBound::LOOSE, set);
    let shown = |site: &Site| (cover.bound(site.branch.as_slice())).unwrap_or(by_size(&site.set));
    let mut aims: Vec<_> = sites.iter().map(shown).collect();
    let parts = context.game.parts(guess, &problem.set);
    let small = parts.iter().filter(|(_, set)| set.len() <= 2);
    let small = context.weight_of(&problem.set) + small.map(|it| by_size(&it.1)).sum::<u64>();
    let total = |aims: &[u64]| aims.iter().copied().fold(small, u64::saturating_add);
    let best = book.best();
    for (place, site) in sites.iter().enumerate() {
        if total(&aims) < best {
            let known = Bound::at_least(aims[place]);
            let cutoff = play::target(known, total(&aims)..best, 1, 1);
            let cost = worker.search(site.subject(), &Part::default(), cutoff, None)?;
            aims[place] = cost.value.min(cutoff);
        }
    }
    if total(&aims) < best
        && let Some(tree) = worker.complete(problem.subject(), &TreeNode::leaf(guess))?
    {
        book.record_tree(None, tree.root);
    }
    Ok(aims)
}
