//! The one bound that needs no lemma.

/// Stands for "no tree fits". It is above any claim, and sums of it do not overflow.
pub const NEVER: u64 = u32::MAX as u64;

/// The most parts, the win left out, into which a guess splits a set. No subset has more.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// Among the guesses in the set.
    pub inside: u64,
    /// Among all guesses.
    pub any: u64,
}

impl Reach {
    /// A lower bound on the total for `size` of the set's secrets, with `left` guesses.
    ///
    /// Suppose that m secrets always cost at least j·m − D, as they do for j = 1 and D = 0. A guess
    /// costs m, and its parts then cost at least j·(m − 1) − inside·D if it may win, and otherwise
    /// j·m − any·D. So the same holds for j + 1 and the larger of j + inside·D and any·D.
    pub fn bound(self, size: u64, left: Option<u32>) -> u64 {
        if left.is_some_and(|left| size > self.capacity(left.into(), size)) {
            return NEVER;
        }
        let (mut best, mut slope, mut offset) = (0, 1, 0);
        while slope * size > offset && slope <= size {
            best = best.max(slope * size - offset);
            offset = (slope + self.inside * offset).max(self.any * offset);
            slope += 1;
        }
        best
    }

    /// The most secrets that `left` guesses find, counted no further than `enough`.
    fn capacity(self, left: u64, enough: u64) -> u64 {
        let one_more = |found: u64| (1 + self.inside * found).max(self.any * found).min(enough);
        (0..left.min(enough)).fold(0, |found, _| one_more(found))
    }
}
