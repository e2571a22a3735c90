//! Pegs on a terminal: each in its colour, with its symbol for those who cannot tell colours apart.

use anstream::{AutoStream, ColorChoice};
use anstyle::Ansi256Color;
use oddsmith::engine::mastermind::{Clue, Code, Compare, Feedback, Game, Symbols};

use crate::cli::guessing::play::{Equipment, Script};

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

/// A peg of each colour. A symbol that is the initial of a colour gets that colour, and the others get those left.
fn painted(symbols: Symbols) -> Vec<String> {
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
    (0..symbols.rules().colors()).map(paint).collect()
}

impl Equipment for Game {
    fn script(&self) -> Script {
        let (rules, palette) = (self.position.rules, painted(self.symbols).concat());
        let repeats = if rules.repeats() {
            "may repeat"
        } else {
            "do not repeat"
        };
        let (pegs, plural) = (rules.pegs(), if rules.pegs() == 1 { "" } else { "s" });
        let mut shape = format!("{pegs} peg{plural} from {palette}. Colours {repeats}");
        if !rules.leading_zero() {
            shape += &format!(". No code starts with {}", self.symbols.symbol(0));
        }
        if let Some(prior) = &self.position.prior {
            shape += &format!(
                ". The secret is one of the {} that the rules allow",
                prior.secrets().len()
            );
        }
        let guess = rules
            .codes()
            .take(1)
            .map(|it| self.symbols.show(it).to_string());
        let usual = Script {
            noun: "code",
            verb: "break",
            shape,
            rules: "a black peg for each right colour in its right place, and a white peg for each other right colour",
            hint: "the black and white pegs (1,2 or BWW)",
            examples: vec![
                ["1,2  1-2  1b2w  BWW  +--", "one black and two white"],
                ["0", "no peg"],
            ],
            guess: guess.collect(),
            feedback: "0,2".into(),
            rows: Compare::ROWS,
        };
        match rules.whites() {
            true => usual,
            false => Script {
                rules: "a black peg for each right colour in its right place",
                hint: "the number of black pegs",
                examples: Vec::new(),
                feedback: "1".into(),
                ..usual
            },
        }
    }

    fn show(&self, code: Code) -> String {
        let painted = painted(self.symbols);
        code.colors()
            .map(|color| &*painted[usize::from(color)])
            .collect()
    }

    fn row(&self, clue: Clue) -> String {
        let (guess, Feedback { black, white }) = (self.show(clue.guess), clue.feedback);
        match self.position.rules.whites() {
            true => format!("{guess}  {black} black, {white} white"),
            false => format!("{guess}  {black} black"),
        }
    }
}
