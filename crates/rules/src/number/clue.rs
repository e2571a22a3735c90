use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

/// Where the secret lies, seen from a guess that missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The secret is greater than the guess.
    Higher,
    /// The secret is less than the guess.
    Lower,
}

impl Answer {
    /// The true answer to `guess`, or `None` if it is the secret.
    pub fn to(guess: u64, secret: u64) -> Option<Self> {
        match secret.cmp(&guess) {
            Ordering::Greater => Some(Self::Higher),
            Ordering::Less => Some(Self::Lower),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Higher => "higher",
            Self::Lower => "lower",
        })
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    /// Reads `higher`, `lower` and their usual short forms, in either case. A bare `high` or `low`
    /// is refused: people say it of the guess as often as of the secret.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_one_of = |words: &[&str]| words.iter().any(|w| w.eq_ignore_ascii_case(text.trim()));
        if is_one_of(&["higher", "h", "+", "up", "more", "greater", "too low"]) {
            Ok(Self::Higher)
        } else if is_one_of(&["lower", "l", "-", "down", "less", "smaller", "too high"]) {
            Ok(Self::Lower)
        } else {
            Err(ParseError::Answer)
        }
    }
}

/// A guess that missed, with its answer. Written `50=higher`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// The number guessed.
    pub guess: u64,
    /// Where the secret lies.
    pub answer: Answer,
}

impl Clue {
    /// Whether `secret` would have given this clue.
    pub fn fits(self, secret: u64) -> bool {
        Answer::to(self.guess, secret) == Some(self.answer)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.answer)
    }
}

impl FromStr for Clue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (guess, answer) = text.split_once(['=', ':']).ok_or(ParseError::Shape)?;
        Ok(Self {
            guess: parse_number(guess)?,
            answer: answer.parse()?,
        })
    }
}

/// Reads a whole number, whose thousands may be set apart: `1000000`, `1,000,000` or `1_000_000`.
///
/// # Errors
/// If the text is anything else, or the number passes 2^64 − 1.
pub fn parse_number(text: &str) -> Result<u64, ParseError> {
    const SEPARATORS: [char; 4] = [',', '_', ' ', '\''];
    let text = text.trim();
    let mut groups = text.split(SEPARATORS);
    let leading = groups.next().map_or(0, str::len);
    let grouped_well = leading == text.len() || leading <= 3 && groups.all(|g| g.len() == 3);
    if leading == 0 || !grouped_well {
        return Err(ParseError::Number);
    }
    let mut digits = text.chars().filter(|c| !SEPARATORS.contains(c));
    digits.try_fold(0_u64, |number, digit| {
        let digit = digit.to_digit(10).ok_or(ParseError::Number)?;
        number
            .checked_mul(10)
            .and_then(|tens| tens.checked_add(digit.into()))
            .ok_or(ParseError::TooLarge)
    })
}

/// Why a number, an answer or a clue could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing parts the guess from the answer.
    Shape,
    /// The text is not a whole number.
    Number,
    /// The number passes 2^64 − 1.
    TooLarge,
    /// The answer is neither higher nor lower.
    Answer,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Shape => "a clue is a guess and its answer, as in 50=higher or 50=lower",
            Self::Number => "expected a whole number, such as 50",
            Self::TooLarge => "the largest number is 18446744073709551615 (2^64 - 1)",
            Self::Answer => "the answer tells where the secret lies: higher or lower",
        })
    }
}

impl core::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clues_are_read_as_people_type_them() {
        let (guess, answer) = (1500, Answer::Higher);
        for text in ["1500=higher", "1500:H", " 1,500 = Too Low ", "1_500=+"] {
            assert_eq!(text.parse(), Ok(Clue { guess, answer }), "{text}");
        }
    }

    #[test]
    fn doubtful_clues_are_refused() {
        for (text, error) in [
            ("50", ParseError::Shape),
            ("=lower", ParseError::Number),
            ("1,5=lower", ParseError::Number),
            ("1.500=lower", ParseError::Number),
            ("-3=lower", ParseError::Number),
            ("18446744073709551616=lower", ParseError::TooLarge),
            ("50=high", ParseError::Answer),
        ] {
            assert_eq!(text.parse::<Clue>(), Err(error), "{text}");
        }
    }
}
