//! Two patterns of the same length and a fair coin: Conway's formula in machine words.
//!
//! ```
//! use oddsmith_solve::penney::fair;
//!
//! let (replies, win) = fair::best_replies("HHH".parse()?);
//! assert_eq!(format!("{replies:?} {win}"), "[THH] 7/8");
//! # Ok::<(), oddsmith_rules::penney::PatternError>(())
//! ```

use std::cmp::Ordering;

use oddsmith_rules::penney::Pattern;
use oddsmith_rules::ratio::Ratio;

/// The chance that `pattern` appears before `rival`; `None` if they are equal or differ in length.
pub fn win(pattern: Pattern, rival: Pattern) -> Option<Ratio> {
    let comparable = pattern != rival && pattern.length() == rival.length();
    comparable.then(|| Duel::new(pattern.length(), pattern.index(), rival.index()).chance())
}

/// The best replies of the same length, in order, and their chance of winning.
pub fn best_replies(pattern: Pattern) -> (Vec<Pattern>, Ratio) {
    let (length, index) = (pattern.length(), pattern.index());
    let duel = |reply| Duel::new(length, reply, index);
    let best = best_duel(length, index);
    let replies = candidates(length, index).filter(|&it| duel(it).compare(best).is_eq());
    let replies = replies.filter_map(|it| Pattern::new(length, it));
    (replies.collect(), best.chance())
}

/// The odds of one pattern against another, not in lowest terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Duel {
    wins: u64,
    losses: u64,
}

impl Duel {
    /// The patterns, given by index, must differ.
    pub fn new(length: usize, b: u64, a: u64) -> Self {
        Self {
            wins: leading_number(length, a, a) - leading_number(length, a, b),
            losses: leading_number(length, b, b) - leading_number(length, b, a),
        }
    }

    pub fn compare(self, other: Self) -> Ordering {
        let cross = |a: Self, b: Self| u128::from(a.wins) * u128::from(b.losses);
        cross(self, other).cmp(&cross(other, self))
    }

    pub fn chance(self) -> Ratio {
        Ratio::new(self.wins, self.wins + self.losses).expect("each pattern can win")
    }
}

/// The odds of the best reply to a pattern.
pub(super) fn best_duel(length: usize, index: u64) -> Duel {
    let duels = candidates(length, index).map(|reply| Duel::new(length, reply, index));
    let best = duels.max_by(|a, b| a.compare(*b));
    best.expect("at most one candidate is the pattern itself")
}

/// Guibas and Odlyzko: a best reply is one letter and then all but the last of the pattern.
fn candidates(length: usize, index: u64) -> impl Iterator<Item = u64> {
    let replies = [index >> 1, index >> 1 | 1 << (length - 1)];
    replies.into_iter().filter(move |&reply| reply != index)
}

/// Bit k − 1 tells whether the last k letters of `x` are the first k of `y`.
fn leading_number(length: usize, x: u64, y: u64) -> u64 {
    let (mut number, mut start, mut mask) = (0, y, (1 << length) - 1);
    while mask != 0 {
        number = number << 1 | u64::from(x & mask == start);
        start >>= 1;
        mask >>= 1;
    }
    number
}
