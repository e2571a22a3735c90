//! The flags of any guessing game.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oddsmith::engine::guessing::{Guessing, Limit, MAX_CLUES, Strategy};

use crate::cli::Outcome;

/// The flags that give the rules of one game.
pub trait Rules: clap::Args {
    type Game: Guessing;

    /// Its subcommand.
    const NAME: &str;
    const CLUE_HELP: &str;
    /// The default of `--time-limit` for `next`.
    const PATIENCE_HELP: &str;
    const OUTPUT_HELP: &str;

    /// The game after the clues in `texts`.
    fn after(&self, texts: &[String]) -> Outcome<Self::Game>;

    fn start(&self) -> Outcome<Self::Game> {
        self.after(&[])
    }

    /// The same with the value of `--opening`.
    fn with_opening(&self, texts: &[String], opening: Option<&str>) -> Outcome<Self::Game> {
        let mut game = self.after(texts)?;
        let opening = opening.map(|text| game.read_code("--opening", text));
        game.position_mut().opening = opening.transpose()?;
        Ok(game)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Goal")]
pub struct Goal {
    /// How to choose guesses; `equilibrium` is for `mastermind next` and `play`, and `single-change` for Mastermind
    #[arg(long, default_value = "optimal", ignore_case = true, value_parser = strategy())]
    pub strategy: Strategy,
    /// The most guesses in a whole game, or `least` for the fewest that always suffice
    #[arg(long, value_name = "N")]
    pub max_guesses: Option<Limit>,
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let names =
        (Strategy::ALL.iter().chain(&[Strategy::Equilibrium])).map(|strategy| strategy.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Strategy>())
}

pub fn rows() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=MAX_CLUES as i64)
}
