//! Other secrets, other feedback, and a clue that may be wrong.

use oddsmith::engine::Unwatched;
use oddsmith::engine::mastermind::{Game, Next, next};
use oddsmith::mastermind::{Clue, Feedback, Rules, Symbols};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use super::{json, mastermind, pick};
use crate::support::oddsmith_with_input;

/// The flags for a board whose secrets weigh by their number of colours.
fn weighed(folder: &TempDir, (pegs, colors): (u8, u8), weight: impl Fn(usize) -> u32) -> String {
    let (rules, path) = (
        Rules::new(pegs, colors, true).unwrap(),
        folder.path().join("secrets"),
    );
    let line = |code: oddsmith::mastermind::Code| {
        let weight = weight(std::collections::BTreeSet::from_iter(code.colors()).len());
        format!("{} {weight}\n", Symbols::standard(rules).show(code))
    };
    std::fs::write(&path, String::from_iter(rules.codes().map(line))).unwrap();
    format!(
        "--pegs {pegs} --colors {colors} --secrets {}",
        path.display()
    )
}

#[track_caller]
fn assert_dead_end(line: &str) {
    let run = mastermind(line);
    assert!(
        run.status == 1 && run.stdout.starts_with("No secret fits"),
        "{run:#?}"
    );
}

#[test]
fn known_totals_are_found_and_certified() {
    let folders = [(); 3].map(|()| TempDir::new().unwrap());
    for (flags, total) in [
        // Wiener, 1995.
        (weighed(&folders[0], (4, 6), |it| u32::from(it > 1)), 5600),
        (weighed(&folders[1], (3, 4), |it| u32::from(it > 1)), 192),
        (
            weighed(&folders[2], (3, 4), |it| if it == 2 { 3 } else { 1 }),
            423,
        ),
        ("--pegs 2 --colors 3 --feedback black".into(), 25),
        ("--pegs 3 --colors 3 --feedback black".into(), 95),
    ] {
        let (folder, keys) = (TempDir::new().unwrap(), "total evidence");
        let prove = format!("prove --ledger {}/ledger", folder.path().display());
        for (command, evidence) in [
            ("next", "searched"),
            ("solve", "searched"),
            (&prove, "certified"),
        ] {
            let answer = json(&format!("{command} {flags} --time-limit 100"));
            assert_eq!(
                pick(&answer, keys),
                json!([total, evidence]),
                "{command} {flags}"
            );
        }
    }
}

#[test]
fn a_variant_is_never_answered_from_the_plain_book() {
    for (flag, remaining) in [("--distinct-secrets", 360), ("--no-leading-zero", 1080)] {
        let answer = json(&format!("next {flag} --time-limit 100"));
        assert_eq!(
            pick(&answer, "remaining source"),
            json!([remaining, "search"])
        );
    }
    assert_eq!(json("next --feedback black 1123=3")["remaining"], 20);
}

#[test]
fn a_guess_is_free_where_only_secrets_are_limited() {
    assert_eq!(
        json("next --distinct-secrets 1111=1,0 2222=1,0 3333=1,0")["remaining"],
        72
    );
    mastermind("next --no-leading-zero --colors 10 0123=1,0").refused("start");
    mastermind("next --feedback black 1123=1,2").refused("black");
    mastermind("review --distinct-secrets 1123 1234").refused("secret");
    assert_dead_end("next --distinct-secrets 1111=2,0");
}

#[test]
fn review_and_play_take_variants() {
    let review = json("review --pegs 2 --colors 3 --feedback black 21 12 21");
    assert_eq!(review["turns"][0]["remaining"], 9);
    assert_eq!(review["turns"][1]["remaining"], 4);
    let line = "mastermind play --feedback black --distinct-secrets --secret 1234";
    let text = oddsmith_with_input(line, "4321\n1234\n").ok();
    assert!(
        !text.contains("4 white") && text.contains("in 2 guesses"),
        "{text}"
    );
}

#[test]
fn a_wrong_clue_is_no_dead_end() {
    let keys = "remaining evidence proved";
    // One of these is wrong, so those to come are true: 1,296 less the secrets that break both.
    let exact = json("next --lies 1 1111=3,0 2222=3,0");
    assert_eq!(pick(&exact, keys), json!([40, "searched", true]));
    let open = json("next --lies 1 1111=3,0 1112=3,0");
    assert_eq!(
        pick(&open, "evidence proved mean"),
        json!(["rule", false, null])
    );
    assert_dead_end("next --lies 1 1111=3,0 2222=3,0 3333=3,0");
}

#[test]
fn advice_wins_against_one_wrong_clue_in_about_two_more_guesses() {
    let (rules, random) = (
        Rules::new(3, 6, true).unwrap(),
        &mut ChaCha8Rng::seed_from_u64(1),
    );
    let (games, mut total) = (40, 0);
    for _ in 0..games {
        let mut code = || rules.code(random.next_u32() % rules.code_count()).unwrap();
        let (secret, mut request) = (code(), Next::new(Game::new(rules)));
        let (other, lie_at) = (code(), total % 3);
        request.lies = 1;
        for turn in 0.. {
            let guess = next(&request, &Unwatched).unwrap().advice.guess;
            total += 1;
            assert!(turn < 10);
            if guess == secret {
                break;
            }
            let feedback = match turn == lie_at {
                true if guess == other => Feedback::new(0, 0),
                true => guess.score(other),
                false => guess.score(secret),
            };
            request.game.position.clues.push(Clue::new(guess, feedback));
        }
    }
    // With no wrong clue the optimal mean is 3.95.
    assert!(total < 6 * games, "{total}");
}
