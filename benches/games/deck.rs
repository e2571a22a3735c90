//! The deck game.

use oddsmith_rules::deck::{Deck, Scoring};
use oddsmith_rules::penney::Letters::RedBlack;
use oddsmith_solve::Unwatched;
use oddsmith_solve::deck::Game;

use crate::Outcome;
use crate::timing::{command, median, print, python};

const PEER: &str = include_str!("deck_dictionary.py");

pub fn all_pairs(scoring: Scoring) -> Outcome {
    let solve = || Game::new(Deck::STANDARD, scoring).matrix(3, &Unwatched);
    let (counts, peer) = python(PEER, &[scoring.name()])?;
    let ours = solve()?;
    let ours = ours.pairs().map(|(first, second, odds)| {
        let (first, second) = (first.spell(RedBlack), second.spell(RedBlack));
        let (wins, losses, draws) = (odds.first_wins, odds.second_wins, odds.draw);
        format!("{first} {second} {wins} {losses} {draws}")
    });
    if !ours.eq(counts) {
        return Err(format!("the counts by {scoring} differ from Python's").into());
    }
    println!("All 56 deck pairs by {scoring}");
    print("Python", peer, None);
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    print(
        "library, one thread",
        alone.install(|| median(21, solve)),
        Some(peer),
    );
    print("library, all threads", median(21, solve), Some(peer));
    Ok(())
}

pub fn shoe() -> Outcome {
    println!("BRR against BBR on 312 cards");
    for scoring in [Scoring::Tricks, Scoring::Cards] {
        let line = format!("deck odds BRR BBR --red 156 --black 156 --scoring {scoring}");
        command(&format!("command, by {scoring}"), 5, &line, None)?;
    }
    Ok(())
}
