//! Times the deck solver beside a plain dictionary programme in Python, and compares their counts.
//!
//! `cargo bench -p oddsmith-solve --bench deck [-- tricks cards shoe]`. `PYTHON` names the
//! interpreter. Nothing here comes from a baked table.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use oddsmith_rules::deck::{Deck, Scoring};
use oddsmith_rules::penney::Letters::RedBlack;
use oddsmith_solve::Unwatched;
use oddsmith_solve::deck::Game;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const PEER: &str = include_str!("deck_dictionary.py");

fn main() -> Outcome {
    let mut parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| it != "--bench")
        .collect();
    if parts.is_empty() {
        parts = ["tricks", "cards", "shoe"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "tricks" => all_pairs(Scoring::Tricks)?,
            "cards" => all_pairs(Scoring::Cards)?,
            "shoe" => shoe()?,
            _ => return Err(format!("{part:?} is not tricks, cards or shoe").into()),
        }
    }
    Ok(())
}

fn all_pairs(scoring: Scoring) -> Outcome {
    let solve = || Game::new(Deck::STANDARD, scoring).matrix(3, &Unwatched);
    let [one, all] = median_seconds(21, solve)?;
    let (counts, peer) = python(scoring)?;
    let ours = solve()?;
    let ours = ours.pairs().map(|(first, second, odds)| {
        let (first, second) = (first.spell(RedBlack), second.spell(RedBlack));
        format!(
            "{first} {second} {} {} {}",
            odds.first_wins, odds.second_wins, odds.draw
        )
    });
    if !ours.eq(counts.lines()) {
        return Err(format!("the counts by {scoring} differ from Python's").into());
    }
    println!("56 pairs by {scoring}, the same counts from both");
    println!("  Python       {:9.1} ms", 1e3 * peer);
    for (threads, seconds) in [("one thread ", one), ("all threads", all)] {
        println!(
            "  {threads}  {:9.1} ms  {:.0} times as fast",
            1e3 * seconds,
            peer / seconds
        );
    }
    Ok(())
}

fn shoe() -> Outcome {
    let (deck, first, second) = (Deck::new(156, 156)?, "BRR".parse()?, "BBR".parse()?);
    for scoring in [Scoring::Tricks, Scoring::Cards] {
        let [one, all] = median_seconds(3, || {
            Game::new(deck, scoring).odds(first, second, &Unwatched)
        })?;
        println!("BRR against BBR on 312 cards, by {scoring}");
        println!(
            "  one thread   {:9.1} ms\n  all threads  {:9.1} ms",
            1e3 * one,
            1e3 * all
        );
    }
    Ok(())
}

/// The median time of `work` on one thread, and on all.
fn median_seconds<T>(runs: usize, work: impl Fn() -> T + Sync) -> Outcome<[f64; 2]> {
    let median = || {
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(work());
            start.elapsed().as_secs_f64()
        };
        let mut seconds: Vec<f64> = (0..runs).map(time).collect();
        seconds.sort_by(f64::total_cmp);
        seconds[runs / 2]
    };
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    Ok([alone.install(median), median()])
}

/// The peer's lines of counts, and its time without the interpreter's start.
fn python(scoring: Scoring) -> Outcome<(String, f64)> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    let output = Command::new(&python)
        .args(["-c", PEER, scoring.name()])
        .output();
    let output = output.map_err(|error| format!("cannot run {python}: {error}"))?;
    let text = String::from_utf8(output.stdout)?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let (counts, seconds) = text.trim_end().rsplit_once('\n').ok_or(complaint)?;
    Ok((counts.trim_end().to_owned(), seconds.parse()?))
}
