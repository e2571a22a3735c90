//! Checks a lemma's bound against every guess.

use std::collections::HashMap;
use std::sync::OnceLock;

use oddsmith_rules::mastermind::{Code, Rules};

use super::reach::Reach;
use super::{Facts, Subject};
use crate::Relabelling;

/// The feedback of every guess for each secret, worked out when first needed.
pub struct Scores {
    pub rules: Rules,
    pub codes: Vec<Code>,
    rows: Vec<OnceLock<Vec<u8>>>,
    /// Feedbacks are numbered in ascending order, so the win's number is the count of the others.
    numbers: Vec<u8>,
    win: usize,
}

impl Scores {
    pub fn new(rules: Rules) -> Scores {
        let mut numbers = vec![0; rules.feedback_slots()];
        for (feedback, number) in rules.feedbacks().zip(0..) {
            numbers[rules.feedback_slot(feedback)] = number;
        }
        let (rows, win) = (
            vec![OnceLock::new(); rules.code_count() as usize],
            rules.feedbacks().count() - 1,
        );
        Scores {
            rules,
            codes: rules.codes().collect(),
            rows,
            numbers,
            win,
        }
    }

    fn row(&self, secret: u32) -> &[u8] {
        let code = self.codes[secret as usize];
        let number = |guess: &Code| self.numbers[self.rules.feedback_slot(guess.score(code))];
        self.rows[secret as usize].get_or_init(|| self.codes.iter().map(number).collect())
    }

    /// A row with one bit for each feedback but the win: a run of bytes, one a guess, for each eight.
    fn bits(&self, secret: u32) -> Vec<u8> {
        let mut bits = vec![0; self.win.div_ceil(8) * self.codes.len()];
        for (guess, &number) in self.row(secret).iter().enumerate() {
            if usize::from(number) != self.win {
                bits[usize::from(number / 8) * self.codes.len() + guess] = 1 << (number % 8);
            }
        }
        bits
    }
}

/// The guesses on one lemma's set. A part is a list of places in that set.
pub struct Guesses<'a> {
    scores: &'a Scores,
    facts: &'a Facts<'a>,
    subject: &'a Subject,
    consistent: bool,
    /// By place in the set.
    bits: Vec<Vec<u8>>,
    /// The bounds of the parts scanned so far.
    scanned: HashMap<Vec<usize>, u64>,
}

impl<'a> Guesses<'a> {
    pub fn new(
        scores: &'a Scores,
        facts: &'a Facts,
        subject: &'a Subject,
        consistent: bool,
    ) -> Self {
        let bits = subject
            .secrets
            .iter()
            .map(|&secret| scores.bits(secret))
            .collect();
        Guesses {
            scores,
            facts,
            subject,
            consistent,
            bits,
            scanned: HashMap::new(),
        }
    }

    /// A guess that is not shown to cost `bound`, if there is one. With `only`, no other is tried.
    pub fn find_exception(
        &mut self,
        bound: u64,
        symmetries: &[Relabelling],
        only: Option<u32>,
    ) -> Option<u32> {
        let (scores, secrets) = (self.scores, &self.subject.secrets);
        if self.subject.left == Some(0) {
            return None;
        }
        let reach = self.reach(&Vec::from_iter(0..secrets.len()));
        let by_size: Vec<_> = (0..=secrets.len() as u64)
            .map(|size| reach.bound(size, self.parts_left()))
            .collect();
        let rows: Vec<_> = secrets.iter().map(|&secret| scores.row(secret)).collect();
        let guesses = match only {
            Some(guess) => vec![guess],
            None if self.consistent => secrets.clone(),
            None => (0..scores.rules.code_count()).collect(),
        };
        let (mut covered, mut sizes) = (vec![false; scores.codes.len()], vec![0; scores.win + 1]);
        for guess in guesses {
            if covered[guess as usize] {
                continue;
            }
            sizes.fill(0);
            rows.iter()
                .for_each(|row| sizes[usize::from(row[guess as usize])] += 1);
            let sizes = &sizes[..scores.win];
            // A guess that tells nothing can be left out of a tree, which only lowers its total.
            let useless = only.is_none() && sizes.contains(&secrets.len());
            if useless
                || secrets.len() as u64 + sizes.iter().map(|&size| by_size[size]).sum::<u64>()
                    >= bound
            {
                continue;
            }
            let mut parts = vec![Vec::new(); scores.win + 1];
            for (place, row) in rows.iter().enumerate() {
                parts[usize::from(row[guess as usize])].push(place);
            }
            parts.pop();
            if !self.parts_reach(parts, &by_size, bound) {
                return Some(guess);
            }
            let mut orbit = vec![guess];
            while let Some(code) = orbit.pop() {
                if !std::mem::replace(&mut covered[code as usize], true) {
                    orbit.extend(
                        symmetries
                            .iter()
                            .filter_map(|s| s.image(scores.rules, scores.codes[code as usize])),
                    );
                }
            }
        }
        None
    }

    /// Whether a guess with these parts costs `bound`: by their lemmas, and then by their own reach.
    fn parts_reach(&mut self, mut parts: Vec<Vec<usize>>, by_size: &[u64], bound: u64) -> bool {
        let (secrets, left) = (&self.subject.secrets, self.parts_left());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let known = |part: &Vec<usize>| {
            let subject = Subject {
                secrets: part.iter().map(|&place| secrets[place]).collect(),
                left,
            };
            by_size[part.len()].max(self.facts.get(&subject).copied().unwrap_or(0))
        };
        let known: Vec<_> = parts.iter().map(known).collect();
        let mut total = secrets.len() as u64 + known.iter().sum::<u64>();
        for (part, known) in parts.into_iter().zip(known) {
            if total < bound && part.len() > 2 {
                let own = self.scanned.get(&part).copied();
                let own = own.unwrap_or_else(|| self.reach(&part).bound(part.len() as u64, left));
                self.scanned.insert(part, own);
                total += own.saturating_sub(known);
            }
        }
        total >= bound
    }

    fn reach(&self, part: &[usize]) -> Reach {
        let mut seen = vec![0; self.bits[0].len()];
        for &place in part {
            seen.iter_mut()
                .zip(&self.bits[place])
                .for_each(|(seen, bit)| *seen |= bit);
        }
        let mut parts = vec![0u8; self.scores.codes.len()];
        for run in seen.chunks(parts.len()) {
            parts
                .iter_mut()
                .zip(run)
                .for_each(|(parts, bits)| *parts += bits.count_ones() as u8);
        }
        let inside = part
            .iter()
            .map(|&place| parts[self.subject.secrets[place] as usize])
            .fold(0, u8::max);
        let any = if self.consistent {
            inside
        } else {
            parts.into_iter().fold(0, u8::max)
        };
        Reach {
            inside: inside.into(),
            any: any.into(),
        }
    }

    fn parts_left(&self) -> Option<u32> {
        self.subject.left.map(|left| left - 1)
    }
}
