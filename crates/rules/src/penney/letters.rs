use core::fmt;

/// A way to write heads and tails.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// H and T.
    #[default]
    HeadsTails,
    /// G and P.
    GP,
    /// R and B, for cards.
    RedBlack,
    /// 1 and 0.
    OneZero,
}

impl Letters {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::HeadsTails, Self::GP, Self::RedBlack, Self::OneZero];

    /// The symbols for heads and for tails.
    pub const fn symbols(self) -> [char; 2] {
        match self {
            Self::HeadsTails => ['H', 'T'],
            Self::GP => ['G', 'P'],
            Self::RedBlack => ['R', 'B'],
            Self::OneZero => ['1', '0'],
        }
    }

    /// The symbol for a letter: heads for 0, otherwise tails.
    pub const fn symbol(self, letter: u8) -> char {
        let [heads, tails] = self.symbols();
        if letter == 0 { heads } else { tails }
    }

    /// The letter that a symbol stands for, in either case.
    pub fn letter(self, symbol: char) -> Option<u8> {
        let [heads, tails] = self.symbols();
        let symbol = symbol.to_ascii_uppercase();
        (symbol == heads || symbol == tails).then_some(u8::from(symbol == tails))
    }

    /// The notation that `text` starts in.
    pub fn of(text: &str) -> Result<Self, PatternError> {
        let symbol = symbols(text).next().ok_or(PatternError::Empty)?;
        let known = Self::ALL.iter().find(|it| it.letter(symbol).is_some());
        known.copied().ok_or(PatternError::Unknown { symbol })
    }

    /// The letters of a pattern of any length written in this notation.
    pub fn read(self, text: &str) -> impl Iterator<Item = Result<u8, PatternError>> {
        symbols(text).enumerate().map(move |(index, symbol)| {
            self.letter(symbol).ok_or(PatternError::Stray {
                symbol,
                position: index + 1,
                letters: self,
            })
        })
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [heads, tails] = self.symbols();
        write!(f, "{heads}/{tails}")
    }
}

/// The symbols of a written pattern, without the separators of `H-T-H`, `H,T,H` or `H T H`.
///
/// Separators are dropped only if every symbol stands alone, since `HHT,THH` may mean two patterns.
pub fn symbols(text: &str) -> impl Iterator<Item = char> {
    let separates = |c: char| c.is_whitespace() || c == '-' || c == ',';
    let text = text.trim_start_matches('\u{feff}').trim();
    let spaced = text.split(separates).all(|it| it.chars().nth(1).is_none());
    text.chars().filter(move |&c| !(spaced && separates(c)))
}

/// Why some text is not a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// There are no letters.
    Empty,
    /// The first symbol belongs to no notation.
    Unknown {
        /// The symbol.
        symbol: char,
    },
    /// A symbol is not in the notation in use.
    Stray {
        /// The symbol.
        symbol: char,
        /// Its place, counted from 1.
        position: usize,
        /// The notation in use.
        letters: Letters,
    },
    /// There are more than [`Pattern::MAX_LENGTH`](super::Pattern::MAX_LENGTH) letters.
    TooLong,
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("a pattern needs at least one letter"),
            Self::Unknown { symbol } => {
                write!(f, "{symbol:?} is not a letter of H/T, G/P, R/B or 1/0")
            }
            Self::Stray {
                symbol,
                position,
                letters,
            } => {
                let [heads, tails] = letters.symbols();
                write!(f, "letter {position} is {symbol:?}, not {heads} or {tails}")
            }
            Self::TooLong => {
                let most = super::Pattern::MAX_LENGTH;
                write!(f, "a pattern may have at most {most} letters")
            }
        }
    }
}

impl core::error::Error for PatternError {}
