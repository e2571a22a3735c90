//! The requests of `mastermind`.

use oddsmith::engine::mastermind::{self, Board, Bound, Compare, Crib, Game, Solve, Value};
use oddsmith::engine::typed;

use crate::arguments::{Arguments, Result, refusal};
use crate::guessing::{self, effort, list, strategy, with_opening};
use crate::job::Job;

/// On a plain board of so few codes and pegs, every position is solved in a twentieth of a second.
const QUICK: (u32, u8) = (1296, 4);

/// The rules that every command takes.
fn plain_board(given: &Arguments) -> Result<Board> {
    let mut board = Board::default();
    board.pegs = given.whole("pegs")?.unwrap_or(board.pegs);
    (board.colors, board.symbols) = (given.whole("colors")?, given.text("symbols"));
    (board.repeats, board.consistent) = (!given.switch("no_repeats")?, given.switch("consistent")?);
    Ok(board)
}

/// The start of a game on that board, with a variant's flags.
fn start(given: &Arguments) -> Result<Game> {
    let mut board = plain_board(given)?;
    board.secrets = list(given, "secrets")?;
    board.distinct_secrets = given.switch("distinct_secrets")?;
    board.leading_zero = !given.switch("no_leading_zero")?;
    board.whites = given.choice("feedback", &[("pegs", true), ("black", false)])? != Some(false);
    board.start()
}

/// The game that the flags of the board give, after its clues.
pub fn game(given: &Arguments) -> Result<Game> {
    start(given)?.after(&given.all("clues"))
}

pub fn next(given: &Arguments) -> Result<Job> {
    let game = game(given)?;
    let (rules, is_plain) = (game.position.rules, game.position.is_plain());
    let is_small = is_plain && rules.code_count() <= QUICK.0 && rules.pegs() <= QUICK.1;
    guessing::next(game, is_small, given)
}

pub fn score(given: &Arguments) -> Result<Job> {
    let codes: [String; 2] = [given.need("guess")?, given.need("secret")?];
    let scored = mastermind::score(&start(given)?, &codes[0], &codes[1])?;
    Ok(Job::of((), |(), _| Ok(scored)).quick_if(true))
}

pub fn solve(given: &Arguments) -> Result<Job> {
    let mut request = Solve::new(with_opening(game(given)?, given)?);
    (request.bounds, request.work) = (given.get("bounds")?, given.get("work")?);
    request.certificate = given.get("certificate")?;
    request.shard = given.read("shard", typed::shard)?;
    guessing::solve(request, given)
}

pub fn prove(given: &Arguments) -> Result<Job> {
    guessing::prove(game(given)?, given)
}

pub fn bound(given: &Arguments) -> Result<Job> {
    let mut game = with_opening(game(given)?, given)?;
    game.position.max_guesses = given.whole("max_guesses")?;
    let at_least = given.between("at_least", 0..=Bound::MAX.into())?;
    let mut request = Bound::new(
        game,
        at_least.ok_or_else(|| refusal("at_least", "it is missing"))?,
    );
    request.effort = effort(given)?;
    Ok(Job::of(request, mastermind::bound))
}

pub fn value(given: &Arguments) -> Result<Job> {
    let mut request = Value::new(start(given)?);
    (request.max_guesses, request.effort) = (given.get("max_guesses")?, effort(given)?);
    Ok(Job::of(request, mastermind::value))
}

pub fn compare(given: &Arguments) -> Result<Job> {
    let mut request = Compare::new(game(given)?);
    let strategies = given.read("strategy", |all| {
        all.split(',').map(|it| it.trim().parse()).collect()
    })?;
    request.strategies = strategies.unwrap_or(request.strategies);
    request.rows = given
        .between("rows", 1..=Game::MAX_CLUES as u64)?
        .unwrap_or(request.rows);
    (request.max_guesses, request.effort) = (given.get("max_guesses")?, effort(given)?);
    Ok(Job::of(request, mastermind::compare))
}

pub fn review(given: &Arguments) -> Result<Job> {
    guessing::review(start(given)?, "guesses", given)
}

pub fn whole_strategy(given: &Arguments) -> Result<Crib> {
    let mut request = Crib::new(start(given)?);
    (request.strategy, request.max_guesses) = (strategy(given)?, given.get("max_guesses")?);
    request.effort.time_limit = given.time_limit()?;
    Ok(request)
}

pub fn crib(given: &Arguments) -> Result<Job> {
    let mut request = whole_strategy(given)?;
    request.depth = given.between("depth", 1..=u8::MAX.into())?;
    Ok(Job::of(request, mastermind::crib))
}

#[cfg(feature = "native")]
pub fn vectors(given: &Arguments) -> Result<Job> {
    let request = (plain_board(given)?.start()?.symbols, given.switch("all")?);
    Ok(Job::of(request, |it, _| {
        oddsmith::engine::vectors::mastermind(it.0, it.1)
    }))
}

#[cfg(feature = "native")]
pub fn positions(given: &Arguments) -> Result<Job> {
    use oddsmith::engine::vectors::{Positions, positions};
    let mut request = Positions::new(plain_board(given)?.start()?);
    request.count = given.whole("count")?.unwrap_or(request.count);
    request.seed = given.whole("seed")?.unwrap_or(request.seed);
    request.effort.time_limit = given.time_limit()?;
    Ok(Job::of(request, positions))
}
