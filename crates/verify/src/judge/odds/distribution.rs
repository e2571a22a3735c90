//! Judges the distribution of the margin, or of the tricks, as exact figures.

use num_rational::BigRational;
use oddsmith_rules::deck::Scoring;
use oddsmith_solve::Watch;
use oddsmith_solve::deck::Game;

use super::exact::agrees;
use super::model::deck_and_standing;
use crate::error::{Error, Result};
use crate::read::distribution::Distribution;
use crate::read::figure::{Figure, Form};
use crate::verdict::{count, place};
use crate::{Kind, Verdict};

/// The wrong figures that are listed.
const MOST_LISTED: usize = 5;

fn is_chance(figure: &Figure, chance: &Figure) -> bool {
    match figure.form {
        Form::Odds | Form::OddsAgainst => chance
            .odds(figure.form == Form::OddsAgainst)
            .is_some_and(|odds| agrees(figure, &odds, 1)),
        _ => agrees(figure, chance, if figure.percent { 100 } else { 1 }),
    }
}

pub(crate) fn judge(claimed: &Distribution, watch: &dyn Watch) -> Result<Verdict> {
    if claimed.setup.trials.is_some() {
        return Err(Error::at(
            0,
            "a distribution is checked as exact, not as a sample",
        ));
    }
    let ((deck, standing), [first, second]) = (deck_and_standing(&claimed.setup)?, claimed.pair);
    let scoring = claimed.setup.scoring.unwrap_or(Scoring::Tricks);
    let outlook = Game::new(deck, scoring)
        .outlook(first, second, &standing, watch)
        .map_err(Error::rules)?;
    let (exact, quantity) = match claimed.of_tricks {
        true => (outlook.tricks, "number of tricks"),
        false => (outlook.margin, "margin"),
    };
    let (all, counts) = (
        exact.orderings(),
        std::collections::BTreeMap::from_iter(exact.counts()),
    );
    let (mut claims, mut wrong) = (0, Vec::new());
    for row in &claimed.rows {
        let orderings = counts.get(&row.value).copied().cloned().unwrap_or_default();
        let chance = BigRational::new(orderings.clone().into(), all.clone().into());
        let (exact_chance, exact_count) = (
            Figure::exact(chance.clone()),
            BigRational::from_integer(orderings.clone().into()),
        );
        let chances = row
            .chances
            .iter()
            .map(|figure| (figure, is_chance(figure, &exact_chance)));
        for (figure, right) in chances.chain(
            row.orderings
                .iter()
                .map(|figure| (figure, figure.rational() == exact_count)),
        ) {
            claims += 1;
            if !right {
                let (place, value) = (place(row.line), row.value);
                wrong.push(format!("{place}{figure} is given for {value}, whose chance is {chance}, in {orderings} orderings."));
            }
        }
    }
    let passed = wrong.is_empty();
    let mut findings = vec![
        format!(
            "Checked {}, and found {} wrong.",
            count(claims, "claim"),
            wrong.len()
        ),
        format!(
            "Read as the exact distribution of the {quantity} with {deck}, scored by {scoring}. A mean is not checked."
        ),
    ];
    findings.extend(wrong.into_iter().take(MOST_LISTED));
    Ok(Verdict::new(Kind::Odds, passed, claims, findings))
}
