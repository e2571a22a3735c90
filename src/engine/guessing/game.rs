//! What the commands ask of a game, beyond its rules: how it is read and written.

use std::fmt::Debug;
use std::time::Duration;

use oddsmith_proof::{FeedbackOf, Position, Ruleset, Tree};
use oddsmith_rules::mastermind::{Clue, Code, Feedback, Rules, Symbols};

use crate::engine::error::{Error, Result};

/// What stands between a guess and its feedback.
#[doc(hidden)]
pub const JOINS: [char; 2] = ['=', ':'];

/// The most clues that are read.
pub const MAX_CLUES: usize = 1000;

/// How long a player will wait for a proof.
pub(in crate::engine) const PATIENCE: Duration = Duration::from_secs(3);

/// A guess or a secret of a game.
pub type CodeOf<G> = <<G as Guessing>::Rules as Ruleset>::Code;

/// Makes the bytes of a tree's file.
#[doc(hidden)]
pub type TreeWriter<G> = fn(&G, &Tree<<G as Guessing>::Rules>) -> Vec<u8>;

/// How the codes and the feedback of a game are written.
pub trait Spelling<R: Ruleset> {
    /// A guess or a secret.
    fn spell(&self, code: R::Code) -> String;

    /// A feedback.
    fn spell_feedback(&self, feedback: FeedbackOf<R>) -> String;

    /// A guess and its feedback, as in `1123=1,2`.
    fn spell_clue(&self, Clue { guess, feedback }: Clue<R::Code>) -> String {
        format!("{}={}", self.spell(guess), self.spell_feedback(feedback))
    }

    /// The game, to start a caption with.
    #[doc(hidden)]
    fn title(&self) -> String;

    /// The colours, if the game is Mastermind.
    #[doc(hidden)]
    fn symbols(&self) -> Option<Symbols>;
}

impl Spelling<Rules> for Symbols {
    fn spell(&self, code: Code) -> String {
        self.show(code).to_string()
    }

    fn spell_feedback(&self, feedback: Feedback) -> String {
        self.show_feedback(feedback).to_string()
    }

    fn title(&self) -> String {
        format!("Mastermind with {}", self.rules())
    }

    fn symbols(&self) -> Option<Symbols> {
        Some(*self)
    }
}

/// A game so far, with the way that it is written: a [`mastermind::Game`](crate::engine::mastermind::Game)
/// or a [`words::Game`](crate::engine::words::Game). It is not for other types to implement.
pub trait Guessing: Clone + Debug + Send + Sync + 'static {
    /// The form of its rules.
    type Rules: Ruleset;

    /// The rules, the clues and the limits.
    fn position(&self) -> &Position<Self::Rules>;

    /// The same, to be changed.
    fn position_mut(&mut self) -> &mut Position<Self::Rules>;

    /// How its codes are written.
    fn spelling(&self) -> &dyn Spelling<Self::Rules>;

    /// Reads a code. An error calls it `what`.
    #[doc(hidden)]
    fn read_code(&mut self, what: &str, text: &str) -> Result<CodeOf<Self>>;

    #[doc(hidden)]
    fn read_clue(&self, what: &str, text: &str) -> Result<Clue<CodeOf<Self>>>;

    /// Reads the next feedback of a game in progress. It comes with any earlier text that it shows
    /// to have been read in another notation.
    #[doc(hidden)]
    fn read_feedback(&mut self, text: &str) -> Result<(FeedbackOf<Self::Rules>, Option<String>)>;

    /// Takes note of how some codes or clues are written, so that one notation holds for them all.
    #[doc(hidden)]
    fn learn_notation(&mut self, _texts: &[&str]) -> Result {
        Ok(())
    }

    /// The writer for files with this extension, or else which extensions there are.
    #[doc(hidden)]
    fn tree_writer(extension: &str) -> std::result::Result<TreeWriter<Self>, &'static str>;

    /// How long [`next`](super::next) searches, unless it is told.
    #[doc(hidden)]
    fn patience(&self) -> Duration {
        PATIENCE
    }

    /// Fails if its spelling is for other rules than its position.
    #[doc(hidden)]
    fn check_spelling(&self) -> Result;
}

/// Whether the clue says that its guess is the secret.
pub(super) fn wins<R: Ruleset>(rules: &R, clue: &Clue<R::Code>) -> bool {
    rules.feedback(clue.guess, clue.guess) == clue.feedback
}

/// The place of the clue that ended the game, if one did.
#[doc(hidden)]
pub fn winner<R: Ruleset>(position: &Position<R>) -> Option<usize> {
    position
        .clues
        .iter()
        .position(|it| wins(&position.rules, it))
}

/// Refuses more clues than are read.
pub(in crate::engine) fn check_count(clues: usize) -> Result {
    let reason = || format!("there are more clues than the limit of {MAX_CLUES}");
    (clues <= MAX_CLUES)
        .then_some(())
        .ok_or_else(|| Error::Invalid(reason()))
}
