//! Times Penney's game beside Storm and the deck game beside plain Python, and checks that each
//! peer gives the same answers. Nothing here comes from a baked table.
//!
//! `cargo bench --bench games [-- PART...]`. `PYTHON` names an interpreter that has `stormpy`.

mod deck;
mod penney;
mod timing;

use oddsmith_rules::deck::Scoring;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 6] = [
    ("pairs", penney::all_pairs),
    ("markov", penney::long_pairs),
    ("sizes", penney::sizes),
    ("tricks", || deck::all_pairs(Scoring::Tricks)),
    ("cards", || deck::all_pairs(Scoring::Cards)),
    ("shoe", deck::shoe),
];

fn main() -> Outcome {
    let arguments = std::env::args().skip(1);
    let asked: Vec<String> = arguments.filter(|it| it != "--bench").collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|it| !names.contains(&it.as_str())) {
        return Err(format!("{unknown} is not one of {}", names.join(", ")).into());
    }
    for (name, run) in PARTS {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            run()?;
        }
    }
    Ok(())
}
