//! Number guessing: find a secret from 1 to N, told after each guess where it lies.
//!
//! Halving is best in the mean and in the worst case, so this game needs no table.
//!
//! ```
//! use oddsmith::number::{Feedback, Game, NoSecretFits, Step};
//!
//! let mut game = Game::start(100).unwrap();
//! assert_eq!(game.outlook().worst(), 7);
//! assert_eq!(game.guess(), 50);
//! assert_eq!(game.answer(Feedback::Higher)?, Step::Guess(75));
//! assert_eq!(game.remaining(), 50);
//! assert_eq!(game.answer(Feedback::Correct)?, Step::Solved);
//! # Ok::<(), NoSecretFits>(())
//! ```

use oddsmith_rules::number::{Answer, Clue, Interval};

pub use oddsmith_rules::number::Maximin;

pub use crate::{NoSecretFits, Step};

/// Where the secret lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feedback {
    /// Below the guess.
    Lower,
    /// It is the guess.
    Correct,
    /// Above the guess.
    Higher,
}

impl Feedback {
    /// The true feedback for `guess`.
    pub fn of(guess: u64, secret: u64) -> Feedback {
        match Answer::to(guess, secret) {
            Some(Answer::Lower) => Feedback::Lower,
            None => Feedback::Correct,
            Some(Answer::Higher) => Feedback::Higher,
        }
    }
}

/// A game in progress. Keep a copy to undo an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game(Interval);

impl Game {
    /// A new game with a secret from 1 to `max`, or `None` if `max` is zero.
    pub fn start(max: u64) -> Option<Game> {
        Interval::up_to(max).map(Game)
    }

    /// The number to guess now; once the game is solved, the secret.
    pub fn guess(self) -> u64 {
        self.0.middle()
    }

    /// How many numbers fit the guesses that missed.
    pub fn remaining(self) -> u64 {
        self.0.count()
    }

    /// The mean and the most guesses still to come.
    pub fn outlook(self) -> Maximin {
        Maximin::new(self.0)
    }

    /// Takes the feedback for [`guess`](Self::guess).
    ///
    /// # Errors
    /// If no secret gives this feedback and the earlier ones. The game stays as it was.
    pub fn answer(&mut self, feedback: Feedback) -> Result<Step<u64>, NoSecretFits> {
        let answer = match feedback {
            Feedback::Lower => Answer::Lower,
            Feedback::Correct => return Ok(Step::Solved),
            Feedback::Higher => Answer::Higher,
        };
        let guess = self.guess();
        self.0 = self.0.after(Clue { guess, answer }).or(Err(NoSecretFits))?;
        Ok(Step::Guess(self.guess()))
    }
}
