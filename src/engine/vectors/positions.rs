//! Seeded Mastermind positions with all their best guesses, for testing someone's hints.

use oddsmith_proof::{Position, Total};
use oddsmith_report::{Cell, Table};
use oddsmith_rules::mastermind::{Clue, Code};
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::{Planner, StrategyError, secrets, split};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{Vectors, columns};
use crate::engine::effort::Effort;
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;
use crate::engine::mastermind::Game;

const MOST_POSITIONS: usize = 10_000;

/// In one position, which keeps its search short.
const MOST_SECRETS: usize = 320;

/// The codes of five pegs and eight colours.
const MOST_CODES: u32 = 32_768;

/// A request for [`positions`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Positions {
    /// The board. Every position starts with its clues, if it has any.
    pub game: Game,
    /// How many positions: 20 unless changed, and 10,000 at most.
    pub count: usize,
    /// The same seed gives the same positions. It is 0 unless changed.
    pub seed: u64,
    /// The time limit is for all the positions. Without one there is none.
    pub effort: Effort,
}

impl Positions {
    /// Twenty positions of `game`.
    pub fn new(game: Game) -> Positions {
        Positions {
            game,
            count: 20,
            seed: 0,
            effort: Effort::default(),
        }
    }

    fn check(&self) -> Result {
        let start = &self.game.position;
        let problem = if !(1..=MOST_POSITIONS).contains(&self.count) {
            format!("--count is from 1 to the limit of {MOST_POSITIONS}")
        } else if start.rules.code_count() > MOST_CODES {
            format!("the board is past the limit of {MOST_CODES} codes for positions")
        } else if start.max_guesses.is_some() || start.opening.is_some() {
            "positions take no opening, and no limit on guesses".into()
        } else if self.game.winner().is_some() {
            "the game is already won".into()
        } else if !start.is_plain() {
            "positions are made for the usual rules alone".into()
        } else {
            return Ok(());
        };
        Err(Error::Invalid(problem))
    }
}

/// Positions after random guesses, each with the secrets left, the least total of further guesses,
/// and every guess that reaches it. Work that is stopped has no answer.
pub fn positions(request: &Positions, watch: &dyn Watch) -> Result<Vectors> {
    request.check()?;
    let (start, symbols) = (&request.game.position, request.game.symbols);
    let all = secrets(start);
    if all.is_empty() {
        return Err(Error::Impossible(StrategyError::NoSecrets.to_string()));
    }
    let (planner, timed) = (
        request.effort.planner(start.rules),
        request.effort.timed(start, watch),
    );
    let mut random = ChaCha8Rng::seed_from_u64(request.seed);
    let mut rows = Vec::new();
    for done in 0..request.count {
        watch.progress(done as u64, request.count as u64);
        let (position, secrets) = draw(start.clone(), all.clone(), &mut random);
        let best = best_guesses(&planner, &position, &secrets, &Quiet(&timed));
        let (total, guesses) = match best {
            _ if timed.cancelled() => return Err(timed.stop()),
            best => best.map_err(Error::invalid)?,
        };
        let clues = position.clues.iter().map(|&clue| symbols.show_clue(clue));
        rows.push(vec![
            Cell::list(clues.map(Cell::code)),
            Cell::count(secrets.len()),
            Cell::count(total),
            Evidence::Searched.cell(),
            Cell::list(guesses.iter().map(|&guess| Cell::code(symbols.show(guess)))),
        ]);
    }
    let columns = columns(["clues", "remaining", "total", "evidence", "guesses"]);
    let rule = match start.consistent {
        true => ", guessing only codes that may be the secret",
        false => "",
    };
    let caption = format!(
        "Mastermind with {}{rule}. Seed {}.",
        start.rules, request.seed
    );
    Ok(Vectors(Table::new(columns, rows), caption))
}

/// Hides the progress of each small search, so that the bar counts positions.
struct Quiet<'a>(&'a dyn Watch);

impl Watch for Quiet<'_> {
    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
}

/// Plays one to three random guesses against a random secret, and more while too many are left.
fn draw(
    mut position: Position,
    mut secrets: Vec<Code>,
    random: &mut ChaCha8Rng,
) -> (Position, Vec<Code>) {
    // A remainder, unlike the sampling of `rand`, stays the same from release to release.
    let mut below = |count: usize| (random.next_u64() % count as u64) as usize;
    let codes: Vec<Code> = position.rules.codes().collect();
    let secret = secrets[below(secrets.len())];
    let wanted = position.clues.len() + 1 + below(3);
    while secrets.len() > 1 && (position.clues.len() < wanted || secrets.len() > MOST_SECRETS) {
        let choices = if position.consistent {
            &secrets
        } else {
            &codes
        };
        let guess = choices[below(choices.len())];
        if guess != secret {
            let clue = Clue::new(guess, guess.score(secret));
            secrets.retain(|&code| clue.fits(code));
            position.clues.push(clue);
        }
    }
    (position, secrets)
}

/// The least total, and every guess that reaches it, in ascending order.
fn best_guesses(
    planner: &Planner,
    position: &Position,
    secrets: &[Code],
    watch: &dyn Watch,
) -> std::result::Result<(u64, Vec<Code>), StrategyError> {
    let mut count = 4;
    let (total, kinds) = loop {
        let mut kinds = planner.rank(position, count, watch)?;
        let total = kinds[0].total;
        kinds.retain(|kind| kind.total == total);
        if kinds.len() < count {
            break (total, kinds);
        }
        count *= 4;
    };
    // The ranking has one guess of each kind. The others cut the secrets into parts of the same
    // sizes, so only guesses that do so need a search.
    let shape = |guess| {
        let mut sizes = Vec::from_iter(split(guess, secrets).iter().map(|(_, part)| part.len()));
        sizes.sort_unstable();
        (position.fits(guess), sizes)
    };
    let shapes = Vec::from_iter(kinds.iter().map(|kind| shape(kind.guess)));
    let (mut guesses, mut forced) = (Vec::new(), position.clone());
    for guess in position
        .rules
        .codes()
        .filter(|&it| shapes.contains(&shape(it)))
    {
        forced.opening = Some(guess);
        let found = planner.solver().bound(&forced, total as u32 + 1, &watch)?;
        if found == Total::Exactly(total as u32) {
            guesses.push(guess);
        }
    }
    Ok((total, guesses))
}
