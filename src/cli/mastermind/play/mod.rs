//! `oddsmith mastermind play`.

mod breaker;
mod maker;
mod pegs;

use oddsmith_proof::Position;
use oddsmith_report::Format;
use oddsmith_rules::mastermind::Symbols;
use oddsmith_solve::mastermind::{Strategy, StrategyError};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::pegs::Pegs;
use super::adviser::{Advice, Adviser, PATIENCE};
use super::effort::Effort;
use super::flags::{self, Board, Goal};
use super::words;
use crate::cli::{Failure, Outcome, Output, Prompt, fresh_seed};

const EXAMPLES: &str = "\
Examples:
  oddsmith mastermind play                                  Oddsmith breaks your code
  oddsmith mastermind play --guesser you --symbols RGBYOP   You break its code";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Who guesses [default: oddsmith, or you if there is a --secret or a --seed]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    guesser: Option<Side>,
    /// The code for you to break [default: a random one]
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Seeds the random code [default: a new one each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The guesses that you get
    #[arg(long, value_name = "N", default_value_t = flags::ROWS, value_parser = flags::rows())]
    rows: u16,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Oddsmith,
    You,
}

/// A game in progress.
struct Game {
    position: Position,
    symbols: Symbols,
    pegs: Pegs,
    strategy: Strategy,
    adviser: Adviser,
}

pub fn run(args: Args, out: &Output) -> Outcome {
    out.only("mastermind play", &[Format::Text])?;
    let (symbols, mut position) = args.board.start()?;
    let rules = position.rules;
    let secret = |text: &str| flags::code("--secret", text, &symbols);
    let secret = args.secret.as_deref().map(secret).transpose()?;
    let adviser = Adviser::new(rules, args.effort, Some(PATIENCE));
    position.max_guesses = adviser.limit(&args.goal, &position)?;
    let game = Game {
        position,
        symbols,
        pegs: Pegs::new(symbols),
        strategy: args.goal.strategy,
        adviser,
    };
    let prompt = &mut Prompt::default();
    match (args.guesser, secret, args.seed) {
        (Some(Side::Oddsmith), Some(_), _) => Err(Failure::refused(
            "when Oddsmith guesses, you keep the secret: leave out --secret",
        )),
        (Some(Side::Oddsmith), ..) | (None, None, None) => breaker::play(game, prompt),
        (_, secret, seed) => {
            let mut random = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(fresh_seed));
            let secret = secret.or(rules.code(random.random_range(0..rules.code_count())));
            let secret = secret.expect("the index is below the count");
            maker::play(game, secret, args.rows.into(), prompt)
        }
    }
}

impl Game {
    fn advice(&self) -> Outcome<Advice> {
        let mut position = self.position.clone();
        let mut advice = self.adviser.advise(self.strategy, &position);
        // The player's own guesses may have put the limit out of reach.
        if matches!(advice, Err(StrategyError::TooManyGuesses)) && !position.clues.is_empty() {
            position.max_guesses = None;
            advice = self.adviser.advise(self.strategy, &position);
        }
        advice.map_err(|error| words::failure(error, self.strategy, &position))
    }

    /// The number of the guess to come.
    fn turn(&self) -> usize {
        self.position.clues.len() + 1
    }

    fn undo(&mut self, prompt: &mut Prompt) {
        match self.position.clues.pop() {
            Some(_) => prompt.say(format_args!("Guess {} is taken back.", self.turn())),
            None => prompt.say("There is nothing to undo."),
        }
    }

    /// The shape of a code, to end a sentence with.
    fn equipment(&self) -> String {
        let rules = self.position.rules;
        let repeats = if rules.repeats() {
            "may repeat"
        } else {
            "do not repeat"
        };
        let (pegs, palette) = (rules.pegs(), self.pegs.palette());
        let plural = if pegs == 1 { "" } else { "s" };
        format!("{pegs} peg{plural} from {palette}. Colours {repeats}")
    }
}
