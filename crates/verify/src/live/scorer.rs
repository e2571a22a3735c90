//! Tests a scoring function on every pair of a guess and a secret, or on a telling sample.

use oddsmith_proof::Ruleset;

use super::pairs::{some_of, telling};
use super::{Program, Stop};
use crate::judge::scoring::Marker;
use crate::notation::{Answer, Notation, Spelling};
use crate::start::Start;
use crate::{FeedbackRule, Limit, Verdict};

/// Of longer lists of words only some guesses are tried, unless every pair is demanded.
const MOST_PAIRS: usize = 1 << 21;

pub(super) fn test(
    program: &mut Program<'_>,
    (position, spelling): Start,
) -> Result<Verdict, Stop> {
    let (game, rule, length) = (&position.rules, spelling.rule(), spelling.length());
    let parse = |line: &str| match (rule, line.as_bytes()) {
        (FeedbackRule::Pegs, &[black @ b'0'..=b'9', b' ', white @ b'0'..=b'9']) => {
            Some(Answer::Pegs(black - b'0', Some(white - b'0')))
        }
        (FeedbackRule::Pegs, [_]) | (_, []) => None,
        _ => rule.read(line, length, Notation::BlackFirst),
    };
    let wanted = match rule {
        FeedbackRule::Pegs => "black and white, as in 1 2",
        _ => rule.example(),
    };
    let mut marker = Marker::new(rule);
    let mut hear = |program: &mut Program<'_>, [guess, secret]: [&(u32, String); 2]| {
        let given = program.answer(wanted, &|| format!("{} {}", guess.1, secret.1), parse)?;
        let exact = spelling.answer(game.score(guess.0, secret.0));
        marker.mark(program.line(), [&guess.1, &secret.1], given, exact);
        Ok::<_, Stop>(marker.wrong == 0)
    };
    let named = |code| (code, spelling.show(code));
    let (example, tested) = if program.options.quick {
        for pair in telling(&position, &spelling) {
            let [guess, secret] = pair.map(named);
            program.say(format!("{} {}", guess.1, secret.1));
            if !hear(program, [&guess, &secret])? {
                break;
            }
        }
        ("A", "a sample of the pairs".into())
    } else {
        let most = |secrets: usize| match spelling {
            Spelling::Words(_) if !program.options.complete => Ok(MOST_PAIRS / secrets),
            Spelling::Words(_) => Ok(usize::MAX),
            Spelling::Board(_) => Limit::ScorerCodes
                .check(game.codes() as usize)
                .map(|()| usize::MAX),
        };
        let secrets = position.secrets();
        let most = most(secrets.len())?;
        let guesses = some_of(game.all_codes().collect(), most, &spelling);
        let [guesses, secrets] =
            [guesses, secrets].map(|it| Vec::from_iter(it.into_iter().map(named)));
        // The first answer shows that the program flushes. The rest are asked for without waiting.
        program.say(format!("{} {}", guesses[0].1, secrets[0].1));
        hear(program, [&guesses[0], &secrets[0]])?;
        let (rows, columns) = (guesses.clone(), secrets.clone());
        program.stream(Box::new(move |input| {
            let lines = (rows.iter())
                .flat_map(|guess| columns.iter().map(move |it| [&guess.1, " ", &it.1, "\n"]));
            (lines.skip(1).flatten()).try_for_each(|part| input.write_all(part.as_bytes()))
        }));
        for (row, guess) in guesses.iter().enumerate() {
            program.watch.progress(row as u64, guesses.len() as u64);
            for secret in &secrets[usize::from(row == 0)..] {
                hear(program, [guess, secret])?;
            }
        }
        match guesses.len() {
            all if all == game.codes() as usize => ("The smallest", "every pair".into()),
            some => (
                "A",
                format!("every secret against {some} guesses, and not every pair"),
            ),
        }
    };
    program.finish()?;
    let first = marker.mistakes.first();
    let example = first.map(|it| format!("{example} counterexample: {}.", it.problem));
    let codes = game.board().map_or("words", |_| "codes");
    let tested = format!("Tested on {tested} of {codes} with {spelling}.");
    Ok(marker.verdict(example.into_iter().chain([tested])))
}
