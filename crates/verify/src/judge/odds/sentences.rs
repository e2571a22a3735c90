//! The findings about odds, as sentences.

use super::{Claim, Draws, Fault, POWER, Reading, Sheet, Tally};
use crate::notation::{Figure, Form};
use crate::read::odds::{Labels, Measure, Unit};
use crate::{Mistake, Side, count, place, shorten};

/// A positive number rounded up to two significant figures.
pub(super) fn roughly(number: f64) -> String {
    let magnitude = number.max(1e-12).log10().floor() as i32 - 1;
    let rounded = (number / 10f64.powi(magnitude)).ceil() * 10f64.powi(magnitude);
    format!("{rounded:.*}", (-magnitude).max(0) as usize)
}

pub(super) fn headline(claims: u64, wrong: u64, sampled: u64) -> String {
    let claims = count(claims, "claim");
    let verb = if wrong == 1 { "is" } else { "are" };
    let checked = format!("Checked {claims} against the exact values: none is");
    match (wrong, sampled) {
        (0, 0) => format!("{checked} wrong."),
        (0, _) => format!("{checked} further off than sampling explains."),
        _ => format!("{wrong} of {claims} {verb} wrong."),
    }
}

pub(super) fn blanks(lines: &[u32]) -> Option<String> {
    let (first, pairs) = (place(*lines.first()?), count(lines.len() as u64, "pair"));
    Some(format!("{first}a blank figure, for {pairs} in all").to_lowercase())
}

/// What a sample could show, and how often a correct one fails.
pub(super) fn sensitivity(tally: &Tally, false_alarms: f64) -> String {
    let (games, times, power) = (tally.most_games, 1.0 / false_alarms, POWER * 100.0);
    let sample = format!("Tested as a sample of up to {games} games a pair");
    let mut sentence =
        format!("{sample}: a correct simulation fails at most 1 time in {times:.0}.");
    if tally.visible > 0.0 {
        let error = roughly(tally.visible.min(1.0) * 100.0);
        let chance = format!("An error of {error} percentage points in any one chance");
        sentence += &format!(" {chance} would show {power}% of the time.");
    }
    sentence
}

pub(super) fn fault(sheet: &Sheet<'_>, reading: Reading<'_>, row: usize, fault: &Fault) -> Mistake {
    let pair = sheet.table.pairs[row];
    let players = reading.orientation.players(sheet.table, pair, sheet.labels);
    let [first, second] = players.map(|label| match sheet.labels.text(label) {
        Labels::BEST_REPLY => "its best reply".into(),
        "" => String::new(),
        text => shorten(text),
    });
    let (problem, given, exact) = match fault {
        Fault::Sum(counted, stated) => {
            let problem = format!("the counts add up to {counted} games, not {stated}");
            (problem, stated.to_string(), counted.to_string())
        }
        Fault::NotBest(best) => {
            let (chance, exact) = (best.value(), best.rational().to_string());
            let problem =
                format!("that is no best reply, since another wins with chance {chance:.6}");
            (problem, second.clone(), exact)
        }
        Fault::Figure(claim) => {
            let column = &sheet.table.columns[claim.column];
            let name = match reading.orientation.measure(column) {
                _ if reading.draws == Draws::Alone => "the draws are".into(),
                Measure::Wins(Side::First) => format!("the wins of {first} are"),
                Measure::Wins(Side::Second) => format!("the wins of {second} are"),
                Measure::Draws => "the draws are".into(),
                Measure::Unfinished => "the games still open are".into(),
                Measure::FlipsVariance => "the variance is".into(),
                _ => "the mean is".into(),
            };
            let figure = column.figures[row].as_ref().unwrap_or(&claim.exact);
            let given = shorten(&figure.to_string());
            let expected = expected(claim, figure, column.unit);
            let problem = format!("{name} given as {given}, but {expected}");
            (problem, given, claim.exact.rational().to_string())
        }
    };
    let against = if second.is_empty() { "" } else { " against " };
    let problem = format!("{first}{against}{second}: {problem}");
    Mistake::new(pair.line, given, exact, problem)
}

fn expected(claim: &Claim, figure: &Figure, unit: Option<Unit>) -> String {
    let (exact, value) = (claim.exact.rational(), claim.exact.value());
    let places = figure.places.clamp(2, 12) as usize + 2;
    let is_percent = figure.percent || (unit == Some(Unit::Percent) && figure.is_bare());
    let like_the_file = match (claim.sample, figure.form) {
        (Some(sample), _) if unit == Some(Unit::Count) && figure.is_bare() => {
            format!("{:.0} of {} games", value * sample.games, sample.games)
        }
        (_, Form::OddsAgainst) => format!("1:{:.4}", (1.0 - value) / value),
        (_, Form::Odds | Form::WholeOdds) => format!("{:.4}:1", value / (1.0 - value)),
        _ if is_percent => format!("{:.places$}%", value * 100.0),
        _ => format!("{value:.*}", places.max(6)),
    };
    let fraction = exact.to_string();
    let is_whole = exact.is_integer() && claim.sample.is_none();
    let mut text = match fraction.len() {
        _ if is_whole => format!("the exact value is {fraction}"),
        ..=100 => format!("the exact value is {fraction} ({like_the_file})"),
        _ => format!("the exact value is about {like_the_file}"),
    };
    if let Some(sample) = claim.sample.filter(|it| it.standard_errors.is_finite()) {
        text += &format!(", {:.1} standard errors away", sample.standard_errors);
    }
    text
}
