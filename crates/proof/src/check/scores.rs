//! The feedback of every guess for each secret, worked out when first needed.

use std::sync::OnceLock;

use oddsmith_rules::mastermind::{Code, Rules};

use super::reach::Reach;

pub struct Scores {
    pub rules: Rules,
    pub codes: Vec<Code>,
    /// Feedbacks are numbered in ascending order, so the win's number is the count of the others.
    pub win: usize,
    /// By [`Rules::feedback_slot`].
    numbers: Vec<u8>,
    /// By secret, runs of a byte for each guess. The first run has the feedback's number, and the
    /// others have a bit for each feedback but the win.
    rows: Vec<OnceLock<Vec<u8>>>,
}

impl Scores {
    pub fn new(rules: Rules) -> Scores {
        let mut numbers = vec![0; rules.feedback_slots()];
        for (feedback, number) in rules.feedbacks().zip(0..) {
            numbers[rules.feedback_slot(feedback)] = number;
        }
        let rows = vec![OnceLock::new(); rules.code_count() as usize];
        Scores {
            rules,
            codes: rules.codes().collect(),
            win: rules.feedbacks().count() - 1,
            numbers,
            rows,
        }
    }

    /// The bytes kept for each secret.
    pub fn row_len(rules: Rules) -> usize {
        (1 + (rules.feedbacks().count() - 1).div_ceil(8)) * rules.code_count() as usize
    }

    /// Starts with the number of each guess's feedback.
    pub fn row(&self, secret: u32) -> &[u8] {
        self.rows[secret as usize].get_or_init(|| {
            let mut row = vec![0; Scores::row_len(self.rules)];
            for (guess, code) in self.codes.iter().enumerate() {
                let number = self.numbers[self
                    .rules
                    .feedback_slot(code.score(self.codes[secret as usize]))];
                row[guess] = number;
                if usize::from(number) != self.win {
                    row[usize::from(1 + number / 8) * self.codes.len() + guess] = 1 << (number % 8);
                }
            }
            row
        })
    }

    /// The reach of a set. If `consistent`, only its own secrets may be guessed.
    pub fn reach(&self, secrets: &[u32], consistent: bool) -> Reach {
        let guesses = self.codes.len();
        let mut seen = vec![0; self.win.div_ceil(8) * guesses];
        for &secret in secrets {
            seen.iter_mut()
                .zip(&self.row(secret)[guesses..])
                .for_each(|(seen, bit)| *seen |= bit);
        }
        let mut parts = vec![0u8; guesses];
        for run in seen.chunks(guesses) {
            parts
                .iter_mut()
                .zip(run)
                .for_each(|(parts, bits)| *parts += bits.count_ones() as u8);
        }
        let inside = secrets
            .iter()
            .map(|&secret| parts[secret as usize])
            .fold(0, u8::max);
        let any = if consistent {
            inside
        } else {
            parts.into_iter().fold(0, u8::max)
        };
        Reach {
            inside: inside.into(),
            any: any.into(),
        }
    }
}
