//! Swaps of two colours or two pegs that change nothing, and so make guesses alike.
//!
//! Alike guesses have parts of the same sizes, and either all may be the secret or none. The tie
//! goes to the lowest, so a guess that some swap would lower need not be scored.

use oddsmith_rules::mastermind::{Code, Rules};

/// Pairs, each with the lower first.
pub(super) struct Symmetry {
    colors: Vec<(u8, u8)>,
    pegs: Vec<(u8, u8)>,
}

/// The colour of each peg.
type Row = [u8; Rules::MAX_PEGS as usize];

fn row(code: Code) -> Row {
    let mut row = Row::default();
    for (peg, color) in code.colors().enumerate() {
        row[peg] = color;
    }
    row
}

/// For each item below `count`, the nearest earlier one that it is `alike`.
fn pairs(count: u8, alike: impl Fn(u8, u8) -> bool) -> Vec<(u8, u8)> {
    let partner = |high| (0..high).rev().find(|&low| alike(low, high));
    (1..count)
        .filter_map(|high| Some((partner(high)?, high)))
        .collect()
}

impl Symmetry {
    /// The swaps that map `secrets`, which ascend, onto themselves.
    pub fn of(rules: Rules, secrets: &[Code]) -> Symmetry {
        let keeps = |change: &dyn Fn(&mut Row)| {
            secrets.iter().all(|&secret| {
                let mut image = row(secret);
                change(&mut image);
                Code::new(&image[..usize::from(rules.pegs())])
                    .is_some_and(|image| image == secret || secrets.binary_search(&image).is_ok())
            })
        };
        let swap_colors = |row: &mut Row, a, b| {
            for color in row.iter_mut().filter(|color| [a, b].contains(*color)) {
                *color ^= a ^ b;
            }
        };
        Symmetry {
            colors: pairs(rules.colors(), |a, b| keeps(&|row| swap_colors(row, a, b))),
            pegs: pairs(rules.pegs(), |a, b| {
                keeps(&|row| row.swap(a.into(), b.into()))
            }),
        }
    }

    /// Whether any guess with just the colours in `palette` [`leads`](Self::leads).
    pub fn may_lead(&self, palette: u16) -> bool {
        let held = |color: u8| palette >> color & 1;
        self.colors
            .iter()
            .all(|&(low, high)| held(low) >= held(high))
    }

    /// Whether no swap lowers `guess`.
    pub fn leads(&self, guess: Code) -> bool {
        let first_of = |low, high| guess.colors().find(|&color| color == low || color == high);
        let at = |peg: u8| guess.colors().nth(peg.into());
        self.colors
            .iter()
            .all(|&(low, high)| first_of(low, high) != Some(high))
            && self.pegs.iter().all(|&(left, right)| at(left) <= at(right))
    }
}
