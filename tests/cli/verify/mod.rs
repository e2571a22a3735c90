//! `verify` and `vectors`.

mod files;
#[cfg(unix)]
mod programs;
mod told;
mod variants;
mod words;

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, oddsmith, oddsmith_with_input};

/// A file of each format that grew for variants and words, with the lists that they were made from.
const VERSION_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-2");

fn verify(flags: &str, contents: &str) -> Run {
    oddsmith_with_input(&format!("verify - --format json {flags}"), contents)
}

/// The JSON of a check that must have failed.
#[track_caller]
fn failed(run: Run) -> Value {
    assert_eq!(run.status, 1, "{run:#?}");
    let record: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(record["verdict"], "fail");
    record
}

const OWN_ODDS: &[&str] = &[
    "penney odds HTH",
    "penney odds HHT THH --explain",
    "penney odds HHT THH --method markov --explain",
    "penney odds HH THH",
    "penney odds H T --bias 1/3",
    "penney odds 110 011 --bias 0.3",
    "penney odds RRB BRR",
    "penney odds HHTH HTHH THHH --bias 1/3 --within 5",
    "penney odds ABRACADABRA --alphabet A-Z",
    "penney odds 123 66 --alphabet 123456",
    "penney reply HHH",
    "penney reply 10",
    "penney reply RRB",
    "penney reply AAB --alphabet A=1/2,B=1/3,C=1/6",
    "penney opening --length 4",
    "penney opening --length 8",
    "penney opening --length 2 --alphabet ABC",
    "penney table",
    "penney table --length 1",
    "penney table --length 2 --style odds",
    "penney table --length 4 --matrix --style percent --decimal-comma",
    "penney table --matrix --bias 1/3 --style decimal --digits 30",
    "penney table --matrix --bias 1 --length 2",
    "penney table --matrix --length 2 --alphabet ABC",
    "penney cycle",
    "penney cycle --style odds",
    "penney odds HHT THH --style odds",
    "penney reply HTH --bias 0.4 --style odds --caption 'Our class'",
    "penney odds AB BCA --alphabet A=1/2,B=1/3,C=1/6 --explain --caption 'Our class'",
    "deck odds BRR BB --red 5 --black 7 --caption 'Our class'",
    "deck odds BRR BBR --explain",
    "deck odds 011 0010 --red 9 --black 5 --scoring cards",
    "deck odds RRB BRR --score 2,3 --pile RB --red 10 --black 8",
    "deck reply BRB --scoring cards",
    "deck reply 000 --red 1 --black 1",
    "deck distribution BRR BBR",
    "deck distribution 001 10 --of tricks --red 6 --black 9 --style fraction",
    "deck distribution RRB BRR --score 2,3 --pile RB --red 10 --black 8 --scoring cards --style odds",
    "deck table",
    "deck table --coin",
    "deck table --style odds --scoring first-trick",
    "deck table --matrix --scoring cards",
    "deck table --matrix --length 2 --coin --red 7 --black 4 --style fraction",
    "deck table --matrix --decimal-comma --digits 1",
    "penney table --bias 1/3 --style odds --digits 0",
    "penney table --matrix --bias 0.499 --style odds --digits 0",
    "penney odds HH THH TTT --bias 0.3 --within 4 --style odds --digits 0",
    "deck table --style odds --digits 0",
    "deck distribution BBR RBB --red 9 --black 9 --style odds --digits 0",
    "vectors penney --bias 2/5",
    "vectors deck --length 2 --red 5",
];

#[test]
fn the_odds_that_oddsmith_prints_pass() {
    let mut failures = Vec::new();
    for command in OWN_ODDS {
        for format in ["csv", "json", "markdown"] {
            if format == "csv" && command.contains("--explain") {
                continue;
            }
            let run = verify("", &oddsmith(&format!("{command} --format {format}")).ok());
            if run.status != 0
                || run.stdout.contains("within")
                || !run.stdout.contains(r#""kind":"odds""#)
            {
                failures.push(format!(
                    "{command} as {format}: {}{}",
                    run.stdout, run.stderr
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.concat());
}

#[test]
fn tables_pass_as_aligned_text() {
    for command in [
        "penney table --bias 0.49",
        "penney table --matrix --style odds",
        "penney odds HHT TH TTT --bias 0.01 --style percent",
        "deck distribution BB RB --red 6 --black 6 --style odds",
    ] {
        assert_eq!(
            verify("", &oddsmith(command).ok()).json()["verdict"],
            "pass"
        );
    }
}

#[test]
fn formulas_are_refused_as_such() {
    for command in ["odds HHT THH", "table --length 2", "points HH HT --flips 4"] {
        for format in ["text", "markdown", "latex", "csv", "json"] {
            let formulas = oddsmith(&format!("penney {command} --bias p --format {format}")).ok();
            verify("", &formulas).refused("formulas are not checked");
        }
    }
    let figures = "The chance of heads is p.\n\np,first,second,second_wins\n0.6,HHH,THH,0.784";
    verify("--strict", figures).ok();
}

#[test]
fn a_distribution_passes_as_a_spreadsheet_saves_it() {
    let saved = "Chance;Second;First;Margin;Red;Black;Chance numerator;Chance denominator\n\
                 0,0857;bbr;brr;-2.0;4;4;3;35\n0,4286;BBR;BRR;-1.0;4;4;3;7\n";
    assert!(verify("", saved).ok().contains(r#""claims":4"#));
    failed(verify("", &saved.replace(";3;7", ";4;7")));
}

#[test]
fn one_changed_digit_in_them_fails() {
    let changes = [
        ("penney odds HHT THH --format markdown", "0.2500", "0.2501"),
        ("penney odds HTH --format markdown", "58", "59"),
        (
            "penney odds HTH HHT --bias 1/3 --format json",
            "93/10",
            "91/10",
        ),
        (
            "penney opening --length 4 --format markdown",
            "THTT",
            "THTH",
        ),
        (
            "penney table --matrix --format csv",
            "0.8750000000",
            "0.8750000001",
        ),
        ("deck table --format markdown", "99.49", "99.47"),
        (
            "deck distribution BBB RBB --of tricks --format markdown",
            "34.89",
            "34.87",
        ),
        (
            "deck distribution BBB RBB --of tricks --format csv",
            ",352,",
            ",353,",
        ),
        ("penney odds HTH --within 5 --format json", "11/32", "13/32"),
        (
            "penney odds HTH --within 5 --format markdown",
            "21/32",
            "19/32",
        ),
        (
            "deck distribution BB RB --red 3 --black 3 --format markdown",
            "-23/20 (-1",
            "23/20 (1",
        ),
        ("deck table --coin --format json", "7/8", "5/8"),
        (
            "deck odds BRB BBR --format json",
            "397263199396943",
            "397263199396941",
        ),
    ];
    for (command, right, wrong) in changes {
        let printed = oddsmith(command).ok();
        assert!(printed.contains(right), "{printed}");
        failed(verify("", &printed.replacen(right, wrong, 1)));
    }
}

#[test]
fn tables_printed_one_after_another_keep_their_own_captions() {
    let commands = [
        "deck table --scoring cards",
        "penney table --matrix --bias 1/3",
        "deck table",
    ];
    let page = commands.map(|command| oddsmith(&format!("{command} --format markdown")).ok());
    assert_eq!(verify("", &page.join("\n")).json()["verdict"], "pass");
}

#[test]
fn trees_pass_in_every_format_with_the_total_that_solve_gave() {
    let folder = tempfile::tempdir().unwrap();
    let games = [
        "--pegs 3 --colors 4",
        "--pegs 2 --colors 12",
        "--pegs 1 --colors 1",
        "--pegs 3 --colors 5 --no-repeats --consistent",
        "--pegs 3 --symbols 'x\"&-'",
        "1123=1,2",
    ];
    for (game, extension) in games
        .iter()
        .flat_map(|game| ["tree", "json", "dot", "txt"].map(|end| (game, end)))
    {
        let path = folder.path().join("saved").with_extension(extension);
        let solved = oddsmith(&format!(
            "mastermind solve {game} --strategy knuth --format json --output {path:?}"
        ))
        .json();
        let record = oddsmith(&format!("verify {path:?} --format json")).json();
        for field in ["total", "worst", "mean", "histogram"] {
            assert_eq!(record[field], solved[field], "{game} as {extension}");
        }
        assert_eq!(record["kind"], "strategy");
    }
}

#[test]
fn optimal_demands_the_optimum() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("knuth.json");
    oddsmith(&format!(
        "mastermind solve --strategy knuth --output {path:?}"
    ))
    .ok();
    let record = failed(oddsmith(&format!(
        "verify {path:?} --optimal --format json"
    )));
    assert_eq!(
        [&record["total"], &record["worst"], &record["optimum"]],
        [&json!(5801), &json!(5), &json!(5625)]
    );
    failed(oddsmith(&format!(
        "verify {path:?} --max-guesses 4 --format json"
    )));
}

#[test]
fn each_file_gets_a_line_and_the_worst_outcome_is_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let [right, wrong, other] = [
        ("right", "HHH,THH,1/8"),
        ("wrong", "HHH,THH,1/7"),
        ("other", "\nDear diary"),
    ]
    .map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        format!("{path:?}")
    });
    let run = oddsmith(&format!("verify {right} {wrong} --format json"));
    assert_eq!((run.status, run.stdout.lines().count()), (1, 2));
    let run = oddsmith(&format!("verify {other} {wrong} {right} --format json"));
    assert_eq!((run.status, run.stdout.lines().count()), (2, 2));
    assert!(run.stderr.contains("other: line 2: expected"), "{run:?}");
    oddsmith("verify no-such-file").refused("no-such-file");
    oddsmith(&format!("verify {right} --format svg")).refused("svg");
    oddsmith(&format!("verify {right} --trials 0")).refused("whole number of games");
    oddsmith("verify --run true").refused("--as");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((128 << 20) + 1).unwrap();
    oddsmith(&format!("verify {:?}", file.path())).refused("128 MiB in a file");
    oddsmith("verify --run exit --as scorer --pegs 5 --colors 9").refused("32768 codes");
    oddsmith("verify --run exit --as deck --length 10").refused("9 letters");
    oddsmith("vectors --all --pegs 4 --colors 10").refused("7776 codes");
}

#[test]
fn scoring_vectors_pass_as_a_transcript() {
    for flags in [
        "",
        "mastermind --no-repeats --colors 10",
        "--all --pegs 3 --symbols RGB",
    ] {
        for format in ["csv", "json", "text", "markdown"] {
            let record = verify(
                "",
                &oddsmith(&format!("vectors {flags} --format {format}")).ok(),
            )
            .json();
            assert_eq!(record["kind"], "transcript");
            assert!(!flags.contains("--all") || record["claims"] == 27 * 27);
        }
    }
}
