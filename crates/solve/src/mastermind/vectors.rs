//! Test cases for other people's scoring functions.

use std::collections::{BTreeSet, HashSet};

use oddsmith_rules::mastermind::{Code, Rules};

use super::classes::pattern_of_repeats;

/// Pairs of guess and secret, in ascending order: one for every feedback that can arise between
/// every two patterns of repeats (such as `AABC` and `AAAB`), and the same pairs the other way round.
pub fn scoring_vectors(rules: Rules) -> Vec<(Code, Code)> {
    let codes: Vec<_> = rules
        .codes()
        .map(|code| (code, pattern_of_repeats(code)))
        .collect();
    let (mut patterns, mut pairs) = (HashSet::new(), BTreeSet::new());
    for &(guess, _) in codes.iter().filter(|it| patterns.insert(it.1)) {
        // From the top down, so that the secrets bring in the highest colours.
        let mut cases = HashSet::new();
        let is_new = |it: &&(Code, _)| cases.insert((it.1, guess.score(it.0)));
        for &(secret, _) in codes.iter().rev().filter(is_new) {
            pairs.extend([(guess, secret), (secret, guess)]);
        }
    }
    pairs.into_iter().collect()
}
