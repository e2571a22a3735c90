//! Tests a running program, which answers a line of standard input with a line of standard output.

mod breaker;
mod odds;
mod pairs;
mod program;
mod scorer;

use std::process::Command;

use oddsmith_proof::{Numbered, Position, Words};
use oddsmith_rules::mastermind::{Rules, Symbols};
use oddsmith_solve::Watch;

use crate::notation::Spelling;
use crate::start::{Start, on_board, with_words};
use crate::{Error, Game, Kind, Options, Result, Setup, Verdict};
pub use program::Function;
use program::{Program, Stop};

/// What a program is tested as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Answers `1122 1234`, a guess and a secret, with black and white: `1 1`. Under other rules
    /// the answer is one count, or marks such as `bbyyg`.
    Scorer,
    /// Answers `new 4 6`, and then each feedback `1 1` but the win, with a guess. A word game starts
    /// with `new 5`, the length of its words.
    Breaker,
    /// Answers `HHT THH` with the chance that the first pattern wins, in Penney's game or in Litt's.
    Penney,
    /// Answers `RRB BRR` with the chances that the first wins, that the second does, and of a draw.
    Deck,
}

/// Runs `command`, tests it in its `role`, and ends it with all that it started.
///
/// # Errors
/// If it cannot be started, if the options make no game, or if `watch` cancels. A program that
/// hangs, crashes or talks nonsense gets a failing verdict, and may be started a second time.
pub fn check_program(
    mut command: Command,
    role: Role,
    options: &Options,
    watch: &dyn Watch,
) -> Result<Verdict> {
    let start = |command: &mut Command| Program::new(None, options, watch).start(command);
    let mut program = options.validate().and_then(|()| start(&mut command))?;
    let (mut verdict, broke_off) = test(&mut program, role)?;
    if !verdict.passed {
        verdict.findings.extend(program.written());
        // Only a second start, in which nothing is asked, can tell a banner from an answer.
        if let Some(wait) = program.first_output.filter(|_| broke_off) {
            drop(program);
            if let Some(sentence) = start(&mut command)?.unasked(wait) {
                verdict.findings.insert(0, sentence);
                verdict.bugs.push("wrote-before-asked");
            }
        }
    }
    crate::unless_cancelled(Ok(verdict), watch)
}

/// As [`check_program`], for a `function` that stands in for the program.
pub fn check_function(
    function: Function<'_>,
    role: Role,
    options: &Options,
    watch: &dyn Watch,
) -> Result<Verdict> {
    options.validate()?;
    Ok(test(&mut Program::new(Some(function), options, watch), role)?.0)
}

/// The verdict, and whether the test broke off.
fn test(program: &mut Program<'_>, role: Role) -> Result<(Verdict, bool)> {
    let setup = &program.options.setup;
    let (kind, outcome) = match role {
        Role::Scorer => (Kind::Transcript, scorer::test(program, start(setup, role)?)),
        Role::Breaker => (Kind::Strategy, breaker::test(program, start(setup, role)?)),
        Role::Penney => (Kind::Odds, odds::test(program, Game::Penney)),
        Role::Deck => (Kind::Odds, odds::test(program, Game::Deck)),
    };
    match crate::unless_cancelled(Ok(outcome), program.watch)? {
        Ok(verdict) => Ok((verdict, false)),
        Err(Stop::Finding(it)) => Ok((Verdict::new(kind, false, program.answers, vec![it]), true)),
        Err(Stop::Error(error)) => Err(error),
    }
}

/// The game that `flags` name, the classic board by default.
fn start(flags: &Setup, role: Role) -> Result<Start> {
    let setup = &Setup {
        clues: None,
        ..flags.settled(None)?
    };
    match (setup.game, &setup.lists, role) {
        (Some(Game::Words), None, Role::Scorer) => return made_up_words(setup),
        (Some(Game::Words), ..) => return with_words(setup),
        _ => {}
    }
    let counted = (setup.symbols.as_ref()).map(|text| Symbols::count(text).min(255) as u8);
    let colors = setup.colors.or(counted).unwrap_or(Rules::CLASSIC.colors());
    let pegs = setup.pegs.unwrap_or(Rules::CLASSIC.pegs());
    let rules = setup.board(pegs, colors, setup.repeats.unwrap_or(true))?;
    on_board(setup.symbols_for(rules)?, setup)
}

/// Every string of five letters from a to d, each of which doubles some letter.
fn made_up_words(setup: &Setup) -> Result<Start> {
    let letter = |number: usize, place: usize| ['a', 'b', 'c', 'd'][number >> (2 * place) & 3];
    let word = |number| String::from_iter((0..5).map(|place| letter(number, place)));
    let words = Words::new((0..1 << 10).map(word), setup.rule().scoring(), false);
    let words = std::sync::Arc::new(words.map_err(Error::rules)?);
    Ok((
        Position::new(Numbered::shared(words.clone())),
        Spelling::Words(words),
    ))
}

/// The cases of a quick test: at most `most` of `all`, spread evenly from the first to the last.
fn spread<T: Copy>(all: Vec<T>, most: Option<usize>) -> Vec<T> {
    let taken = all.len().min(most.unwrap_or(usize::MAX));
    Vec::from_iter((0..taken).map(|case| all[case * (all.len() - 1) / (taken - 1).max(1)]))
}
