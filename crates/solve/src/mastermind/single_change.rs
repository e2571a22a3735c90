//! The beginner's method: each guess recolours one peg of the last, or swaps two.
//!
//! Every secret left has the same black count against the last guess. A change is allowed only if
//! it splits those secrets or raises that count, so every game ends. Such a change always exists:
//! one that puts right a peg of any secret.

use oddsmith_rules::mastermind::{Code, Feedback, Rules};

// The work left for one secret, in arbitrary units, fitted on four pegs and six colours. Playing
// every change out in full before choosing lowers the total there by only a thousandth.
const PER_MISSING_PEG: u64 = 12;
const PER_WHITE_PEG: u64 = 7;

/// The change of `last` that leaves the least work, or the lowest code if nothing has been played.
pub(super) fn next_guess(rules: Rules, secrets: &[Code], last: Option<Code>) -> Code {
    let Some(last) = last else {
        return secrets[0];
    };
    let blacks = last.score(secrets[0]).black;
    let mut sizes = vec![0; rules.feedback_slots()];
    let mut met = Vec::new();
    let rated = changes(rules, last).into_iter().filter_map(|guess| {
        for &secret in secrets {
            let feedback = guess.score(secret);
            let size = &mut sizes[rules.feedback_slot(feedback)];
            if *size == 0 {
                met.push(feedback);
            }
            *size += 1;
        }
        let allowed = met.len() > 1 || met[0].black > blacks;
        let parts = met.drain(..).map(|feedback| {
            let size = std::mem::take(&mut sizes[rules.feedback_slot(feedback)]);
            work(rules, feedback, size)
        });
        let work: u64 = parts.sum();
        allowed.then_some((work, guess))
    });
    // Only a secret that has just been guessed has no change toward it.
    rated.min().map_or(last, |(_, guess)| guess)
}

/// The work left in a part: pegs to put right, and a unit for each sixth of a bit still to learn.
fn work(rules: Rules, feedback: Feedback, size: u64) -> u64 {
    let missing = rules.pegs() - feedback.black - feedback.white;
    let pegs = PER_MISSING_PEG * u64::from(missing) + PER_WHITE_PEG * u64::from(feedback.white);
    size * (pegs + u64::from(u128::from(size).pow(6).ilog2()))
}

/// The legal codes that differ from `last` by one colour or one swap.
fn changes(rules: Rules, last: Code) -> Vec<Code> {
    let mut row: Vec<u8> = last.colors().collect();
    let mut codes = Vec::new();
    for peg in 0..row.len() {
        let old = row[peg];
        for color in (0..rules.colors()).filter(|&color| color != old) {
            row[peg] = color;
            codes.extend(Code::new(&row).filter(|&code| rules.repeats() || rules.allows(code)));
        }
        row[peg] = old;
        for other in 0..peg {
            row.swap(peg, other);
            codes.extend(Code::new(&row).filter(|&code| code != last));
            row.swap(peg, other);
        }
    }
    codes
}
