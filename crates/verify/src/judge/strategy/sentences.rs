//! The findings about a strategy, as sentences.

use num_rational::Ratio;
use oddsmith_proof::{Numbered, Position};
use oddsmith_rules::mastermind::Clue;

use super::optimum::Comparison;
use crate::notation::Spelling;
use crate::start::scale;
use crate::{Basis, Performance, count};

/// `after 1122=0,0 3345=1,2`.
pub(crate) fn after(game: &[Clue<u32>], spelling: &Spelling) -> String {
    const MOST_SHOWN: usize = 16;
    let shown = game.iter().take(MOST_SHOWN);
    let clues = Vec::from_iter(shown.map(|&clue| spelling.show_clue(clue)));
    match game.len() {
        0 => "at the start".into(),
        1..=MOST_SHOWN => format!("after {}", clues.join(" ")),
        guesses => format!("after {} … ({guesses} guesses)", clues.join(" ")),
    }
}

/// The figures of a strategy, in words.
pub(crate) fn summary(stats: &Performance) -> Vec<String> {
    let histogram: Vec<_> = stats.histogram.iter().map(u32::to_string).collect();
    let secrets = count(stats.secrets.into(), "secret");
    let mean = mean(stats.total, stats.weight);
    let (total, worst) = (amount(stats.total, stats.scale), stats.worst);
    vec![
        format!("Finds all {secrets}: total {total}, mean {mean}, worst case {worst}."),
        format!("Secrets found on guess 1, 2, …: {}.", histogram.join(", ")),
    ]
}

/// What a maker who knows the strategy can take from it, with codes like `secret`.
pub(super) fn against_maker(
    stats: &Performance,
    (total, secrets): (u64, u64),
    secret: &str,
) -> String {
    format!(
        "A maker who knows it can force {} or, if it is relabelled at random, a mean of {} with codes like {secret}.",
        count(stats.worst.into(), "guess"),
        mean(total, secrets)
    )
}

/// `625/144 (4.340)`, correctly rounded.
fn mean(total: u64, weight: u64) -> String {
    let (total, weight) = (u128::from(total), u128::from(weight.max(1)));
    let thousandths = (2000 * total + weight) / (2 * weight);
    let exact = Ratio::new(total, weight);
    format!("{exact} ({}.{:03})", thousandths / 1000, thousandths % 1000)
}

/// A total in the units of the weights as they were given.
pub(crate) fn amount(total: u64, scale: u64) -> Ratio<u64> {
    Ratio::new(total, scale)
}

/// `1 guess`, `3/2 guesses`.
pub(super) fn guesses(total: u64, scale: u64) -> String {
    format!(
        "{} guess{}",
        amount(total, scale),
        if total == scale { "" } else { "es" }
    )
}

/// How far play is from the optimum, in words.
pub(super) fn distance(
    found: &Comparison,
    stats: &Performance,
    position: &Position<Numbered>,
) -> String {
    let limits = limits(position);
    let Some((optimum, basis)) = found.optimum else {
        let known = match found.beaten {
            true => "lower, but was not found in the time for searching",
            false if found.timed_out => {
                "not known here, as --search-time ran out; --optimal searches on"
            }
            false => "not known here; --optimal searches for it",
        };
        return format!("The optimum{limits} is {known}.");
    };
    let by = match basis {
        Basis::Table => "by the figure in Oddsmith's own tables, not proved again here",
        _ => "by a complete search made now",
    };
    let mean = mean(optimum, stats.weight);
    let best = format!(
        "The optimum{limits} is {}, mean {mean}",
        amount(optimum, stats.scale)
    );
    match stats.total.checked_sub(optimum) {
        Some(0) => format!("The total is optimal{limits}, {by}."),
        Some(excess) => format!(
            "{best}, {by}: this takes {} more.",
            guesses(excess, stats.scale)
        ),
        None => format!("{best}, {by}, so this run was lucky."),
    }
}

/// ` within 5 guesses`, or nothing for a game without limits.
fn limits(position: &Position<Numbered>) -> String {
    let within = (position.max_guesses).map(|it| format!(" within {}", count(it.into(), "guess")));
    within.unwrap_or_default() + ["", " with consistent guesses"][usize::from(position.consistent)]
}

/// What a proof shows: the least `total`, or that there is no strategy.
pub(crate) fn proven(
    position: &Position<Numbered>,
    spelling: &Spelling,
    total: Option<u64>,
) -> String {
    let opening =
        (position.opening).map(|code| format!(" that opens with {}", spelling.show(code)));
    let (opening, limits) = (opening.unwrap_or_default(), limits(position));
    let feat = total.map(|total| format!("has a total below {}", amount(total, scale(position))));
    let feat = feat.as_deref().unwrap_or("finds every secret");
    let (rules, place) = (rules(position, spelling), after(&position.clues, spelling));
    format!("with {rules}, {place}, no strategy{opening}{limits} {feat}")
}

/// The board or the words, and the list of secrets.
pub(super) fn rules(position: &Position<Numbered>, spelling: &Spelling) -> String {
    let list = position.prior.as_ref().map(|prior| {
        let kind = if prior.is_even() && prior.scale() == 1 {
            "secret"
        } else {
            "weighted secret"
        };
        format!(", a list of {}", count(prior.secrets().len() as u64, kind))
    });
    format!("{spelling}{}", list.unwrap_or_default())
}
