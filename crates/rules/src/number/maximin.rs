use super::Interval;
use crate::ratio::Ratio;

/// What always guessing [`Interval::middle`] achieves. The guess that hits is counted.
///
/// The two sides of a middle guess differ by at most one number, so every level of the tree of
/// guesses is full but the last: guess k finds 2^(k−1) secrets until none are left.
///
/// ```
/// use oddsmith_rules::number::{Interval, Maximin};
/// use oddsmith_rules::ratio::Ratio;
///
/// let maximin = Maximin::new(Interval::up_to(100).unwrap());
/// assert_eq!((maximin.mean(), maximin.worst()), (Ratio::new(29, 5), 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maximin {
    secrets: u64,
}

impl Maximin {
    /// Maximin play against these secrets.
    pub const fn new(secrets: Interval) -> Self {
        Self {
            secrets: secrets.count(),
        }
    }

    /// The most guesses that any secret needs.
    pub const fn worst(self) -> u32 {
        u64::BITS - self.secrets.leading_zeros()
    }

    /// How many secrets are found on guess 1, 2, and so on.
    pub fn histogram(self) -> impl Iterator<Item = u64> {
        let levels = (0..self.worst()).map(|level| 1_u64 << level);
        levels.map(move |full| full.min(self.secrets - (full - 1)))
    }

    /// The guesses needed, summed over all secrets.
    pub const fn total(self) -> u128 {
        let worst = self.worst();
        worst as u128 * (self.secrets as u128 + 1) - ((1 << worst) - 1)
    }

    /// The mean number of guesses, or `None` if [`total`](Self::total) passes 64 bits, which takes
    /// more than 2^58 secrets.
    pub fn mean(self) -> Option<Ratio> {
        Ratio::new(self.total().try_into().ok()?, self.secrets)
    }
}
