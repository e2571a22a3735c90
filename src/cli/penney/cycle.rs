//! `oddsmith penney cycle`.

use oddsmith_report::{Beat, Cell, Column, Picture, Report, Table};
use oddsmith_solve::penney::Ring;

use super::settings::{Patterns, Rules};
use crate::cli::{Outcome, Output, Progress};

const METHOD: &str = "Exact, by Conway's leading numbers and a complete search. The strongest \
    ring is the one whose weakest link is strongest.";

pub fn run(args: &Patterns, out: &Output) -> Outcome {
    let (alphabet, field) = args.field()?;
    let report = Report::new().caption(args.rules.caption(METHOD));
    let Some(rings) = field.rings(&Progress::new("Comparing pairs"))? else {
        let none = format!("The patterns of length {} form no ring.", field.length());
        let columns = ["first", "second", "first_wins"].map(Column::data);
        return out.print(report.headline(none).list(Table::new(columns, [])));
    };
    let links = |ring: &Ring| -> Vec<Beat> {
        let name = |place: usize| {
            alphabet.spell(&field.pattern(ring.patterns[place % ring.patterns.len()]))
        };
        let link = |(place, chance)| Beat {
            winner: name(place),
            loser: name(place + 1),
            chance,
        };
        ring.wins.iter().cloned().enumerate().map(link).collect()
    };
    let (shortest, strongest) = (links(&rings.shortest), links(&rings.strongest));

    let (report, table) = if rings.shortest == rings.strongest {
        let headline = format!("Shortest and strongest: {}.", chant(&shortest));
        (
            report.headline(headline),
            table(&[(&shortest, [true, true])], &args.rules, out),
        )
    } else {
        let report = report
            .headline(format!("Shortest: {}.", chant(&shortest)))
            .note(format!("Strongest: {}.", chant(&strongest)));
        let both = [(&shortest[..], [true, false]), (&strongest, [false, true])];
        (report, table(&both, &args.rules, out))
    };
    out.print(report.list(table).picture(Picture::Ring(strongest)))
}

/// The links of some rings, each given with whether it is the shortest and the strongest.
fn table(rings: &[(&[Beat], [bool; 2])], rules: &Rules, out: &Output) -> Table {
    let (several, (rule_key, rule)) = (rings.len() > 1, rules.cell().unzip());
    let mut columns = Vec::from_iter(several.then(|| Column::shown("Ring")));
    columns.extend([
        Column::new("first", "First"),
        Column::new("second", "Second"),
        Column::new("first_wins", "First wins"),
    ]);
    columns.extend(out.adds_odds().then(|| Column::shown("Odds")));
    columns.extend(["shortest", "strongest"].map(Column::data));
    columns.extend(rule_key.map(Column::data));
    let mut rows = Vec::new();
    for &(links, [shortest, strongest]) in rings {
        for link in links {
            let name = if shortest { "shortest" } else { "strongest" };
            let mut row = Vec::from_iter(several.then(|| Cell::text(name)));
            row.extend([
                Cell::code(&link.winner),
                Cell::code(&link.loser),
                Cell::chance(&link.chance),
            ]);
            row.extend(out.adds_odds().then(|| Cell::odds(&link.chance)));
            row.extend([shortest, strongest].map(Cell::Flag));
            row.extend(rule.clone());
            rows.push(row);
        }
    }
    Table::new(columns, rows)
}

/// "A beats B beats C beats A".
fn chant(links: &[Beat]) -> String {
    let losers = links.iter().map(|link| link.loser.as_str());
    let names: Vec<&str> = [links[0].winner.as_str()]
        .into_iter()
        .chain(losers)
        .collect();
    names.join(" beats ")
}
