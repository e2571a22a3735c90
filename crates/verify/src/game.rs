//! Which game a check is about, where no flag says so outright.

use crate::notation::{are_colors, is_one_of, is_word};
use crate::{Error, FeedbackRule, Game, Lists, Result, Setup};

/// Codes are digits, the names of colours, or capitals that usually stand for colours.
fn are_words(lists: &dyn Lists) -> bool {
    const NO_WORDS: &str = "code codes secret secrets weight weights count \
                            red green blue yellow orange purple black white pink brown";
    let sample = lists.sample();
    let words = sample.iter().filter(|it| is_word(it));
    let words = Vec::from_iter(words.filter(|it| !is_one_of(it, NO_WORDS)));
    let are_capitals = words.iter().all(|it| !it.contains(char::is_lowercase));
    words.len() * 3 > sample.len() && !(are_capitals && are_colors(words.into_iter().copied()))
}

impl Setup {
    /// The stated rule, or else the game's usual one.
    pub(crate) fn rule(&self) -> FeedbackRule {
        let usual = (self.game == Some(Game::Words)).then_some(FeedbackRule::Wordle);
        self.feedback.or(usual).unwrap_or_default()
    }

    pub(crate) fn is_litts(&self) -> bool {
        self.game == Some(Game::Points)
    }

    pub(crate) fn is_of_words(&self) -> bool {
        self.game == Some(Game::Words)
            || matches!(self.rule(), FeedbackRule::Wordle | FeedbackRule::Likeness)
    }

    /// A flag that only Mastermind has.
    pub(crate) fn board_flag(&self) -> Option<&'static str> {
        first_given([
            (self.game == Some(Game::Mastermind), "--game mastermind"),
            (self.pegs.is_some(), "--pegs"),
            (self.colors.is_some(), "--colors"),
            (self.symbols.is_some(), "--symbols"),
            (self.repeats == Some(false), "--no-repeats"),
            (self.leading_zero == Some(false), "--no-leading-zero"),
            (self.distinct_secrets == Some(true), "--distinct-secrets"),
            (
                self.feedback == Some(FeedbackRule::Black),
                "--feedback black",
            ),
        ])
    }

    /// A flag that only word games have.
    fn word_flag(&self) -> Option<&'static str> {
        first_given([
            (self.lists.iter().any(|it| it.has_guesses()), "--guesses"),
            (self.hard == Some(true), "--hard"),
            (
                self.feedback == Some(FeedbackRule::Wordle),
                "--feedback wordle",
            ),
            (
                self.feedback == Some(FeedbackRule::Likeness),
                "--feedback likeness",
            ),
            (self.game == Some(Game::Words), "--game words"),
        ])
    }

    /// The same with the game that the other flags, the file's `own` word or the list imply.
    pub(crate) fn settled(&self, own: Option<Game>) -> Result<Setup> {
        let clash = |problem: String| Err(Error::Rules(problem));
        if self.flips.is_some() && self.game.is_some_and(|it| it != Game::Points) {
            return clash("--flips is for --game points".into());
        }
        let is_words = match (self.word_flag(), self.board_flag(), own) {
            _ if matches!(self.game, Some(Game::Penney | Game::Deck | Game::Points)) => false,
            (Some(one), Some(other), _) => {
                return clash(format!("{one} is for words, and {other} for Mastermind"));
            }
            (Some(flag), _, Some(Game::Mastermind)) => {
                return clash(format!("the file is for Mastermind, and {flag} for words"));
            }
            (_, Some(flag), Some(Game::Words)) => {
                return clash(format!("the file is for words, and {flag} for Mastermind"));
            }
            (Some(_), ..) | (.., Some(Game::Words)) => true,
            (_, None, None) => self.lists.as_deref().is_some_and(are_words),
            _ => false,
        };
        Ok(Setup {
            game: (is_words.then_some(Game::Words).or(self.game))
                .or(self.flips.map(|_| Game::Points)),
            ..self.clone()
        })
    }
}

fn first_given<const N: usize>(flags: [(bool, &'static str); N]) -> Option<&'static str> {
    flags.into_iter().find(|it| it.0).map(|it| it.1)
}
