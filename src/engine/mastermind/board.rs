//! The rules of a Mastermind game, as a player gives them.

use oddsmith_proof::Prior;
use oddsmith_rules::mastermind::{Code, Rules, Symbols};

use super::game::Game;
use super::notation;
use crate::engine::error::{Error, Result};
use crate::engine::guessing::List;

/// The rules as a player gives them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// The pegs in a code.
    pub pegs: u8,
    /// The colours, if not six, or one for each symbol.
    pub colors: Option<u8>,
    /// Whether a code may hold a colour twice.
    pub repeats: bool,
    /// Whether only what may be the secret is played.
    pub consistent: bool,
    /// A character or a name for each colour.
    pub symbols: Option<String>,
    /// Whether a code may start with the first colour.
    pub leading_zero: bool,
    /// Whether feedback has white pegs as well as black.
    pub whites: bool,
    /// The codes that may be the secret, each with a weight or without. Any code may still be guessed.
    pub secrets: Option<List>,
    /// Whether the secret holds no colour twice, though a guess may.
    pub distinct_secrets: bool,
}

impl Default for Board {
    fn default() -> Board {
        Board {
            pegs: Rules::CLASSIC.pegs(),
            colors: None,
            repeats: true,
            consistent: false,
            symbols: None,
            leading_zero: true,
            whites: true,
            secrets: None,
            distinct_secrets: false,
        }
    }
}

impl Board {
    /// The start of a game.
    pub fn start(&self) -> Result<Game> {
        let rules = |usual| {
            Rules::new(self.pegs, self.colors.unwrap_or(usual), self.repeats)
                .and_then(|rules| rules.varied(self.leading_zero, self.whites))
                .map_err(Error::invalid)
        };
        let mut game = match self.symbols.as_deref().map(notation::symbols_of) {
            None => Game::new(rules(Rules::CLASSIC.colors())?),
            Some((text, habits)) => {
                let rules = rules(u8::try_from(Symbols::count(&text)).unwrap_or(u8::MAX))?;
                let refusal = |error| Error::Invalid(format!("--symbols: {error}"));
                let game = Game::with_symbols(Symbols::new(rules, &text).map_err(refusal)?);
                game.with_habits(habits)
            }
        };
        game.position.consistent = self.consistent;
        game.position.prior = self.prior(&game.symbols)?;
        Ok(game)
    }

    fn prior(&self, symbols: &Symbols) -> Result<Option<Prior>> {
        let rules = symbols.rules();
        let distinct =
            (self.distinct_secrets).then(|| Rules::new(rules.pegs(), rules.colors(), false));
        let distinct = distinct
            .transpose()
            .map_err(|error| Error::Invalid(format!("--distinct-secrets: {error}")))?;
        let Some(list) = &self.secrets else {
            let codes = |it: Rules| Prior::even(it.codes().filter(|&code| rules.allows(code)));
            return distinct
                .filter(|_| rules.repeats())
                .map(codes)
                .transpose()
                .map_err(Error::invalid);
        };
        let read = |text: &str| {
            let shown = || String::from_iter(text.chars().take(40));
            // pandas writes a column of codes so once a cell is empty.
            notation::code(text.strip_suffix(".0").unwrap_or(text), symbols)
                .map_err(|error| format!("{:?}: {}", shown(), notation::unreadable("", error)))
        };
        let secret = |&code: &Code| distinct.is_none_or(|it| it.allows(code)).then_some(code);
        list.prior(&list.entries(&read, Rules::MAX_CODES as usize)?, secret)
            .map(Some)
    }
}
