//! `mastermind next` and `review`, against a plain exhaustive search.

use std::collections::BTreeMap;

use oddsmith::mastermind::{Clue, Code, Rules, Symbols, TABLES};
use serde_json::{Value, json};

use super::{assert_fails, json, mastermind, pick};

const SMALL: &str = "--pegs 3 --colors 3";

fn small() -> Symbols {
    Symbols::standard(Rules::new(3, 3, true).unwrap())
}

/// The least total for `secrets` that starts with `guess`.
fn cost_of(guess: Code, secrets: &[Code]) -> usize {
    let mut parts = BTreeMap::<_, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(guess.score(secret)).or_default().push(secret);
    }
    secrets.len() + parts.values().map(|part| least(part)).sum::<usize>()
}

fn least(secrets: &[Code]) -> usize {
    let useful = |&guess: &Code| {
        let differs = |&secret: &Code| guess.score(secret) != guess.score(secrets[0]);
        secrets == [guess] || secrets.iter().any(differs)
    };
    let guesses = small().rules().codes().filter(useful);
    guesses.map(|guess| cost_of(guess, secrets)).min().unwrap()
}

fn fitting(clues: &[Clue]) -> Vec<Code> {
    let fits = |&code: &Code| clues.iter().all(|clue| clue.fits(code));
    small().rules().codes().filter(fits).collect()
}

fn code(value: &Value) -> Code {
    small().parse_code(value.as_str().unwrap()).unwrap()
}

#[test]
fn the_guess_and_the_ranking_are_those_of_exhaustive_search() {
    for text in ["111=1,0", "112=1,1", "123=0,2", "331=0,1", "222=0,0"] {
        let secrets = fitting(&[small().parse_clue(text).unwrap()]);
        let answer = json(&format!("next {SMALL} {text} --rank 3"));
        let best = least(&secrets);
        assert_eq!(
            pick(&answer, "remaining total proved source"),
            json!([secrets.len(), best, true, "search"])
        );
        assert_eq!(cost_of(code(&answer["guess"]), &secrets), best);
        let ranking = answer["ranking"].as_array().unwrap();
        assert_eq!((ranking.len(), &ranking[0]["guess"]), (3, &answer["guess"]));
        assert!(ranking.is_sorted_by_key(|row| row["total"].as_u64()));
        for row in ranking {
            assert_eq!(row["total"], cost_of(code(&row["guess"]), &secrets));
            assert_eq!(row["possible"], secrets.contains(&code(&row["guess"])));
        }
    }
}

#[test]
fn a_review_prices_each_guess() {
    let review = json(&format!("review {SMALL} 312 111 222 222=1,0 123 312"));
    let turns = review["turns"].as_array().unwrap();
    assert_eq!((turns.len(), &review["won"]), (5, &json!(true)));
    let (secret, mut clues) = (code(&review["secret"]), Vec::new());
    for turn in turns {
        let guess = code(&turn["guess"]);
        if !clues.is_empty() {
            let secrets = fitting(&clues);
            let (played, best) = (cost_of(guess, &secrets), least(&secrets));
            let mean = |total| num_rational::Ratio::new(total, secrets.len()).to_string();
            assert_eq!(
                pick(turn, "mean best_mean cost"),
                json!([mean(played), mean(best), mean(played - best)])
            );
            assert_eq!(cost_of(code(&turn["best"]), &secrets), best);
        }
        clues.push(Clue::new(guess, guess.score(secret)));
    }
    assert_eq!(turns[0]["best_mean"], "73/27");
    assert_eq!(
        turns[2]["cost"], "1",
        "a guess played twice is a guess lost"
    );

    assert_fails("review 1234 1122=2,0", "guess 1 scores 1,1");
    mastermind("review 1234 1234 1122").refused("won the game");
    mastermind("review --consistent 1234 5555 5123").refused("must fit");
}

#[test]
fn clues_that_follow_the_table_in_any_order_are_looked_up() {
    for strategy in ["optimal", "knuth"] {
        let next = |clues: &str| json(&format!("next --strategy {strategy} {clues}"));
        let first = format!("{}=0,1", next("")["guess"].as_str().unwrap());
        let second = format!("{}=1,1", next(&first)["guess"].as_str().unwrap());
        let answer = next(&format!("{second} {first}"));
        assert_eq!(answer["source"], "table");
        let solved = json(&format!("solve --strategy {strategy} {first} {second}"));
        let figures = "total mean proved";
        assert_eq!(pick(&answer, figures), pick(&solved, figures));
        assert_eq!(answer["remaining"], solved["secrets"]);
        for off_book in [format!("{first} 6543=1,1"), format!("{first} {first}")] {
            assert_eq!(next(&off_book)["source"], "search");
        }
    }
    assert_eq!(json("next --consistent")["total"], 5660);
    assert_eq!(
        pick(&json("next --max-guesses least"), "total worst"),
        json!([5626, 5])
    );
}

#[test]
fn every_optimal_table_answers_as_proved_and_ends_as_a_search_does() {
    let optimal = TABLES.iter().filter(|table| table.strategy() == "optimal");
    for table in optimal.filter(|table| table.max_guesses().is_none()) {
        let (rules, game) = (table.rules(), table.start());
        let repeats = if rules.repeats() { "" } else { "--no-repeats" };
        let (pegs, colors) = (rules.pegs(), rules.colors());
        let opening = Symbols::standard(rules).show(game.guess());
        let position = |feedback: &str| {
            format!("--pegs {pegs} --colors {colors} {repeats} {opening}={feedback}")
        };
        let wide = json(&format!("next {}", position("0,1")));
        assert_eq!(pick(&wide, "source proved"), json!(["table", true]));

        let narrow = position(&format!("{},0", pegs - 1));
        let (next, solved) = (
            json(&format!("next {narrow}")),
            json(&format!("solve {narrow}")),
        );
        assert_eq!(pick(&next, "total proved"), json!([solved["total"], true]));
    }
}

#[test]
fn every_spelling_of_a_clue_gives_one_answer() {
    let clean = json("next 1123=1,2 4415=0,1 --rank");
    for clues in [
        "1123:1,2 4415:0,1 --rank",
        "1123=1b2w --rank 4415=1W",
        "--rank 1123=BWW 4415=w",
        "'1 1 2 3 = 1r2w' 4,4,1,5=0r1w --rank=5",
        "--rank 5 1 1 2 3 = 1 2, 4 4 1 5 = 0 1",
    ] {
        assert_eq!(json(&format!("next {clues}")), clean, "{clues}");
    }
    let own = json("next --symbols RGBYOP rrgb=bww yyro=1w");
    assert_eq!(
        pick(&own, "remaining total"),
        pick(&clean, "remaining total")
    );
    mastermind("next 1123=1,2 44155=0,1").refused("clue 2");
    mastermind("next 1123=3,1").refused("one peg alone");
    mastermind("next rrgb=1,1").refused("--symbols");
    mastermind("next 1123 1,2").refused("an = must join");
    mastermind("next --rank 0").refused("--rank");
}

#[test]
fn what_the_clues_tell_is_stated() {
    let answer = json("next 5566=0,0 1111=2,0 1155=2,0 2222=0,0");
    assert_eq!(
        pick(&answer, "candidates ruled_out certain fixed"),
        json!([
            ["1133", "1134", "1143", "1144"],
            ["2", "5", "6"],
            ["1", "1"],
            ["1", "1", null, null]
        ])
    );
    assert_eq!(
        pick(&json("next 1234=4,0"), "guess total ruled_out"),
        json!(["1234", 0, ["5", "6"]])
    );
}

#[test]
fn a_guess_that_cannot_win_is_explained() {
    // Four secrets that differ in one peg: playing them in turn is slow.
    let text = mastermind("next 1111=3,0 1116=3,0 6666=0,0").ok();
    assert!(text.contains("cannot be the secret"), "{text}");
    assert!(!mastermind("next 1123=0,4").ok().contains("cannot be"));
}

#[test]
fn a_given_guess_is_not_said_to_be_as_good_as_a_possible_secret() {
    use oddsmith::engine::mastermind::{Game, Next, next};
    use oddsmith::engine::{Answer, Format, Options, Unwatched};
    let mut game = Game::new(Rules::CLASSIC).after(&["1123=0,4"]).unwrap();
    game.position.opening = Some(game.code("the guess", "2111").unwrap());
    let (hint, options) = (
        next(&Next::new(game), &Unwatched).unwrap(),
        Options::new(Format::Text),
    );
    // Two secrets take 3 guesses if one of them is played.
    assert_eq!((hint.advice.remaining, hint.advice.total), (2, 4));
    let text = hint.report(&options).to_string(&options).unwrap();
    assert!(
        text.contains("cannot be the secret") && !text.contains("would not lower"),
        "{text}"
    );
}

#[test]
fn a_contradiction_names_its_suspects() {
    let run = mastermind("next 1111=3,0 --rank 5555=0,0 2222=3,0 --format json");
    let answer: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &answer["suspects"]), (1, &json!([1, 3])));
    assert_eq!(answer["corrections"][0]["would_fit"], json!(["0,0", "1,0"]));
}

#[test]
fn a_proof_that_takes_too_long_is_not_claimed() {
    let answer = json("next --pegs 5 --colors 9 --time-limit 0.2 11111=0,0");
    assert_eq!(pick(&answer, "remaining proved"), json!([32768, false]));
}
