//! The book of known trees, and the evidence that each answer carries.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use oddsmith::engine::mastermind::{Adviser, Clue, Code, Position, Rules, Strategy};
use oddsmith::engine::{Effort, Unwatched};
use serde_json::json;

use super::{json, mastermind, pick};
use crate::support::finish;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn a_relabelling_of_a_stored_line_is_in_the_book() {
    let next = |line| json(&format!("next {line} --time-limit 0.2"));
    for (line, total) in [
        ("--colors 10", 55632),
        ("--colors 10 --no-repeats 9751=0,0", 1446),
        ("--consistent", 5660),
    ] {
        assert_eq!(
            pick(&next(line), "source evidence total"),
            json!(["table", "certified", total]),
            "{line}"
        );
    }
    assert_eq!(
        pick(
            &next("--pegs 5 --colors 8 55123=0,2"),
            "source evidence total"
        ),
        json!(["table", "certified", 33151])
    );
    assert_eq!(next("--pegs 5 --colors 8 81632=0,2")["source"], "search");
    let review = mastermind("review --pegs 5 --colors 8 55123 55123").ok();
    assert!(review.contains("every guess was optimal"), "{review}");
}

/// Follows the advice against every secret. Returns the total and the worst case that it takes.
fn follow(adviser: &Adviser, position: &Position, secrets: &[Code]) -> (u64, u32) {
    let advice = (adviser.advise(Strategy::Optimal, position, &Unwatched)).unwrap();
    let (mut total, mut worst) = (secrets.len() as u64, 1);
    for (feedback, part) in oddsmith_solve::mastermind::split(advice.guess, secrets) {
        if part != [advice.guess] {
            let next = position.after(Clue::new(advice.guess, feedback));
            let (more, longest) = follow(adviser, &next, &part);
            (total, worst) = (total + more, worst.max(1 + longest));
        }
    }
    assert!(
        total == advice.total && worst <= advice.worst,
        "{position:?}"
    );
    (total, worst)
}

#[test]
fn advice_keeps_its_word_in_the_book_and_out_of_it() {
    let mut effort = Effort::default();
    effort.threads = Some(1);
    for (pegs, colors, repeats) in [(4, 6, true), (3, 7, true), (4, 6, false)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let (adviser, start) = (Adviser::new(rules, effort), Position::new(rules));
        for guess in rules.codes().step_by(rules.code_count() as usize / 5 - 1) {
            for (feedback, part) in oddsmith_solve::mastermind::split(guess, &start.secrets()) {
                if part != [guess] {
                    follow(&adviser, &start.after(Clue::new(guess, feedback)), &part);
                }
            }
        }
    }
}

#[test]
fn each_answer_names_its_evidence() {
    let folder = tempfile::tempdir().unwrap();
    let [certificate, ledger] = ["a.cert", "a.ledger"].map(|name| folder.path().join(name));
    for (line, evidence) in [
        ("next 1122=1,1".into(), "searched"),
        ("next --strategy knuth".into(), "rule"),
        ("solve --strategy entropy".into(), "rule"),
        (
            "solve --pegs 5 --colors 8 --time-limit 0.1".into(),
            "best-found",
        ),
        (format!("solve --certificate {certificate:?}"), "certified"),
        (format!("prove --ledger {ledger:?}"), "certified"),
    ] {
        let proved = ["searched", "certified"].contains(&evidence);
        assert_eq!(
            pick(&json(&line), "evidence proved"),
            json!([evidence, proved])
        );
    }
}

#[test]
fn every_total_in_the_manual_is_baked() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/optima.md")).unwrap();
    let rows = json("optima");
    let rows = rows.as_array().unwrap();
    let words: Vec<_> = page.split(|c: char| !c.is_ascii_digit()).collect();
    assert!(
        rows.iter()
            .all(|row| words.contains(&&*row["total"].to_string()))
    );
    let mut bold = page.split("**").filter_map(|it| it.parse::<u64>().ok());
    assert!(bold.all(|total| rows.iter().any(|row| row["total"] == total)));
    let fields = "pegs colors repeats consistent max_guesses total opening evidence";
    let expected = json!([5, 8, true, false, null, 178292, "11234", "certified"]);
    assert!(rows.iter().any(|row| pick(row, fields) == expected));
}

#[test]
#[cfg(unix)]
fn the_quick_trees_of_the_book_are_made_again_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = Command::new(Path::new(ROOT).join("scripts/make-book"));
    script
        .arg(env!("CARGO_BIN_EXE_oddsmith"))
        .arg(folder.path());
    finish(script.arg("quick"), "").ok();
    let made = Vec::from_iter(fs::read_dir(folder.path()).unwrap().map(Result::unwrap));
    for file in &made {
        let kept = Path::new(ROOT).join("tables/book").join(file.file_name());
        assert!(
            fs::read(kept).unwrap() == fs::read(file.path()).unwrap(),
            "{file:?}"
        );
    }
    assert!(made.len() > 40);
}

#[test]
fn a_crib_or_an_export_out_of_the_book_stops_at_its_time_limit() {
    let board = "--pegs 4 --colors 12 --time-limit 0.2";
    assert!(
        mastermind(&format!("crib {board}"))
            .ok()
            .contains("not proved optimal")
    );
    let export = crate::support::oddsmith(&format!("export mastermind --lang c {board}")).ok();
    assert!(export.contains("20736 secrets") && !export.contains("(proved optimal)"));
}

#[test]
fn the_least_worst_case_of_super_mastermind_is_in_the_book() {
    let board = "--pegs 5 --colors 8 --time-limit 0.2";
    let answer = json(&format!("next {board} --max-guesses least"));
    let expected = json!(["table", true, 178292, 7]);
    assert_eq!(pick(&answer, "source proved total worst"), expected);
    super::assert_fails(&format!("next {board} --max-guesses 6"), "6 guesses");
    let later = json(&format!("next {board} --max-guesses least 11234=0,2"));
    assert_eq!(pick(&later, "evidence total"), json!(["best-found", 33151]));
    let rows = json(&format!(
        "compare {board} --max-guesses least --strategy optimal,irving"
    ));
    assert_eq!(rows[0]["total"], 178292);
}

#[test]
fn each_summary_is_that_of_a_ledger_that_passes() {
    let (tables, mut count) = (Path::new(ROOT).join("tables"), 0);
    for entry in fs::read_dir(tables.join("book"))
        .unwrap()
        .map(Result::unwrap)
    {
        let name = entry.file_name().into_string().unwrap();
        let Some(ledger) = name.strip_suffix(".csv").map(|it| tables.join(it)) else {
            continue;
        };
        let mut summary = csv::Reader::from_path(entry.path()).unwrap();
        let row: HashMap<String, String> = summary.deserialize().next().unwrap().unwrap();
        let text = fs::read_to_string(&ledger).unwrap();
        assert_eq!(text.lines().next(), Some(&*row["header"]), "{name}");
        assert_eq!(
            format!("{:08x}", crc32fast::hash(text.as_bytes())),
            row["crc32"],
            "{name}"
        );
        let verdict = crate::support::oddsmith(&format!("verify {ledger:?} --format json")).json();
        assert_eq!(
            verdict["total"].as_u64(),
            row["total"].parse().ok(),
            "{name}"
        );
        assert_eq!(verdict["checked"].to_string(), row["checked"], "{name}");
        count += 1;
    }
    let optima = json("optima");
    let optima = optima.as_array().unwrap();
    assert!(optima.iter().all(|it| it["evidence"] == "certified"));
    // Two more show that no tree keeps to a limit.
    assert_eq!(optima.len() + 2, count);
}

#[test]
fn the_library_keeps_the_rules_that_flags_keep_for_the_command_line() {
    use oddsmith::engine::mastermind::{Crib, Game, Shard, Solve, crib, solve};
    let sheet = crib(&Crib::new(Game::new(Rules::CLASSIC)), &Unwatched).unwrap();
    assert!(oddsmith::engine::Answer::to_json(&sheet).contains(r#""total":5625"#));
    let mut request = Solve::new(Game::new(Rules::CLASSIC));
    request.shard = Shard::new(1, 2);
    let refusal = solve(&request, &Unwatched).unwrap_err();
    assert!(refusal.to_string().contains("--work"));
}
