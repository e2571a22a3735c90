//! The odds of every pair of patterns of one length.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use num_rational::BigRational;
use oddsmith_rules::deck::{Deck, Scoring};
use oddsmith_rules::penney::Pattern;
use oddsmith_solve::penney::{self, Die, Method};
use oddsmith_solve::{Cancelled, Watch, deck};
use rayon::prelude::*;

use crate::Error;

/// The exact odds of every pair of patterns of one length, and the best reply to each pattern.
#[derive(Clone, Debug)]
pub struct OddsTable {
    pub(crate) game: &'static str,
    pub(crate) about: String,
    pub(crate) length: usize,
    /// The name and meaning of each figure of a pair.
    pub(crate) figures: [(&'static str, &'static str); 4],
    /// In order of the first pattern, then of the second.
    pub(crate) pairs: Vec<Pair>,
    pub(crate) replies: Vec<Pattern>,
}

#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub first: Pattern,
    pub second: Pattern,
    pub figures: [BigRational; 4],
}

const FIRST_WINS: (&str, &str) = ("FIRST_WINS", "The chance that the first player wins.");
const SECOND_WINS: (&str, &str) = ("SECOND_WINS", "The chance that the second player wins.");

impl OddsTable {
    /// The most letters in a pattern.
    pub const MAX_LENGTH: usize = 8;

    /// Penney's game with a coin that shows heads with chance `heads`.
    ///
    /// # Errors
    /// If the length or the chance is out of range, some game never ends, or `watch` cancels.
    pub fn penney(length: usize, heads: &BigRational, watch: &dyn Watch) -> Result<Self, Error> {
        check(length)?;
        let (patterns, coin) = (pairs(length), Die::coin(heads)?);
        let done = AtomicU64::new(0);
        let solve = |&(first, second): &(Pattern, Pattern)| {
            if watch.cancelled() {
                return Err(Cancelled.into());
            }
            watch.progress(done.fetch_add(1, Ordering::Relaxed), patterns.len() as u64);
            penney_pair(&coin, first, second)
        };
        let pairs = patterns.par_iter().map(solve).collect::<Result<_, _>>()?;
        let figures = [
            FIRST_WINS,
            SECOND_WINS,
            ("MEAN_FLIPS", "The mean number of flips in a game."),
            ("FLIPS_VARIANCE", "The variance of the number of flips."),
        ];
        let about = format!("Penney's game, with a coin that shows heads with chance {heads}.");
        Ok(Self::new("penney", about, length, figures, pairs))
    }

    /// The deck game.
    ///
    /// # Errors
    /// If the length is out of range, the work is past the solver's limit, or `watch` cancels.
    pub fn deck(
        length: usize,
        deck: Deck,
        scoring: Scoring,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        check(length)?;
        let matrix = deck::Game::new(deck, scoring).matrix(length, watch)?;
        let read = |(first, second, odds): (_, _, deck::Odds)| {
            let figures = [
                odds.first_chance(),
                odds.second_chance(),
                odds.draw_chance(),
                odds.mean_tricks(),
            ];
            Pair {
                first,
                second,
                figures,
            }
        };
        let pairs = matrix.pairs().map(read).collect();
        let figures = [
            FIRST_WINS,
            SECOND_WINS,
            ("DRAW", "The chance that neither wins."),
            ("TRICKS", "The mean number of tricks in a game."),
        ];
        let (red, black) = (deck.red(), deck.black());
        let about =
            format!("The deck game with {red} red and {black} black cards, scored by `{scoring}`.");
        Ok(Self::new("deck", about, length, figures, pairs))
    }

    fn new(
        game: &'static str,
        about: String,
        length: usize,
        figures: [(&'static str, &'static str); 4],
        pairs: Vec<Pair>,
    ) -> Self {
        // Of replies that win equally often, the seldomest loser, and then the first.
        let best = |row: &[Pair]| {
            let pair = row
                .iter()
                .min_by_key(|pair| (Reverse(&pair.figures[1]), &pair.figures[0]))?;
            Some(pair.second)
        };
        let replies = pairs.chunk_by(|a, b| a.first == b.first).filter_map(best);
        OddsTable {
            game,
            about,
            length,
            figures,
            replies: replies.collect(),
            pairs,
        }
    }
}

fn check(length: usize) -> Result<(), Error> {
    match length {
        1..=OddsTable::MAX_LENGTH => Ok(()),
        _ => Err(Error::Length(length)),
    }
}

fn pairs(length: usize) -> Vec<(Pattern, Pattern)> {
    let row = |first| Pattern::all(length).map(move |second| (first, second));
    let pairs = Pattern::all(length).flat_map(row);
    pairs.filter(|(first, second)| first != second).collect()
}

/// The figures of one pair, on which Conway's method and Markov absorption agree.
pub(crate) fn penney_pair(coin: &Die, first: Pattern, second: Pattern) -> Result<Pair, Error> {
    let patterns = [first, second].map(|pattern| pattern.letters().collect());
    let game = penney::Game::new(coin.clone(), patterns.into())?;
    let odds = game.odds(Method::Conway)?;
    if odds != game.odds(Method::Markov)? {
        return Err(Error::MethodsDisagree(first, second));
    }
    let [first_wins, second_wins] = [0, 1].map(|player| odds.wins[player].clone());
    Ok(Pair {
        first,
        second,
        figures: [first_wins, second_wins, odds.mean, odds.variance],
    })
}
