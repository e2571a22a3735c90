use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Letters, PatternError};

/// A run of 1 to 63 heads and tails. Patterns sort by length, then as HHH, HHT, HTH, …
// A marker bit, then a bit per letter with the first letter highest: HHT is 0b1_001.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(u64);

impl Pattern {
    /// The most letters a pattern holds.
    pub const MAX_LENGTH: usize = 63;

    /// The pattern at `index` among those of its length: 0 is all heads.
    pub const fn new(length: usize, index: u64) -> Option<Self> {
        if length == 0 || length > Self::MAX_LENGTH || index >> length != 0 {
            return None;
        }
        Some(Self(1 << length | index))
    }

    /// The pattern with these letters, each 0 or 1.
    pub fn from_letters(letters: impl IntoIterator<Item = u8>) -> Option<Self> {
        let key = letters.into_iter().try_fold(1_u64, |key, letter| {
            (letter < 2 && key.leading_zeros() > 0).then(|| key << 1 | u64::from(letter))
        })?;
        Self::from_key(key)
    }

    /// The pattern with this [`key`](Self::key).
    pub const fn from_key(key: u64) -> Option<Self> {
        if key < 2 { None } else { Some(Self(key)) }
    }

    /// Reads a pattern in any notation and either case, and tells which notation it was.
    pub fn parse(text: &str) -> Result<(Self, Letters), PatternError> {
        let letters = Letters::of(text)?;
        letters.read(text).try_for_each(|letter| letter.map(drop))?;
        let pattern = Self::from_letters(letters.read(text).flatten());
        Ok((pattern.ok_or(PatternError::TooLong)?, letters))
    }

    /// Every pattern of a length, in order; none if no pattern has that length.
    pub fn all(length: usize) -> impl Iterator<Item = Self> + Clone {
        (0..).map_while(move |index| Self::new(length, index))
    }

    /// The number of letters.
    #[inline]
    pub const fn length(self) -> usize {
        (self.0 | 1).ilog2() as usize
    }

    /// The place of this pattern among those of its length: its letters as a binary number.
    #[inline]
    pub const fn index(self) -> u64 {
        self.0 ^ 1 << self.length()
    }

    /// A number that no other pattern of any length has: `2^length + index`.
    #[inline]
    pub const fn key(self) -> u64 {
        self.0
    }

    /// The letters from first to last: 0 for heads, 1 for tails.
    pub fn letters(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + Clone {
        let places = (0..self.length()).rev();
        places.map(move |place| (self.0 >> place & 1) as u8)
    }

    /// This pattern with heads and tails exchanged.
    #[must_use]
    pub const fn swapped(self) -> Self {
        Self(self.0 ^ ((1 << self.length()) - 1))
    }

    /// Displays this pattern in a notation. Plain `Display` uses H and T.
    pub fn spell(self, letters: Letters) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            self.letters()
                .try_for_each(|letter| f.write_char(letters.symbol(letter)))
        })
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        Self::parse(text).map(|(pattern, _)| pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(Letters::HeadsTails).fmt(f)
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
