//! The cost of a set, straight from its definition. `None` means that no tree fits.

use std::collections::{BTreeMap, HashMap};

use oddsmith_proof::Position;
use oddsmith_rules::mastermind::{Code, Rules};

pub struct BruteForce {
    codes: Vec<Code>,
    consistent: bool,
    costs: HashMap<(Vec<Code>, u32), Option<u64>>,
}

impl BruteForce {
    pub fn new(rules: Rules, consistent: bool) -> BruteForce {
        BruteForce {
            codes: rules.codes().collect(),
            consistent,
            costs: HashMap::new(),
        }
    }

    pub fn cost(&mut self, set: &[Code], left: u32) -> Option<u64> {
        // Each guess that tells anything rules a secret out.
        let left = left.min(set.len() as u32);
        if set.len() == 1 || left == 0 {
            return (left > 0).then_some(1);
        }
        if let Some(&cost) = self.costs.get(&(set.to_vec(), left)) {
            return cost;
        }
        let guesses = if self.consistent {
            set.to_vec()
        } else {
            self.codes.clone()
        };
        let tells = |guess: &Code| {
            set.iter()
                .any(|&secret| guess.score(secret) != guess.score(set[0]))
        };
        let cost = guesses
            .into_iter()
            .filter(tells)
            .filter_map(|guess| self.play(set, guess, left))
            .min();
        self.costs.insert((set.to_vec(), left), cost);
        cost
    }

    pub fn play(&mut self, set: &[Code], guess: Code, left: u32) -> Option<u64> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &secret in set.iter().filter(|&&secret| secret != guess) {
            parts.entry(guess.score(secret)).or_default().push(secret);
        }
        let left = left.checked_sub(1)?;
        Some(
            set.len() as u64
                + parts
                    .values()
                    .map(|part| self.cost(part, left))
                    .sum::<Option<u64>>()?,
        )
    }

    pub fn solve(&mut self, position: &Position) -> Option<u64> {
        let (set, left) = (
            position.secrets(),
            position.guesses_left().unwrap_or(u32::MAX),
        );
        match position.opening {
            Some(opening) => self.play(&set, opening, left),
            None => self.cost(&set, left),
        }
    }
}
