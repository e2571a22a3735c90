//! What the clues tell, and why a guess is worth playing, for people and for programs.

use oddsmith_proof::Ruleset;
use oddsmith_report::{Cell, Report};
use oddsmith_rules::mastermind::{Code, Symbols};
use oddsmith_solve::mastermind::{Deductions, secrets};

use super::adviser::Advice;
use super::game::Spelling;

/// More secrets than this are counted but not listed.
const LISTED: usize = 20;

/// On more secrets than this, trying each as a guess would delay the answer.
const RIVALS_TRIED: usize = 64;

impl<R: Ruleset> Advice<R> {
    /// What the clues tell, for a player.
    #[doc(hidden)]
    pub fn deductions(&self, spelling: &dyn Spelling<R>) -> Report {
        let report = Report::new().shown("Secrets left", Cell::count(self.remaining));
        deductions(
            report,
            &self.position().rules,
            &secrets(self.position()),
            spelling,
        )
    }

    /// Why the guess is played, if it cannot be the secret. People take that for a bug.
    #[doc(hidden)]
    pub fn why_outsider(&self, spelling: &dyn Spelling<R>) -> Option<String> {
        let position = self.position();
        if position.fits(self.guess) {
            return None;
        }
        let secrets = &secrets(position);
        let (guess, count) = (spelling.spell(self.guess), secrets.len());
        let parts = position.rules.parts(self.guess, secrets);
        let largest = parts.iter().map(|(_, part)| part.len()).max()?;
        let mut text = format!("{guess} cannot be the secret. ");
        text += &match (parts.len(), largest) {
            (1, _) => return Some(text + "It is a step on the way there."),
            (_, 1) => format!("It is played because its feedback tells all {count} secrets apart"),
            (parts, _) => format!(
                "It is played because its feedback sorts the {count} secrets into {parts} parts of at \
                 most {largest}"
            ),
        };
        if count <= RIVALS_TRIED {
            let most = secrets
                .iter()
                .map(|&rival| 1 + position.rules.parts(rival, secrets).len())
                .max()?;
            if most < parts.len() {
                text += &format!(", and no possible secret makes more than {most} parts");
            }
        }
        text.push('.');
        // What is proved of a given guess says nothing of the others.
        if self.evidence.proved() && position.is_even() && position.opening.is_none() {
            text += &format!(
                " A possible secret would win now 1 time in {count}, but would not lower the mean."
            );
        }
        Some(text)
    }
}

/// Adds the `secrets` if they are few, and in Mastermind what they all have in common.
pub fn deductions<R: Ruleset>(
    mut report: Report,
    rules: &R,
    secrets: &[R::Code],
    spelling: &dyn Spelling<R>,
) -> Report {
    if secrets.len() <= LISTED {
        let codes = secrets.iter().map(|&code| Cell::code(spelling.spell(code)));
        report = match secrets {
            [_] => report.data("candidates", Cell::list(codes)),
            _ => report.field("candidates", "They are", Cell::list(codes)),
        };
    }
    let Some(symbols) = spelling.symbols() else {
        return report;
    };
    let codes = secrets
        .iter()
        .filter_map(|&it| rules.code_in(&symbols.rules(), it));
    in_common(report, &Vec::from_iter(codes), &symbols)
}

fn in_common(mut report: Report, secrets: &[Code], symbols: &Symbols) -> Report {
    let known = Deductions::of(symbols.rules(), secrets);
    let color = |&color: &u8| Cell::code(symbols.symbol(color));
    // Of a single secret, people need nothing spelled out.
    let telling = secrets.len() > 1;
    for (key, label, colors) in [
        ("ruled_out", "Colours ruled out", &known.ruled_out),
        ("certain", "Colours certain", &known.certain),
    ] {
        let cell = Cell::list(colors.iter().map(color));
        report = match telling && !colors.is_empty() {
            true => report.field(key, label, cell),
            false => report.data(key, cell),
        };
    }
    let fixed = known.fixed.iter();
    let cells = fixed
        .clone()
        .map(|peg| peg.as_ref().map_or(Cell::Empty, color));
    report = report.data("fixed", Cell::list(cells));
    let place = |(peg, color): (u8, &Option<u8>)| {
        Some(format!("peg {peg} is {}", symbols.symbol((*color)?)))
    };
    let places: Vec<String> = (1..).zip(fixed).filter_map(place).collect();
    if telling && !places.is_empty() {
        report = report.shown("Pegs fixed", Cell::text(places.join(", ")));
    }
    report
}
