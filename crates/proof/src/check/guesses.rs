//! Checks a lemma's bound against every guess.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::scores::Scores;
use super::{Facts, Subject};
use crate::Relabelling;

/// The most parts whose own bound is remembered.
const REMEMBERED: usize = 10_000;

/// The guesses on one lemma's set.
pub struct Guesses<'a> {
    pub scores: &'a Scores,
    pub facts: &'a Facts<'a>,
    pub subject: &'a Subject,
    pub consistent: bool,
}

impl Guesses<'_> {
    /// A guess that is not shown to cost `bound`, if there is one. With `only`, no other is tried.
    pub fn find_exception(
        &self,
        bound: u64,
        symmetries: &[Relabelling],
        only: Option<u32>,
    ) -> Option<u32> {
        let (scores, secrets) = (self.scores, &self.subject.secrets);
        if self.subject.left == Some(0) {
            return None;
        }
        let (reach, left) = (
            scores.reach(secrets, self.consistent),
            self.subject.left.map(|left| left - 1),
        );
        let by_size: Vec<_> = (0..=secrets.len() as u64)
            .map(|size| reach.bound(size, left))
            .collect();
        let rows: Vec<_> = secrets.iter().map(|&secret| scores.row(secret)).collect();
        // In ascending order: the lemmas are about the parts of the lowest guess of each orbit.
        let guesses = match only {
            Some(guess) => vec![guess],
            None if self.consistent => secrets.clone(),
            None => (0..scores.rules.code_count()).collect(),
        };
        let (mut covered, mut sizes) = (vec![false; scores.codes.len()], vec![0; scores.win + 1]);
        let mut own_bounds = HashMap::new();
        for guess in guesses {
            if covered[guess as usize] {
                continue;
            }
            sizes.fill(0);
            for row in &rows {
                sizes[usize::from(row[guess as usize])] += 1;
            }
            let sizes = &sizes[..scores.win];
            // A guess that tells nothing can be left out of a tree, which only lowers its total.
            let useless = only.is_none() && sizes.contains(&secrets.len());
            let of_parts: u64 = sizes.iter().map(|&size| by_size[size]).sum();
            if useless || secrets.len() as u64 + of_parts >= bound {
                continue;
            }
            let part = |&size| Subject {
                secrets: Vec::with_capacity(size),
                left,
            };
            let mut parts: Vec<_> = sizes.iter().map(part).collect();
            for (&secret, row) in secrets
                .iter()
                .zip(&rows)
                .filter(|&(&secret, _)| secret != guess)
            {
                parts[usize::from(row[guess as usize])].secrets.push(secret);
            }
            if !self.parts_reach(parts, &by_size, bound, &mut own_bounds) {
                return Some(guess);
            }
            let mut orbit = vec![guess];
            while let Some(next) = orbit.pop() {
                if !std::mem::replace(&mut covered[next as usize], true) {
                    let code = scores.codes[next as usize];
                    orbit.extend(
                        symmetries
                            .iter()
                            .filter_map(|s| s.image(scores.rules, code)),
                    );
                }
            }
        }
        None
    }

    /// Whether a guess with these parts costs `bound`: by their lemmas, and then by their own reach.
    fn parts_reach(
        &self,
        mut parts: Vec<Subject>,
        by_size: &[u64],
        bound: u64,
        own_bounds: &mut HashMap<Subject, u64>,
    ) -> bool {
        parts.sort_by_key(|part| Reverse(part.secrets.len()));
        let known =
            |part: &Subject| by_size[part.secrets.len()].max(*self.facts.get(part).unwrap_or(&0));
        let known: Vec<_> = parts.iter().map(known).collect();
        let mut total = self.subject.secrets.len() as u64 + known.iter().sum::<u64>();
        if own_bounds.len() > REMEMBERED {
            own_bounds.clear();
        }
        for (part, known) in parts.into_iter().zip(known) {
            if total < bound && part.secrets.len() > 2 {
                let own = own_bounds.entry(part).or_insert_with_key(|part| {
                    let reach = self.scores.reach(&part.secrets, self.consistent);
                    reach.bound(part.secrets.len() as u64, part.left)
                });
                total += own.saturating_sub(known);
            }
        }
        total >= bound
    }
}
