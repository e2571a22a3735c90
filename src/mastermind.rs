//! Mastermind: the next guess, from a strategy solved ahead of time.
//!
//! ```
//! use oddsmith::mastermind::{Feedback, NoSecretFits, KNUTH, Rules, Step, Symbols};
//!
//! let digits = Symbols::standard(Rules::CLASSIC);
//! let mut game = KNUTH.start();
//! assert_eq!(digits.show(game.guess()).to_string(), "1122");
//!
//! // No black and no white: the secret is made of 3, 4, 5 and 6.
//! let step = game.answer(Feedback::new(0, 0))?;
//! assert_eq!(step, Step::Guess(game.guess()));
//! assert_eq!(game.outlook().remaining, 256);
//!
//! // A wrong answer leaves the game as it was.
//! assert_eq!(game.answer(Feedback::new(3, 1)), Err(NoSecretFits));
//! assert_eq!(game.outlook().remaining, 256);
//! # Ok::<(), NoSecretFits>(())
//! ```

use core::fmt;

pub use oddsmith_rules::mastermind::{
    Clue, Code, Feedback, ParseError, Rules, RulesError, Symbols, SymbolsError,
};

pub use crate::{NoSecretFits, Step};
use crate::{Ratio, look_up};

include!(concat!(env!("OUT_DIR"), "/mastermind.rs"));

/// A whole strategy for one board. It was replayed against every secret when it was baked.
pub struct Table {
    rules: Rules,
    strategy: &'static str,
    max_guesses: Option<u32>,
    proved: bool,
    outlook: Outlook,
    /// The opening, then a fork for each guess that may miss: a bit for each feedback slot that
    /// can occur, and the guess for each such feedback but the win. A guess is a nibble a peg.
    bytes: &'static [u8],
    /// From the place of a guess in `bytes` to that of its fork. Most guesses are sure to win, and
    /// take no room here.
    forks: phf::Map<u32, u32>,
}

impl Table {
    /// The baked table for a board, a strategy named as on the command line, and a limit on guesses.
    ///
    /// This links every table. Where space counts, name the one that you need.
    ///
    /// ```
    /// use oddsmith::mastermind::{Rules, Table};
    ///
    /// let table = Table::find(Rules::CLASSIC, "knuth", Some(5)).unwrap();
    /// assert_eq!(table.start().outlook().total, 5801);
    /// assert!(Table::find(Rules::CLASSIC, "knuth", Some(4)).is_none());
    /// ```
    pub fn find(rules: Rules, strategy: &str, max_guesses: Option<u32>) -> Option<&'static Table> {
        // The best tree under one limit is also the best under any tighter limit that it keeps.
        let limit = max_guesses.unwrap_or(u32::MAX);
        TABLES.iter().copied().find(|table| {
            let serves = table.outlook.worst..=table.max_guesses.unwrap_or(u32::MAX);
            table.rules == rules && table.strategy == strategy && serves.contains(&limit)
        })
    }

    /// The board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The strategy, named as on the command line.
    pub fn strategy(&self) -> &'static str {
        self.strategy
    }

    /// The limit on guesses under which the strategy was solved.
    pub fn max_guesses(&self) -> Option<u32> {
        self.max_guesses
    }

    /// Whether a complete search found no smaller total. It is false for a rule of thumb such as
    /// Knuth's, and for a tree that is only the best known.
    pub fn proved(&self) -> bool {
        self.proved
    }

    /// The bytes that the table adds to a program, without the code that reads it.
    pub fn size(&self) -> usize {
        // `phf` keeps two 32-bit displacements for every three entries.
        let entries = self.forks.len();
        self.bytes.len() + (entries + entries.div_ceil(3)) * size_of::<(u32, u32)>()
    }

    /// A new game.
    pub fn start(&'static self) -> Game {
        Game {
            table: self,
            place: 0,
        }
    }

    /// The game after these clues, or `None` if one of them has another guess than the table's,
    /// fits no secret or ends the game.
    pub fn follow(&'static self, clues: impl IntoIterator<Item = Clue>) -> Option<Game> {
        clues.into_iter().try_fold(self.start(), |mut game, clue| {
            let on_course = clue.guess == game.guess()
                && matches!(game.answer(clue.feedback), Ok(Step::Guess(_)));
            on_course.then_some(game)
        })
    }

    fn guess_bytes(&self) -> usize {
        usize::from(self.rules.pegs()).div_ceil(2)
    }

    fn guess_at(&self, place: usize) -> Option<Code> {
        let mut colors = [0; Rules::MAX_PEGS as usize];
        let colors = colors.get_mut(..self.rules.pegs().into())?;
        for (peg, color) in colors.iter_mut().enumerate() {
            *color = self.bytes.get(place + peg / 2)? >> (peg % 2 * 4) & 15;
        }
        Code::new(colors)
    }

    fn fork(&'static self, place: usize) -> Option<Fork> {
        let start = *look_up::get(&self.forks, place as u32)? as usize;
        let guesses = start + self.rules.feedback_slots().div_ceil(8);
        let slots = self.bytes.get(start..guesses)?;
        Some(Fork { slots, guesses })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.rules)
            .field("strategy", &self.strategy)
            .field("max_guesses", &self.max_guesses)
            .field("proved", &self.proved)
            .finish_non_exhaustive()
    }
}

/// The feedbacks that one guess can get, and the place of the first guess that follows.
struct Fork {
    slots: &'static [u8],
    guesses: usize,
}

impl Fork {
    fn has(&self, slot: usize) -> bool {
        let byte = self.slots.get(slot / 8);
        byte.is_some_and(|byte| byte >> (slot % 8) & 1 == 1)
    }

    fn count_below(&self, slot: usize) -> usize {
        let mut count = 0;
        for (index, &byte) in self.slots.iter().enumerate() {
            let below = slot.saturating_sub(8 * index).min(8);
            count += (u32::from(byte) & ((1 << below) - 1)).count_ones();
        }
        count as usize
    }
}

/// A game in progress. Keep a copy to undo an answer.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    table: &'static Table,
    place: usize,
}

impl Game {
    /// The code to play now; once the game is solved, the secret.
    pub fn guess(self) -> Code {
        const NEVER: Code = Code::new(&[0]).unwrap();
        self.table.guess_at(self.place).unwrap_or(NEVER)
    }

    /// Takes the feedback for [`guess`](Self::guess), at the cost of one hash.
    ///
    /// # Errors
    /// If no secret gives this feedback and the earlier ones. The game stays as it was.
    pub fn answer(&mut self, feedback: Feedback) -> Result<Step<Code>, NoSecretFits> {
        let Self { table, place } = *self;
        let (slot, wins) = (
            table.rules.feedback_slot(feedback),
            feedback == table.rules.win(),
        );
        match table.fork(place) {
            None if wins => Ok(Step::Solved),
            Some(fork) if table.rules.can_show(feedback) && fork.has(slot) => {
                if wins {
                    return Ok(Step::Solved);
                }
                self.place = fork.guesses + fork.count_below(slot) * table.guess_bytes();
                Ok(Step::Guess(self.guess()))
            }
            _ => Err(NoSecretFits),
        }
    }

    /// How the game will go from here. After the opening this costs a hash for each guess that
    /// may still be played.
    pub fn outlook(self) -> Outlook {
        let Self { table, place } = self;
        if place == 0 {
            return table.outlook;
        }
        let (mut remaining, mut later, mut worst) = (1, 0, 0);
        if let Some(fork) = table.fork(place) {
            let win = table.rules.feedback_slot(table.rules.win());
            remaining = u32::from(fork.has(win));
            for branch in 0..fork.count_below(win) {
                let place = fork.guesses + branch * table.guess_bytes();
                let next = Self { table, place }.outlook();
                remaining += next.remaining;
                later += next.total;
                worst = worst.max(next.worst);
            }
        }
        Outlook {
            remaining,
            total: later + u64::from(remaining),
            worst: worst + 1,
        }
    }
}

/// The guesses still to come, the winning one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// The secrets that fit the feedback so far.
    pub remaining: u32,
    /// The guesses, summed over those secrets.
    pub total: u64,
    /// The most guesses that any of them takes.
    pub worst: u32,
}

impl Outlook {
    /// The mean number of guesses.
    pub fn mean(self) -> Ratio {
        Ratio::new(self.total, self.remaining.into()).unwrap_or(Ratio::ZERO)
    }
}
