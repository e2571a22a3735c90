//! `oddsmith penney cycle`.

use oddsmith_report::{Beat, Cell, Column, Picture, Report, Table};
use oddsmith_solve::penney::Ring;

use super::settings::Patterns;
use super::settings::as_odds;
use crate::cli::{Outcome, Output, Progress};

const METHOD: &str = "Exact, by Conway's leading numbers and a complete search. The strongest \
    ring is the one whose weakest link is strongest.";

pub fn run(args: &Patterns, out: &Output) -> Outcome {
    let (alphabet, field) = args.field()?;
    let report = Report::new().caption(args.rules.caption(METHOD));
    let Some(rings) = field.rings(&Progress::new("Comparing pairs"))? else {
        let none = format!("The patterns of length {} form no ring.", field.length());
        let columns = ["ring", "first", "second", "first_wins"].map(Column::data);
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

    let mut report = if rings.shortest == rings.strongest {
        report.headline(format!("Shortest and strongest: {}.", chant(&shortest)))
    } else {
        let first = report.headline(format!("Shortest: {}.", chant(&shortest)));
        first.note(format!("Strongest: {}.", chant(&strongest)))
    };
    let (rule_key, rule) = args.rules.cell().unzip();
    let mut columns = vec![
        Column::new("ring", "Ring"),
        Column::new("first", "First"),
        Column::new("second", "Second"),
        Column::new("first_wins", "First wins"),
        Column::shown("Odds"),
    ];
    columns.extend(rule_key.map(Column::data));
    let row = |name: &str, link: &Beat| {
        let mut row = vec![
            Cell::text(name),
            Cell::code(&link.winner),
            Cell::code(&link.loser),
            Cell::chance(&link.chance),
            as_odds(&link.chance),
        ];
        row.extend(rule.clone());
        row
    };
    let mut rows: Vec<_> = shortest.iter().map(|it| row("shortest", it)).collect();
    rows.extend(strongest.iter().map(|it| row("strongest", it)));
    report = report.list(Table::new(columns, rows));
    out.print(report.picture(Picture::Ring(strongest)))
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
