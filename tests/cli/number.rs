//! `oddsmith number`.

use serde_json::json;

use crate::support::{oddsmith, oddsmith_with_input};

#[test]
fn next_halves_what_the_clues_leave_in_any_order() {
    for clues in ["50=higher 75=lower", "75:L 50=+ 10=higher"] {
        let answer = oddsmith(&format!("number next {clues} --format json")).json();
        assert_eq!([&answer["guess"], &answer["remaining"]], [62, 24]);
    }
}

#[test]
fn a_contradiction_names_its_suspects() {
    let run = oddsmith("number next 50=higher 75=lower 51=lower --format json");
    let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &answer["suspects"]), (1, &json!([1, 3])));
}

#[test]
fn seeded_guesses_repeat_and_vary_with_the_seed() {
    for strategy in ["random", "mcmc"] {
        let guess = |seed| {
            let line =
                format!("number next 50=higher --strategy {strategy} --seed {seed} --format json");
            oddsmith(&line).json()["guess"].as_u64().unwrap()
        };
        let guesses = [1, 1, 2, 3].map(guess);
        assert!(guesses.iter().all(|guess| (51..=100).contains(guess)));
        assert!(guesses[0] == guesses[1] && guesses[1..] != [guesses[0]; 3]);
    }
}

#[test]
fn solve_is_exact_up_to_the_largest_range() {
    let answer = oddsmith("number solve --format json").json();
    assert_eq!(
        [&answer["mean"], &answer["worst"]],
        [&json!("29/5"), &json!(7)]
    );
    assert_eq!(answer["histogram"], json!([1, 2, 4, 8, 16, 32, 37]));
    let widest = oddsmith("number solve --max 18446744073709551615 --format json").json();
    assert_eq!(
        widest["mean"],
        "1162144876643701751809/18446744073709551615"
    );
}

#[test]
fn only_exact_means_are_called_mean() {
    let rows = oddsmith("number compare --max 3 --games 50 --timing --format json").json();
    assert_eq!([&rows[0]["mean"], &rows[1]["mean"]], ["5/3", "17/9"]);
    assert!(rows[2]["mean"].is_null() && rows[2]["standard_error"].is_f64());
    assert_eq!(
        [&rows[2]["strategy"], &rows[2]["games"]],
        [&json!("mcmc"), &json!(50)]
    );
    assert!(rows[2]["nanoseconds_per_guess"].as_u64() > Some(0));

    let rows = oddsmith("number compare --max 1,000,000,000 --format json").json();
    assert!(rows[1]["mean"].is_null() && rows[2].is_null());
    assert_eq!(
        format!("{:.6}", rows[1]["estimate"].as_f64().unwrap()),
        "39.600963"
    );
}

#[test]
fn the_picture_of_all_strategies_says_that_it_is_sampled() {
    let picture = oddsmith("number compare --games 50 --format svg").ok();
    for words in ["maximin", "random", "mcmc", "Sampled:"] {
        assert!(picture.contains(words), "{words}");
    }
}

#[test]
fn a_picture_owns_up_to_games_that_were_stopped() {
    // Such steps always end at 1 or 3, so 2 is never found.
    let line = "number solve --strategy mcmc --max 3 --games 20 --format svg";
    for (flags, is_stopped) in [("--sigma 1e9 --beta 0", true), ("", false)] {
        let picture = oddsmith(&format!("{line} {flags}")).ok();
        assert_eq!(picture.contains("Unfinished games"), is_stopped, "{flags}");
    }
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    for (line, cause) in [
        ("next 101=lower", "not from 1 to 100"),
        ("next 50=high", "higher or lower"),
        ("solve --max 0", "at least one number"),
        ("solve --max 18446744073709551616", "2^64 - 1"),
        ("solve --max 2^64", "2^64 - 1"),
        ("solve --max 1e999", "2^64 - 1"),
        ("solve --max 1e-3", "whole number"),
        ("solve --strategy mcmc --sigma -1", "sigma must"),
        (
            "solve --strategy mcmc --sigma 1,000",
            "decimals or thousands",
        ),
        ("solve --strategy mcmc --beta nan", "beta must"),
        ("solve --strategy mcmc --games 1", "from 2 to"),
        ("solve --strategy mcmc --max 1000001", "at most 1000000"),
        ("play --guesser you --secret 101", "from 1 to 100"),
        ("play --format json", "does not suit"),
    ] {
        oddsmith(&format!("number {line}")).refused(cause);
    }
}

#[test]
fn oddsmith_finds_a_number_despite_slips() {
    let game = oddsmith_with_input("number play --max 3", "what\nl\nl\nundo\nHigher\ny\n").ok();
    for line in [
        "Say higher, lower",
        "only 1 can fit",
        "is it 3? y",
        "Found in 2 guesses.",
    ] {
        assert!(game.contains(line), "{line}: {game}");
    }
}

#[test]
fn a_player_finds_the_seeded_number() {
    let play = |input: &str| oddsmith_with_input("number play --guesser you --seed 5", input).ok();
    let conceded = play("");
    let secret = conceded
        .trim_end_matches(['.', '\n'])
        .rsplit(' ')
        .next()
        .unwrap();
    let miss = secret.parse::<u64>().unwrap() - 1;
    let game = play(&format!("0\n{miss}\nhint\n{secret}\n"));
    let hint = format!("Still open: {secret} to 100");
    for line in [
        "Guess a whole number",
        "is higher",
        &hint,
        "found in 2 guesses",
    ] {
        assert!(game.contains(line), "{line}: {game}");
    }
}

#[test]
fn a_range_may_be_written_as_a_power() {
    for (max, count) in [("5e6", 5_000_000), ("2^10", 1024), ("2^64-1", u64::MAX)] {
        let answer = oddsmith(&format!("number next --max {max} --format json")).json();
        assert_eq!(answer["remaining"], count);
    }
}

#[test]
fn an_approximate_mean_shows_only_digits_that_are_right() {
    // 2(64 ln 2 + γ) − 3 = 86.877 270 441 476 065…
    let text = oddsmith("number solve --max 2^64-1 --strategy random --digits 30").ok();
    assert!(text.contains(" 86.877270441476\n"), "{text}");
}

#[test]
fn a_sample_is_described_in_good_english_and_with_no_idle_zeros() {
    let text = oddsmith("number solve --strategy mcmc --games 2 --iterations 1 --seed 3").ok();
    assert!(text.contains(" 1 iteration,"), "{text}");
    let median = text.lines().find(|line| line.starts_with("Median"));
    assert!(median.unwrap().ends_with(".5"), "{text}");
}

#[test]
fn a_range_may_start_anywhere() {
    let answer = oddsmith("number next --min 0 --max 9 4=lower --format json").json();
    assert_eq!(
        [&answer["low"], &answer["guess"], &answer["high"]],
        [0, 1, 3]
    );
    oddsmith("number next --min 10 --max 9").refused("--min is 10");
}

#[test]
fn a_game_takes_clues_about_other_guesses() {
    let typed = oddsmith_with_input("number play", "help\n60=higher\nyes\n").ok();
    assert!(typed.contains("take back the last answer"), "{typed}");
    let given = oddsmith_with_input("number play 60=higher", "yes\n").ok();
    assert!(
        [typed, given]
            .iter()
            .all(|it| it.contains("Guess 2: is it 80?"))
    );
}

#[test]
fn a_sample_that_would_take_days_is_refused() {
    oddsmith("number solve --strategy mcmc --max 1000000 --games 10000000").refused("steps");
}
