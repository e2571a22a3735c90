//! Trees, ledgers and feedback functions of word games.

use std::collections::BTreeMap;
use std::fs::read_to_string;

use oddsmith::engine::Unwatched;
use oddsmith::engine::verify::{self as engine, Game, Options, Role, Verdict};
use oddsmith::engine::words::List;
use serde_json::{Value, json};

use super::{VERSION_2, failed, verify};
use crate::support::oddsmith;

fn lists() -> String {
    format!("--secrets '{VERSION_2}/secrets.txt' --guesses '{VERSION_2}/guesses.txt'")
}

fn games() -> Vec<Vec<String>> {
    let text = read_to_string(format!("{VERSION_2}/words.txt")).unwrap();
    let words = |line: &str| line.split(',').map(String::from).collect();
    text.lines().skip(1).map(words).collect()
}

/// Wordle's feedback, or with a `bug` one of the usual wrong ones.
fn score(guess: &str, secret: &str, bug: &str) -> String {
    let reversed = |text: &str| String::from_iter(text.chars().rev());
    let right = || score(guess, secret, "");
    match bug {
        "guess-secret-swapped" => return score(secret, guess, ""),
        "yellows-from-the-right" => {
            return reversed(&score(&reversed(guess), &reversed(secret), ""));
        }
        "green-yellow-swapped" => {
            return right()
                .replace('g', "G")
                .replace('y', "g")
                .replace('G', "y");
        }
        "letters-counted-once" => {
            let is_first = |at: usize| !guess[..at].contains(&guess[at..=at]);
            let once = |(at, mark)| {
                if mark == 'y' && !is_first(at) {
                    'b'
                } else {
                    mark
                }
            };
            return right().char_indices().map(once).collect();
        }
        _ => {}
    }
    let (guess, secret) = (guess.as_bytes(), secret.as_bytes());
    let is_green = |at: usize| guess[at] == secret[at];
    let keeps_greens = ["greens-not-crossed-off", "yellows-before-greens"].contains(&bug);
    let mut left = Vec::from_iter(
        (0..5)
            .filter(|&at| keeps_greens || !is_green(at))
            .map(|at| secret[at]),
    );
    let mark = |at: usize| {
        let place = left.iter().position(|&it| it == guess[at]);
        let uses = if is_green(at) {
            bug == "yellows-before-greens"
        } else {
            bug != "yellows-counted-twice"
        };
        place.filter(|_| uses).map(|it| left.remove(it));
        if is_green(at) {
            'g'
        } else {
            place.map_or('b', |_| 'y')
        }
    };
    (0..5).map(mark).collect()
}

/// Each guess of a game with its feedback.
fn clues(game: &[String]) -> Vec<(&str, String)> {
    let secret = &game[game.len() - 1];
    Vec::from_iter(game.iter().map(|it| (&it[..], score(it, secret, ""))))
}

/// The stored tree as other people write theirs.
fn forms() -> Vec<String> {
    let (games, mut nested, mut edges) = (games(), json!({}), BTreeMap::new());
    let mut turns = Vec::from_iter(games.iter().map(|game| {
        let turn = |((guess, marks), turn): ((&str, String), u32)| {
            format!("{guess} {}{turn} ", marks.to_uppercase())
        };
        String::from_iter(clues(game).into_iter().zip(1..).map(turn))
    }));
    turns.sort();
    let mut hollow = turns.clone();
    for (line, above) in hollow.iter_mut().skip(1).zip(&turns) {
        let shared = line
            .bytes()
            .zip(above.bytes())
            .take_while(|it| it.0 == it.1)
            .count();
        let blank = (shared - 6) / 13 * 13 + 6;
        line.replace_range(..blank, &" ".repeat(blank));
    }
    for game in &games {
        let (mut node, mut name) = (&mut nested, String::from("n"));
        for (guess, marks) in clues(game) {
            node["guess"] = guess.into();
            edges.insert(
                name.clone(),
                format!("{name} [label=\"{guess}\\nto play\"];\n"),
            );
            if marks != "ggggg" {
                edges.insert(
                    format!("{name}{marks}-"),
                    format!("{name} -> {name}{marks} [label={marks}];\n"),
                );
                name += &marks;
                node =
                    &mut node["map"][marks.replace('b', "0").replace('y', "1").replace('g', "2")];
            }
        }
    }
    let lines = |line: &dyn Fn(&Vec<String>) -> String| {
        String::from_iter(games.iter().map(|it| line(it) + "\n"))
    };
    vec![
        lines(&|game| game.join(",")),
        lines(&|game| format!("{}: {}", game[game.len() - 1], game.join(" -> ")).to_uppercase()),
        turns.join("\n"),
        hollow.join("\n"),
        nested.to_string(),
        format!("export default {nested:#};\n"),
        Value::from_iter(games.iter().map(|it| (it[it.len() - 1].clone(), json!(it)))).to_string(),
        format!("digraph {{\n{}}}\n", String::from_iter(edges.into_values())),
    ]
}

#[test]
fn a_tree_is_read_in_each_form_and_a_spoilt_one_never_passes() {
    let own = ["json", "txt"].map(|it| read_to_string(format!("{VERSION_2}/words.{it}")).unwrap());
    for form in forms().iter().chain(&own) {
        let verdict = verify(&format!("{} --hard --strict --optimal", lists()), form).json();
        assert_eq!(
            (&verdict["total"], &verdict["mean"]),
            (&json!(44), &json!("44/23")),
            "{form}"
        );
        failed(verify(&format!("{} --max-guesses 2", lists()), form));
        let spoilt = form.replace("revel", "bevel").replace("REVEL", "BEVEL");
        assert!(
            matches!(verify(&lists(), &spoilt).status, 1 | 2),
            "{spoilt}"
        );
    }
    verify("", &own[0]).refused("--secrets");
    verify(&format!("{} --feedback likeness", lists()), &own[0]).refused("the feedback `wordle`");
}

#[test]
fn hard_mode_the_lists_and_stray_lines_are_held_against_a_tree() {
    let tree = forms()[0].replace("trees,lever,re", "trees,vibes,lever,re");
    let tree = tree.replace("trees,lever\n", "trees,vibes,lever\n");
    assert_eq!(verify(&lists(), &tree).json()["optimum"], 44);
    let said = |flags: &str| failed(verify(flags, &tree))["findings"].to_string();
    assert!(said(&format!("{} --hard", lists())).contains("vibes breaks the rule of hard mode"));
    assert!(said(&format!("--secrets '{VERSION_2}/secrets.txt'")).contains("on neither list"));
    for stray in ["trees,stile\n", "trees,lev\n"] {
        let run = verify(
            &format!("{} --strict", lists()),
            &(forms()[0].clone() + stray),
        );
        assert!(matches!(run.status, 1 | 2), "{run:?}");
    }
    let hurried = verify(&format!("{} --search-time 0.000000001", lists()), &tree).json();
    assert!(
        hurried["findings"]
            .to_string()
            .contains("--search-time ran out")
    );
}

#[test]
fn a_ledger_holds_its_lists() {
    let ledger = format!("verify '{VERSION_2}/words.ledger' --format json");
    let verdict = oddsmith(&format!("{ledger} --recheck all --strict")).json();
    assert_eq!(
        (&verdict["total"], &verdict["rechecked"]),
        (&json!(44), &verdict["pieces"])
    );
    oddsmith(&format!("{ledger} {} --hard", lists())).ok();
    oddsmith(&format!("{ledger} --secrets '{VERSION_2}/secrets.txt'"))
        .refused("bevel, which is on neither list");
    oddsmith(&format!("{ledger} --secrets '{VERSION_2}/guesses.txt'")).refused("other secrets");
    oddsmith(&format!("{ledger} --feedback pegs")).refused("--feedback pegs");
}

const BUGS: [&str; 7] = [
    "yellows-counted-twice",
    "greens-not-crossed-off",
    "yellows-before-greens",
    "letters-counted-once",
    "yellows-from-the-right",
    "guess-secret-swapped",
    "green-yellow-swapped",
];

#[test]
fn a_transcript_names_its_bug_in_letters_digits_and_squares() {
    let words = Vec::from_iter(games().into_iter().filter_map(|mut it| it.pop()));
    for signs in [["b", "y", "g"], ["0", "1", "2"], ["⬛", "🟨", "🟩"]] {
        let rows = |bug| {
            let pairs = words
                .iter()
                .flat_map(|guess| words.iter().map(move |it| (guess, it)));
            let row = |(guess, secret): (&String, &String)| {
                let marks = score(guess, secret, bug)
                    .replace('b', signs[0])
                    .replace('y', signs[1]);
                format!("{guess},{secret},{}\n", marks.replace('g', signs[2]))
            };
            format!(
                "guess,secret,feedback\n{}",
                String::from_iter(pairs.map(row))
            )
        };
        assert_eq!(verify("--strict", &rows("")).json()["claims"], 256);
        assert_eq!(verify("--strict", &(rows("") + "belle,level\n")).status, 2);
        for bug in BUGS {
            assert_eq!(failed(verify("", &rows(bug)))["bugs"], json!([bug]));
        }
    }
    let counts = "guess,secret,likeness\ntotal,level,1\nthere,three,3\n";
    assert_eq!(verify("--feedback likeness", counts).json()["claims"], 2);
    let anywhere =
        "guess,secret,likeness\nlemon,melon,5\nthere,three,5\ncloud,could,5\nlemon,cloud,2\n";
    assert_eq!(
        failed(verify("--feedback likeness", anywhere))["bugs"],
        json!(["places-ignored"])
    );
}

fn test(role: Role, options: &Options, answer: &dyn Fn(&str) -> String) -> Verdict {
    let function = |line: &str| Ok(answer(line));
    engine::function("", &function, role, options, &Unwatched)
        .outcome
        .unwrap()
}

#[test]
fn a_quick_test_of_a_scorer_has_doubled_letters() {
    let mut options = Options::default();
    (options.setup.game, options.quick) = (Some(Game::Words), true);
    for bug in BUGS.into_iter().chain([""]) {
        let verdict = test(Role::Scorer, &options, &|it| score(&it[..5], &it[6..], bug));
        assert!(
            verdict.passed == bug.is_empty() && (verdict.passed || verdict.bugs.contains(&bug)),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_scorer_and_a_breaker_are_tested_on_the_lists() {
    let mut options = Options::default();
    options.setup.lists = Some(engine::lists(
        List::new("secrets", "belle\nlevel 3\neerie\n"),
        None,
    ));
    assert_eq!(
        test(Role::Scorer, &options, &|it| score(&it[..5], &it[6..], "")).claims,
        9
    );
    let fits = |marks: &str| {
        ["level", "eerie"]
            .into_iter()
            .find(|it| score("belle", it, "") == marks)
    };
    let verdict = test(Role::Breaker, &options, &|line| {
        fits(line).unwrap_or("belle").into()
    });
    assert_eq!(
        (verdict.performance.unwrap().total, verdict.optimum),
        (9, Some(7))
    );
}
