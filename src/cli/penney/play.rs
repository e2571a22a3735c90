//! `oddsmith penney play`.

use num_rational::BigRational;
use num_traits::{One, Zero};
use oddsmith_report::Format;
use oddsmith_solve::penney::{Alphabet, Flips, Game, Round};
use rand::Rng;

use super::reply::Best;
use super::settings::Rules;
use crate::cli::series::{Contest, Series, Winner};
use crate::cli::{Failure, Outcome, Output};

/// Of a longer game only the end is shown.
const FLIPS_SHOWN: usize = 200;
/// The most flips that one batch of rounds may take on average.
const FLIPS_AT_A_TIME: usize = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    rules: Rules,
}

struct Flipper {
    alphabet: Alphabet,
    game: Game,
    reply_wins: BigRational,
    flips: Flips,
}

pub fn run(Args { series, rules }: &Args, out: &Output) -> Outcome {
    out.only("penney play", &[Format::Text])?;
    // A bad coin is no fault of the player's pattern, so it must not be asked about again.
    rules.alphabet("H")?;
    series.run(&rules.describe(), |text, rng| {
        let alphabet = rules.alphabet(text)?;
        let (die, yours) = (alphabet.die(), alphabet.read(text)?);
        let Best { reply, win, .. } = Best::of(die, &yours)?;
        let game = Game::new(die.clone(), vec![yours, reply])?;
        let flips = Flips::new(&game, rng.random())?;
        if flips.mean_length().saturating_mul(series.rounds as usize) > FLIPS_AT_A_TIME {
            return Err(Failure::refused(format!(
                "so many --rounds are past the limit of {FLIPS_AT_A_TIME} flips at a time"
            )));
        }
        Ok(Flipper {
            alphabet,
            game,
            reply_wins: win,
            flips,
        })
    })
}

impl Contest for Flipper {
    type Game = Round;

    fn names(&self) -> [String; 2] {
        [0, 1].map(|player| self.alphabet.spell(&self.game.patterns()[player]))
    }

    fn chances(&self) -> [BigRational; 3] {
        let mine = self.reply_wins.clone();
        [BigRational::one() - &mine, mine, BigRational::zero()]
    }

    fn play(&mut self) -> (Round, Winner) {
        let round = self.flips.round();
        let winner = match round.finishers[..] {
            [0] => Winner::You,
            [1] => Winner::Oddsmith,
            _ => Winner::Nobody,
        };
        (round, winner)
    }

    fn show(&self, Round { flips, .. }: &Round, winner: Winner) -> String {
        let (before, pattern) = flips.split_at(flips.len() - self.game.patterns()[0].len());
        let hidden = before.len().saturating_sub(FLIPS_SHOWN);
        let verdict = match winner {
            Winner::You => "You win",
            Winner::Oddsmith => "I win",
            Winner::Nobody => "A tie",
        };
        format!(
            "  {}{}[{}]\n{verdict} on flip {}.",
            if hidden > 0 { "..." } else { "" },
            self.alphabet.spell(&before[hidden..]),
            self.alphabet.spell(pattern),
            flips.len()
        )
    }
}
