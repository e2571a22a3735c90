//! `mastermind prove`, and `verify` on its ledgers.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::{json, mastermind, pick};
use crate::support::{Run, command, oddsmith};

/// Written by the first release with ledgers, for `--pegs 4 --colors 5 --max-guesses 5`.
const VERSION_1: &str = include_str!("../../data/version-1.ledger");

struct Ledger(NamedTempFile);

impl Ledger {
    fn with(text: &str) -> Ledger {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        Ledger(file)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.0).unwrap()
    }

    fn prove(&self, flags: &str) -> Run {
        let path = self.0.path();
        mastermind(&format!("prove {flags} --ledger {path:?} --format json"))
    }

    fn verify(&self, flags: &str) -> Run {
        oddsmith(&format!("verify {:?} {flags}", self.0.path()))
    }

    fn verdict(&self, flags: &str) -> Value {
        self.verify(&format!("{flags} --format json")).json()
    }

    #[track_caller]
    fn assert_fails(&self, flags: &str, cause: &str) {
        let run = self.verify(flags);
        assert!(run.status == 1 && run.stdout.contains(cause), "{run:#?}");
    }
}

/// The ledger with one line changed, and that line's checksum mended.
fn forged(text: &str, start: &str, change: impl Fn(&str) -> String) -> Ledger {
    let words = |line: &str| line.rsplit_once(" #").unwrap().0.to_owned();
    let line = text.lines().find(|line| line.starts_with(start)).unwrap();
    let (header, new) = (words(text.lines().next().unwrap()), change(&words(line)));
    let checksum = crc32fast::hash((header + &new).as_bytes());
    Ledger::with(&text.replace(line, &format!("{new} #{checksum:08x}")))
}

#[test]
fn every_variant_is_proved_and_verified() {
    for flags in [
        "",
        "--max-guesses 5",
        "--max-guesses least",
        "--consistent --opening 1122",
        "--no-repeats --colors 7",
        "--symbols RGBYOP RRGB=1,2",
        "1123=3,0 1124=3,0 1125=3,0",
        "--pegs 1 --colors 1",
    ] {
        let ledger = Ledger::with("");
        let (answer, verdict) = (ledger.prove(flags).json(), ledger.verdict("--recheck all"));
        let total = &json(&format!("solve {flags}"))["total"];
        assert_eq!(pick(&answer, "total finished"), json!([total, true]));
        let pieces = &answer["pieces"];
        assert_eq!(
            pick(&verdict, "kind total pieces checked rechecked"),
            json!(["ledger", total, pieces, pieces, pieces])
        );
    }
}

#[test]
fn a_limit_that_no_tree_meets_fails_and_its_ledger_passes() {
    let ledger = Ledger::with("");
    assert_eq!(ledger.prove("--max-guesses 4").status, 1);
    let verdict = ledger.verdict("--recheck all");
    assert_eq!(verdict.get("total"), Some(&Value::Null));
    assert!(ledger.verify("").ok().contains("finds every secret"));
}

#[test]
fn version_1_opens_whole_and_is_called_a_record() {
    let ledger = Ledger::with(VERSION_1);
    let pieces = VERSION_1.matches("\npiece").count();
    assert_eq!(
        pick(&ledger.verdict(""), "total checked rechecked"),
        json!([2463, pieces, 0])
    );
    assert!(ledger.verify("").ok().contains("a record of checks"));
    assert_eq!(ledger.verdict("--recheck 5 --seed 1")["rechecked"], 5);
    assert_eq!(ledger.verify("--recheck 5 --strict").status, 2);
    assert_eq!(
        ledger.verdict("--recheck ALL --strict")["rechecked"],
        pieces
    );
    ledger.prove("--colors 5 --max-guesses 5").ok();
    assert_eq!(ledger.text(), VERSION_1);
    let export = format!("export mastermind --lang c --from {:?}", ledger.0.path());
    assert!(oddsmith(&export).ok().contains("2463"));
}

#[test]
fn a_missing_piece_an_inflated_bound_and_a_false_symmetry_are_caught() {
    let ledger = Ledger::with("");
    ledger.prove("").ok();
    let (text, piece) = (ledger.text(), "piece /1123=0,1 ");
    let others = text.split_inclusive('\n').filter(|l| !l.starts_with(piece));
    Ledger::with(&String::from_iter(others)).assert_fails("", "after 1123=0,1 no piece covers");
    Ledger::with(&text.replace("at-least 975", "at-least 976")).assert_fails("", "was altered");
    forged(&text, piece, |line| line.replace("975", "976")).assert_fails("", "the tree beats");
    let more = |line: &str| line.replace("at-least ", "at-least 1");
    forged(&text, "piece /1234=1,2 ", more).assert_fails("--recheck all", "after 1234=1,2 the");
    let rotation = |line: &str| format!("{line} 0123:123450");
    forged(&text, "symmetries /1", rotation).assert_fails("", "A symmetry after");
}

/// A ledger whose one piece says that the best tree after 1111 is the best of all.
fn boastful(flags: &str) -> Ledger {
    let (free, bound) = (Ledger::with(""), Ledger::with(""));
    free.prove(flags).ok();
    let total = &bound.prove(&format!("{flags} --opening 1111")).json()["total"];
    let (free, bound) = (free.text(), bound.text());
    let tree = bound.lines().rfind(|line| line.starts_with("tree / "));
    let tree = tree.unwrap().rsplit_once(" #").unwrap().0;
    let text = format!("{}\ntree #\npiece #\n", free.lines().next().unwrap());
    let text = forged(&text, "tree", |_| tree.into()).text();
    let piece = |_: &str| format!("piece / at-least {total} checker 1 guesses *");
    forged(&text, "piece", piece)
}

#[test]
fn a_ledgers_word_does_not_outweigh_a_better_strategy() {
    let (in_book, other) = (boastful(""), boastful("1234=1,1"));
    in_book.assert_fails("", "some strategy does better");
    in_book.prove("").refused("holds something untrue");
    other.assert_fails("--optimal", "some strategy does better");
    Ledger::with(VERSION_1).verify("--optimal").ok();
}

#[test]
fn pieces_from_before_the_run_are_called_the_writers_word() {
    let ledger = Ledger::with("");
    let prove = || mastermind(&format!("prove --colors 4 --ledger {:?}", ledger.0.path()));
    assert!(!prove().ok().contains("writer's word"));
    assert!(prove().ok().contains("writer's word"));
}

#[test]
fn one_chosen_piece_is_rechecked() {
    let piece = VERSION_1.lines().find(|line| line.starts_with("piece"));
    let header = VERSION_1.lines().next().unwrap();
    let alone = Ledger::with(&format!("{header}\n{}\n", piece.unwrap()));
    alone.assert_fails("--recheck all", "Accepted again: 1 piece.");
}

#[test]
fn a_missing_piece_is_sought_only_under_an_opening_that_needs_it() {
    let whole = include_str!("../../../tables/5x8-within-6.ledger");
    let others = whole
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("piece /11234"));
    Ledger::with(&String::from_iter(others)).assert_fails("", "at the start no piece covers 1");
}

#[test]
fn a_torn_last_line_is_passed_over_with_a_note() {
    let ledger = Ledger::with(&VERSION_1[..VERSION_1.len() - 12]);
    let torn = format!("ine {} is torn", VERSION_1.lines().count());
    ledger.assert_fails("", &torn);
    let run = ledger.prove("--colors 5 --max-guesses 5");
    assert!(run.stderr.contains(&torn), "{run:#?}");
    assert!(ledger.verify("").ok().contains(&torn));
}

#[test]
fn another_position_or_another_file_is_refused_and_left_alone() {
    let (ledger, other) = (Ledger::with(VERSION_1), Ledger::with(""));
    for flags in ["", "--colors 5", "--colors 5 --max-guesses 5 1122=0,0"] {
        let name = "another position: Mastermind with 4 pegs, 5 colours. A game has at most 5";
        ledger.prove(flags).refused(name);
    }
    assert_eq!(ledger.text(), VERSION_1);
    ledger.verify("--colors 6").refused("another board");
    ledger.verify("--max-guesses 6").refused("other limits");
    other.prove("--pegs 2").ok();
    let joined = Ledger::with(&(other.text() + VERSION_1));
    joined.verify("").refused("another position");
    let notes = Ledger::with("my notes\n");
    notes.prove("").refused("not an Oddsmith ledger");
    assert_eq!(notes.text(), "my notes\n");
}

#[test]
fn the_ledgers_of_shards_merge_by_concatenation() {
    let shards = ["3/3", "1/3", "2/3"].map(|shard| {
        let ledger = Ledger::with("");
        let answer = ledger.prove(&format!("--colors 7 --shard {shard}")).json();
        assert_eq!(pick(&answer, "proved finished"), json!([false, true]));
        ledger.assert_fails("", "not whole");
        ledger.text()
    });
    assert_eq!(Ledger::with(&shards.concat()).verdict("")["total"], 11228);
}

#[test]
fn a_time_limit_stops_the_proof() {
    let ledger = Ledger::with("");
    let answer = ledger.prove("--pegs 5 --colors 8 --time-limit 0,3").json();
    assert_eq!(pick(&answer, "proved finished"), json!([false, false]));
    assert!(answer["checked"].as_u64() < answer["pieces"].as_u64());
}

#[test]
fn a_killed_proof_keeps_its_pieces() {
    let ledger = Ledger::with("");
    let words = "mastermind prove --colors 8 --threads 1 --memory 1KB --ledger".split(' ');
    let mut child = (command().args(words).arg(ledger.0.path()))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while ledger.text().matches("\npiece").count() < 3 {
        assert_eq!(child.try_wait().unwrap(), None, "the proof ended early");
        sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let kept = ledger.text();
    let answer = ledger.prove("--colors 8").json();
    assert_eq!(pick(&answer, "total proved"), json!([20471, true]));
    assert!(ledger.text().starts_with(&kept));
    assert_eq!(answer["checked"], ledger.text().matches("\npiece").count());
}
