//! Rings of patterns in which each beats the next.

use oddsmith_report::{Beat, Cell, Column, Options, Picture, Report, Table};
use oddsmith_solve::Watch;
use oddsmith_solve::penney::Ring;

use super::patterns::Patterns;
use super::rules::Rules;
use crate::engine::answer::Answer;
use crate::engine::effort::within;
use crate::engine::error::Result;
use crate::engine::layout::adds_odds;

const METHOD: &str = "Exact, by Conway's leading numbers and a complete search. The strongest \
    ring is the one whose weakest link is strongest.";

/// The answer of [`cycle`]. Both rings are empty if the patterns form none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycles {
    /// The links of a ring with the fewest patterns.
    pub shortest: Vec<Beat>,
    /// The links of a ring whose weakest link is strongest.
    pub strongest: Vec<Beat>,
    request: Patterns,
}

/// Rings of patterns in which each beats the next.
pub fn cycle(request: &Patterns, watch: &dyn Watch) -> Result<Cycles> {
    let (alphabet, set) = request.set()?;
    let rings = within(request.time_limit, watch, |watch| set.rings(watch))?;
    let links = |ring: &Ring| -> Vec<Beat> {
        let name =
            |place: usize| alphabet.spell(&set.pattern(ring.patterns[place % ring.patterns.len()]));
        let link = |(place, chance)| Beat {
            winner: name(place),
            loser: name(place + 1),
            chance,
        };
        ring.wins.iter().cloned().enumerate().map(link).collect()
    };
    let rings = rings.map(|rings| (links(&rings.shortest), links(&rings.strongest)));
    let (shortest, strongest) = rings.unwrap_or_default();
    Ok(Cycles {
        shortest,
        strongest,
        request: request.clone(),
    })
}

impl Answer for Cycles {
    fn report(&self, options: &Options) -> Report {
        let (shortest, strongest, rules) = (&self.shortest, &self.strongest, &self.request.rules);
        let report = Report::new().caption(rules.caption(METHOD));
        if shortest.is_empty() {
            let none = format!(
                "The patterns of length {} form no ring.",
                self.request.length
            );
            let columns = ["first", "second", "first_wins"].map(Column::data);
            return report.headline(none).list(Table::new(columns, []));
        }
        let report = if chant(shortest) == chant(strongest) {
            report
                .headline(format!("Shortest and strongest: {}.", chant(shortest)))
                .list(table(&[(shortest, [true, true])], rules, options))
        } else {
            let both = [(&shortest[..], [true, false]), (strongest, [false, true])];
            report
                .headline(format!("Shortest: {}.", chant(shortest)))
                .note(format!("Strongest: {}.", chant(strongest)))
                .list(table(&both, rules, options))
        };
        report.picture(Picture::Ring(strongest.clone()))
    }
}

/// The links of some rings, each given with whether it is the shortest and the strongest.
fn table(rings: &[(&[Beat], [bool; 2])], rules: &Rules, options: &Options) -> Table {
    let (several, (rule_key, rule)) = (rings.len() > 1, rules.cell().unzip());
    let mut columns = Vec::from_iter(several.then(|| Column::shown("Ring")));
    columns.extend([
        Column::new("first", "First"),
        Column::new("second", "Second"),
        Column::new("first_wins", "First wins"),
    ]);
    columns.extend(adds_odds(options).then(|| Column::shown("Odds")));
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
            row.extend(adds_odds(options).then(|| Cell::odds(&link.chance)));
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
