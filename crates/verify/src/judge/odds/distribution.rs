//! Judges the distribution of the margin, or of the tricks, as exact figures.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{Signed, Zero};
use oddsmith_rules::deck::Scoring;
use oddsmith_solve::Watch;
use oddsmith_solve::deck::Game;

use super::{deck_and_standing, headline};
use crate::judge::exact::{agrees, agrees_as_odds};
use crate::notation::Figure;
use crate::read::distribution::Distribution;
use crate::{Error, Kind, Mistake, Options, Result, Verdict, shorten};

pub(crate) fn judge(file: &Distribution, options: &Options, watch: &dyn Watch) -> Result<Verdict> {
    let setup = options.setup.or(&file.setup);
    if setup.trials.is_some() {
        let problem = "a distribution is checked as exact, not as a sample";
        return Err(Error::rules(problem));
    }
    let ((deck, standing), [first, second]) = (deck_and_standing(&setup)?, file.pair);
    let scoring = setup.scoring.unwrap_or(Scoring::Tricks);
    let outlook = Game::new(deck, scoring).outlook(first, second, &standing, watch);
    let outlook = outlook.map_err(Error::rules)?;
    let (exact, quantity) = match file.of_tricks {
        true => (outlook.tricks, "number of tricks"),
        false => (outlook.margin, "margin"),
    };
    let (all, counts) = (exact.orderings(), BTreeMap::from_iter(exact.counts()));
    let (mut claims, mut faults) = (0, Vec::new());
    let mut mark = |right: bool, line, given: &dyn ToString, exact: &BigRational, what: &str| {
        let given = shorten(&given.to_string());
        let problem = format!("{what} given as {given}, but the exact value is {exact}");
        faults.extend((!right).then(|| Mistake::new(line, given, exact.to_string(), problem)));
        claims += 1;
    };
    for (value, (line, chances, orderings)) in &file.outcomes {
        let count = counts.get(value).copied().cloned().unwrap_or_default();
        let chance = BigRational::new(count.clone().into(), all.clone().into());
        for figure in chances {
            let exact = Figure::exact(chance.clone());
            let right = match figure.form.is_odds() {
                true => agrees_as_odds(figure, &exact),
                false => agrees(figure, &exact, if figure.percent { 100 } else { 1 }),
            };
            let what = format!("the chance of {value} is");
            mark(right, *line, figure, &chance, &what);
        }
        if let Some(figure) = orderings {
            let count = BigRational::from_integer(count.into());
            let exact = Figure::exact(count.clone());
            let right = match figure.bound.is_eq() {
                true => figure.times_equals(&exact, 1),
                false => agrees(figure, &exact, 1),
            };
            let what = format!("the orderings of {value} are");
            mark(right, *line, figure, &count, &what);
        }
    }
    if let Some(((line, negative, sizes), mean)) = file.mean.as_ref().zip(exact.mean()) {
        for figure in sizes {
            let signed = *negative == mean.is_negative() || figure.is_zero();
            let right = signed && agrees(figure, &Figure::exact(mean.abs()), 1);
            let given = format!("{}{figure}", if *negative { "-" } else { "" });
            mark(right, *line, &given, &mean, "the mean is");
        }
    }
    let rules = format!("{deck}, scored by {scoring}");
    let reading = format!("Read as the exact distribution of the {quantity} with {rules}.");
    let findings = vec![headline(claims, faults.len() as u64, 0), reading];
    let mut verdict = Verdict::new(Kind::Odds, true, claims, findings);
    verdict.blame(faults, 2);
    let is_absent = |value| options.complete && !file.outcomes.contains_key(value);
    let absent = (counts.iter()).find(|(value, it)| !it.is_zero() && is_absent(*value));
    verdict.demand(absent.map(|(value, _)| format!("it has no row for {value}")));
    Ok(verdict)
}
