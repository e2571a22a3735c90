//! The report for clues that cannot all be true.

use oddsmith_proof::Position;
use oddsmith_report::{Cell, Column, Format, Report, Table};
use oddsmith_rules::mastermind::Symbols;
use oddsmith_solve::mastermind::{Contradiction, Suspect};

use super::words;
use crate::cli::{Failure, Outcome, Output};

/// If no secret fits the clues, prints which of them to doubt, and fails.
pub fn check(position: &Position, symbols: &Symbols, out: &Output) -> Outcome {
    let Some(found) = Contradiction::find(position) else {
        return Ok(());
    };
    if out.format() == Format::Svg {
        return Err(Failure::failed(sentence(&found)));
    }
    let numbers = |clues: Vec<usize>| Cell::list(clues.into_iter().map(|c| Cell::count(c + 1)));
    let mut report = Report::new()
        .headline(sentence(&found))
        .data("remaining", Cell::count(0u8))
        .data(
            "suspects",
            numbers(found.suspects.iter().map(|one| one.clue).collect()),
        )
        .data("conflict", numbers(found.conflict.clone()))
        .data("fewest_wrong", Cell::count(found.fewest_wrong));
    if !found.suspects.is_empty() {
        report = report.table(
            "corrections",
            corrections(&found.suspects, position, symbols),
        );
    }
    let method = "Every code was tried against every clue.";
    out.print(report.caption(format!("{} {method}", words::rules(position, symbols))))?;
    Err(Failure::Reported)
}

pub fn sentence(found: &Contradiction) -> String {
    let suspects = found.suspects.iter().map(|one| one.clue + 1);
    let conflict = words::series(found.conflict.iter().map(|clue| clue + 1), "and");
    let blame = match (found.suspects.len(), found.conflict.len()) {
        (0, 1) => format!(
            "at least {} are wrong, clue {conflict} among them",
            found.fewest_wrong
        ),
        (0, _) => format!(
            "at least {} are wrong, and clues {conflict} cannot be true together",
            found.fewest_wrong
        ),
        _ => format!(
            "if just one is wrong, it is clue {}",
            words::series(suspects, "or")
        ),
    };
    format!("No secret fits these clues: {blame}.")
}

fn corrections(suspects: &[Suspect], position: &Position, symbols: &Symbols) -> Table {
    let columns = [
        Column::new("clue", "Clue"),
        Column::new("guess", "Guess"),
        Column::new("given", "Given"),
        Column::new("would_fit", "Would fit"),
    ];
    let rows = suspects.iter().map(|suspect| {
        let clue = position.clues[suspect.clue];
        vec![
            Cell::count(suspect.clue + 1),
            Cell::code(symbols.show(clue.guess)),
            Cell::code(clue.feedback),
            Cell::list(suspect.would_fit.iter().map(Cell::code)),
        ]
    });
    Table::new(columns, rows)
}
