//! The best guess after some clues, and what they tell.

use oddsmith_proof::Ruleset;
use oddsmith_report::{Cell, Format, Options, Report};
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Strategy, secrets};

use super::adviser::{Advice, Adviser, Limit};
use super::game::{CodeOf, Guessing, Spelling, wins};
use super::lies::Doubt;
use super::mixed::Course;
use super::ranking::Ranking;
use super::{dead_end, insight, phrases, summary};
use crate::engine::answer::Answer;
use crate::engine::effort::Effort;
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;

/// The guesses that `--rank` lists when it is given no number.
pub const RANKED: usize = 5;

const LEFT: &str = "The game has left the tree that this seed draws, so the guess is the best reply to \
    the maker's mix, and the value is no longer assured.";

/// The request of [`next`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Next<G: Guessing> {
    /// The game so far.
    pub game: G,
    /// How to choose guesses.
    pub strategy: Strategy,
    /// A limit on guesses, in place of the position's own.
    pub max_guesses: Option<Limit>,
    /// How many of the best guesses to list.
    pub rank: Option<usize>,
    /// Whether the report shows the parts of the guess, and the cost of each.
    pub explain: bool,
    /// How many of the clues, given or still to come, may be wrong: 0 or 1.
    pub lies: u8,
    /// Draws the tree of [`Strategy::Equilibrium`]. Keep it for a whole game, and from the maker.
    pub seed: u64,
    /// What the work may use. Without a time limit a search gets three seconds, or 0.8 after a clue in a word game,
    /// and an equilibrium a minute.
    pub effort: Effort,
}

impl<G: Guessing> Next<G> {
    /// Asks for the optimal guess.
    pub fn new(game: G) -> Next<G> {
        Next {
            game,
            strategy: Strategy::Optimal,
            max_guesses: None,
            rank: None,
            explain: false,
            lies: 0,
            seed: 0,
            effort: Effort::default(),
        }
    }
}

/// The answer of [`next`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Hint<G: Guessing> {
    /// What to play. In a game that is won it is the secret, with a total of 0. While a wrong clue may be yet
    /// to come, only its guess, the secrets remaining and its evidence mean anything.
    pub advice: Advice<G::Rules>,
    /// The best guesses, if they were asked for.
    pub ranking: Option<Ranking<CodeOf<G>>>,
    request: Next<G>,
    doubt: Option<Doubt<G::Rules>>,
}

/// The best guess after some clues.
pub fn next<G: Guessing>(request: &Next<G>, watch: &dyn Watch) -> Result<Hint<G>> {
    let searcher = request.rank.map_or(request.strategy, |_| Strategy::Optimal);
    let effort = request.effort.or_within(request.game.patience(), searcher);
    let (mut request, doubt) = (request.clone(), request.doubt()?);
    let (given, strategy) = (request.game.position(), request.strategy);
    let (timed, mut position) = (effort.timed(given, watch), given.clone());
    // A win may be the clue that is wrong.
    let is_left = |guess| doubt.as_ref().is_none_or(|it| it.secrets.contains(guess));
    let mut clues = given.clues.iter();
    if let Some(win) = clues.find(|it| wins(&given.rules, it) && is_left(&it.guess)) {
        return Ok(Hint {
            advice: Advice::won(win.guess, given),
            ranking: None,
            request,
            doubt: None,
        });
    } else if let Some(doubt) = &doubt {
        position.clone_from(&doubt.position);
    }
    let adviser = Adviser::new(position.rules.clone(), request.effort).seeded(request.seed);
    let limit = adviser.limit_by(request.max_guesses, strategy, &position, &timed);
    // With the least worst case unknown, the best tree that there is will have to do.
    let is_open = matches!(limit, Err(Error::TimeUp));
    position.max_guesses = if is_open { None } else { limit? };
    let mut advice = adviser.advise_by(strategy, &position, &timed)?;
    if is_open {
        (advice.evidence, advice.finished) = (Evidence::BestFound, false);
    }
    match &doubt {
        None => request.game.position_mut().max_guesses = position.max_guesses,
        Some(doubt) if !doubt.is_exact => {
            (advice.evidence, advice.remaining) = (Evidence::Rule, doubt.secrets.len() as u32)
        }
        // Secrets that all weigh nothing were solved as equally likely.
        Some(doubt) if given.weight_of(&doubt.secrets) == 0 => {
            (advice.total, advice.weight) = (0, 0)
        }
        Some(_) => {}
    }
    let ranking = request
        .rank
        .map(|count| Ranking::find(&adviser, &advice, count, &timed));
    Ok(Hint {
        ranking: ranking.transpose()?,
        advice,
        request,
        doubt,
    })
}

impl<G: Guessing> Next<G> {
    /// What one wrong clue leaves, if that is allowed. It fails if no secret is left.
    fn doubt(&self) -> Result<Option<Doubt<G::Rules>>> {
        self.game.check_spelling()?;
        let position = self.game.position();
        let has_extras = self.rank.is_some() || self.explain || self.max_guesses.is_some();
        let doubt = match self.lies {
            0 => None,
            1 if has_extras => {
                return Err(Error::invalid(
                    "--lies goes with none of --rank, --explain and --max-guesses",
                ));
            }
            1 if self.strategy == Strategy::Equilibrium => {
                return Err(Error::invalid(
                    "--lies does not go with --strategy equilibrium",
                ));
            }
            1 => Doubt::of(position)?,
            _ => return Err(Error::invalid("--lies is 0 or 1")),
        };
        if doubt.is_none() {
            dead_end::check(&self.game)?;
        }
        Ok(doubt)
    }
}

impl<G: Guessing> Answer for Hint<G> {
    fn report(&self, &Options { format, .. }: &Options) -> Report {
        let (advice, request) = (&self.advice, &self.request);
        let (position, spelling) = (request.game.position(), request.game.spelling());
        if advice.worst == 0 {
            return won(advice, spelling);
        }
        // JSON has no prose, and a look-up from Python would spend much of its time on it.
        let (mut report, has_prose) = (self.answer(), format != Format::Json);
        if has_prose {
            report = self.notes().fold(report, Report::note);
        }
        if let Some(ranking) = &self.ranking {
            report = ranking.add_to(report, advice, spelling);
        }
        if request.explain {
            report = report.explain(summary::derivation(&advice.tree(), spelling));
        }
        if format == Format::Svg && self.doubt.is_none() {
            report = summary::with_picture(report, &advice.tree(), spelling);
        }
        if !has_prose {
            return report;
        }
        let usual = phrases::caption(request.strategy, advice.evidence, position, spelling);
        report.caption(match self.doubt.as_ref().map(|it| it.is_exact) {
            None => usual,
            Some(true) => format!("{usual} One clue may be wrong, and those still to come are taken as true."),
            Some(false) => format!(
                "{} One clue may be wrong, given or still to come. The guess is a rule of thumb's, which \
                 favours the secrets that fit every clue.",
                phrases::rules(position, spelling)
            ),
        })
    }
}

impl<G: Guessing> Hint<G> {
    fn answer(&self) -> Report {
        let (advice, game) = (&self.advice, &self.request.game);
        let (position, spelling) = (advice.position(), game.spelling());
        let guess = spelling.spell(advice.guess);
        let headline = match advice.remaining {
            1 if advice.worst == 1 => format!("Play {guess}: it is the secret."),
            _ => format!("Play {guess}."),
        };
        let mut report = Report::new()
            .headline(headline)
            .data("guess", Cell::code(&guess))
            .field("remaining", "Secrets left", Cell::count(advice.remaining));
        // Before the first clue there is nothing to deduce, and a large board is slow to list.
        if !game.position().clues.is_empty() {
            let left =
                (self.doubt.as_ref()).map_or_else(|| secrets(position), |it| it.secrets.clone());
            report = insight::deductions(report, &position.rules, &left, spelling);
        }
        report = match self.is_known() {
            true => (report.field(
                "mean",
                "Mean guesses",
                summary::mean(advice.total, advice.weight),
            ))
            .data("total", summary::total(advice.total, position))
            .field("worst", "Worst case", Cell::count(advice.worst)),
            false => ["mean", "total", "worst"]
                .iter()
                .fold(report, |it, &key| it.data(key, Cell::Null)),
        };
        let source = if advice.is_baked() { "table" } else { "search" };
        report = (advice.evidence.add_to(report)).data("source", Cell::text(source));
        report.data("evidence", advice.evidence.cell())
    }

    /// Whether the figures hold, which they do not while a wrong clue may be yet to come.
    fn is_known(&self) -> bool {
        self.doubt.as_ref().is_none_or(|it| it.is_exact)
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let (advice, spelling) = (&self.advice, self.request.game.spelling());
        let hurried = match self.request.strategy {
            Strategy::Optimal => "The time ran out before a proof: --time-limit allows more.",
            Strategy::Equilibrium => {
                "The time ran out before the equilibrium, so this seed may draw another tree next time: \
                 --time-limit allows more."
            }
            _ => {
                "The time ran out before the rule's whole tree was made: --time-limit allows more."
            }
        };
        let notes = advice.why_outsider(spelling).into_iter();
        let notes = notes.chain((!advice.finished).then(|| hurried.to_owned()));
        let notes = notes.chain((advice.course == Some(Course::Left)).then(|| LEFT.to_owned()));
        notes.filter(|_| self.is_known())
    }
}

fn won<R: Ruleset>(advice: &Advice<R>, spelling: &dyn Spelling<R>) -> Report {
    let secret = spelling.spell(advice.guess);
    let report = Report::new()
        .headline(format!("The game is won: the secret is {secret}."))
        .data("guess", Cell::code(secret))
        .data("remaining", Cell::count(1u8));
    insight::deductions(report, &advice.position().rules, &[advice.guess], spelling)
        .data("mean", summary::mean(0, 1))
        .data("total", Cell::count(0u8))
        .data("worst", Cell::count(0u8))
        .data("proved", Cell::Flag(true))
        .data("source", Cell::text("search"))
        .data("evidence", advice.evidence.cell())
}
