//! Pegs on a terminal: each in its colour, with its symbol for those who cannot tell colours apart.

use anstream::{AutoStream, ColorChoice};
use anstyle::Ansi256Color;
use oddsmith_rules::mastermind::{Clue, Code, Feedback, Symbols};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// The initial of a colour, its number in the terminal's palette, and the ink that reads on it.
const PALETTE: [(char, u8, u8); 16] = [
    ('R', 160, WHITE),
    ('G', 28, WHITE),
    ('B', 26, WHITE),
    ('Y', 226, BLACK),
    ('O', 208, BLACK),
    ('P', 91, WHITE),
    ('C', 51, BLACK),
    ('W', WHITE, BLACK),
    ('K', BLACK, WHITE),
    ('N', 94, WHITE),
    ('V', 141, BLACK),
    ('S', 248, BLACK),
    ('L', 118, BLACK),
    ('M', 201, BLACK),
    ('T', 23, WHITE),
    ('I', 223, BLACK),
];

pub struct Pegs {
    /// By colour.
    painted: Vec<String>,
}

impl Pegs {
    /// A symbol that is the initial of a colour gets that colour, and the others get those left.
    pub fn new(symbols: Symbols) -> Pegs {
        let colored = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        let mut spare = PALETTE
            .iter()
            .filter(|paint| symbols.color(paint.0).is_none());
        let paint = |color| {
            let symbol = symbols.symbol(color);
            let own = PALETTE
                .iter()
                .find(|paint| symbols.color(paint.0) == Some(color));
            match own.or_else(|| spare.next()).filter(|_| colored) {
                Some(&(_, fill, ink)) => {
                    let style = Ansi256Color(ink).on(Ansi256Color(fill)).bold();
                    format!("{style} {symbol} {style:#}")
                }
                None => symbol.to_string(),
            }
        };
        Pegs {
            painted: (0..symbols.rules().colors()).map(paint).collect(),
        }
    }

    pub fn palette(&self) -> String {
        self.painted.concat()
    }

    pub fn show(&self, code: Code) -> String {
        let pegs = code
            .colors()
            .map(|color| &*self.painted[usize::from(color)]);
        pegs.collect()
    }

    /// A row of the board.
    pub fn row(&self, clue: Clue) -> String {
        let Feedback { black, white } = clue.feedback;
        format!("{}  {black} black, {white} white", self.show(clue.guess))
    }
}
