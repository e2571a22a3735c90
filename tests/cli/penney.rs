//! `oddsmith penney`.

use num_rational::BigRational;
use serde_json::{Value, json};

use crate::algebra::{equations, holds, values};
use crate::support::{oddsmith, oddsmith_with_input};

/// Games of every kind: bent, loaded, unequal, crowded, tied, contained and impossible.
const GAMES: [&str; 9] = [
    "HHT THH",
    "HTH",
    "HHHH TTT",
    "HHTH HTHH THHH",
    "HTH HHT --bias 1/3",
    "HH THH TTT --bias 0.3",
    "HH THHT TTH",
    "ABA CAB BB --alphabet A=1/2,B=1/3,C=1/6",
    "AB CC BA --alphabet A=1/4,B=3/4,C=0",
];

fn penney(line: &str) -> Value {
    oddsmith(&format!("penney {line} --format json")).json()
}

fn column(rows: &Value, key: &str) -> String {
    let rows = rows.as_array().unwrap().iter();
    let cells: Vec<&str> = rows.map(|row| row[key].as_str().unwrap()).collect();
    cells.join(" ")
}

#[test]
fn the_table_is_the_classic_one() {
    let rows = penney("table");
    assert_eq!(column(&rows, "first"), "HHH HHT HTH HTT THH THT TTH TTT");
    assert_eq!(column(&rows, "second"), "THH THH HHT HHT TTH TTH HTT HTT");
    assert_eq!(
        column(&rows, "first_wins"),
        "1/8 1/4 1/3 1/3 1/3 1/3 1/4 1/8"
    );
    assert_eq!(
        column(&rows, "second_wins"),
        "7/8 3/4 2/3 2/3 2/3 2/3 3/4 7/8"
    );
    assert_eq!(column(&rows, "mean_flips"), "7 13/2 6 16/3 16/3 6 13/2 7");
}

#[test]
fn odds_have_the_known_values_by_every_method() {
    for (game, wins, mean) in [
        ("THTH HTHH", "9/14 5/14", "90/7"),
        ("hhhh t-t-t", "7/22 15/22", "105/11"),
        ("1101 1011 0111", "4/13 17/52 19/52", "126/13"),
        ("GPG GGP --bias 1/3", "2/5 3/5", "93/10"),
        ("abracadabra --alphabet A-Z", "1", "3670344487444778"),
    ] {
        for method in ["", "--method conway", "--method markov"] {
            let answer = penney(&format!("odds {game} {method}"));
            assert_eq!(column(&answer["players"], "win"), wins, "{game}");
            assert_eq!([&answer["flips"]["mean"], &answer["tie"]], [mean, "0"]);
        }
    }
}

#[test]
fn a_tie_and_an_open_game_are_kept_apart_from_wins() {
    // HH, then THH (a tie) or TTT; HTH, HTT, THT and TTH are still open.
    let answer = penney("odds HH THH TTT --within 3");
    assert_eq!(column(&answer["players"], "win_within"), "1/4 0 1/8");
    assert_eq!(
        answer["within"],
        json!({"flips": 3, "tie": "1/8", "unfinished": "1/2"})
    );
    assert_eq!(penney("odds HH THH")["tie"], "3/4");
}

#[test]
fn a_reply_keeps_the_letters_and_shows_ties_and_the_rule() {
    for (pattern, reply) in [
        ("hhh", "THH"),
        ("GPG", "GGP"),
        ("rbb", "RRB"),
        ("000", "100"),
    ] {
        assert_eq!(penney(&format!("reply {pattern}"))["reply"], reply);
        let text = oddsmith(&format!("penney reply {pattern}")).ok();
        assert!(
            text.contains(&format!("(not 2)-1-2, here {reply}")),
            "{text}"
        );
    }
    assert!(oddsmith("penney reply HHH").ok().contains("7 to 1"));
    assert_eq!(penney("reply HT")["ties"], json!(["TH"]));
}

#[test]
fn the_matrix_agrees_with_odds_and_the_replies() {
    for rules in [
        "--length 3",
        "--length 6",
        "--bias 1/5",
        "--length 2 --alphabet ABC",
    ] {
        let pairs = penney(&format!("table --matrix {rules}"));
        let replies = penney(&format!("table {rules}"));
        let (pairs, replies) = (pairs.as_array().unwrap(), replies.as_array().unwrap());
        assert_eq!(pairs.len(), replies.len() * (replies.len() - 1));
        let win = |row: &Value| row["second_wins"].as_str().unwrap().parse::<BigRational>();
        for (line, best) in pairs.chunks(replies.len() - 1).zip(replies) {
            assert!(line.iter().all(|pair| pair["first"] == best["first"]));
            assert_eq!(line.iter().flat_map(win).max(), win(best).ok());
        }
    }
    let pair = &penney("table --matrix --bias 1/3")[15];
    assert_eq!(
        [
            &pair["first"],
            &pair["second"],
            &pair["first_wins"],
            &pair["bias"]
        ],
        ["HTH", "HHT", "2/5", "1/3"]
    );
}

#[test]
fn a_pattern_that_is_named_twice_has_one_column_of_the_matrix() {
    let text = oddsmith("penney table --matrix --columns HHT,THH,hht").ok();
    let words = Vec::from_iter(text.split_whitespace().take(6));
    assert_eq!(words, ["First", "HHT", "THH", "HHH", "1/2", "7/8*"]);
}

#[test]
fn the_columns_of_a_matrix_tell_letters_apart_as_its_alphabet_does() {
    let line = "penney table --matrix --length 2 --alphabet aA --columns AA,Aa";
    let text = oddsmith(line).ok();
    let words = Vec::from_iter(text.split_whitespace().take(6));
    assert_eq!(words, ["First", "AA", "Aa", "aa", "1/2", "3/4*"]);
}

#[test]
fn openings_and_rings_are_the_known_ones() {
    assert_eq!(
        penney("opening --length 5"),
        json!({"reply_wins": "17/26", "patterns": ["HTTHH", "THHTT"]})
    );
    let lines = oddsmith("penney opening --length 9 --format csv").ok();
    assert_eq!(lines.lines().count(), 1 + 22);
    let ring = "HHT beats HTT beats TTH beats THH beats HHT";
    assert!(oddsmith("penney cycle").ok().contains(ring));
    assert_eq!(penney("cycle --length 2"), json!([]));
}

/// The printed values, once they are found to satisfy every printed equation.
fn substituted(text: &str, headings: &[&str]) -> impl Fn(&str) -> Option<Value> + use<> {
    let all: Vec<_> = headings.iter().flat_map(|it| equations(text, it)).collect();
    let known = values(&all);
    assert!(equations(text, "The equations").len() > 1, "{text}");
    for sides in &all {
        assert!(
            holds(sides, &mut |name, _| known[name].clone()),
            "{sides:?}\n{text}"
        );
    }
    move |name| known.get(name).map(|value| json!(value.to_string()))
}

#[test]
fn conways_printed_solution_satisfies_the_printed_equations() {
    let headings = [
        "The solution",
        "The leading numbers",
        "The equations",
        "Conway's formula",
    ];
    for game in GAMES {
        let value = substituted(
            &oddsmith(&format!("penney odds {game} --explain")).ok(),
            &headings,
        );
        let answer = penney(&format!("odds {game} --method markov"));
        assert_eq!(value("m").unwrap(), answer["flips"]["mean"]);
        assert_eq!(value("p[A]").unwrap(), answer["players"][0]["win"]);
    }
    let classic = oddsmith("penney reply HHT --explain").ok();
    assert_eq!(
        equations(&classic, "Conway's formula")[0][2],
        "(4 - 1) / (4 - 3)"
    );
}

#[test]
fn markovs_printed_solution_satisfies_the_printed_equations() {
    for game in GAMES {
        let text = oddsmith(&format!("penney odds {game} --method markov --explain")).ok();
        let table = text.lines().skip_while(|it| !it.starts_with("State"));
        let table = table.take_while(|it| !it.is_empty());
        let rows = Vec::from_iter(table.map(|it| Vec::from_iter(it.split_whitespace())));
        let (all, answer) = (
            equations(&text, "The equations"),
            penney(&format!("odds {game} --method conway")),
        );
        assert!(!all.is_empty() && rows[1][0] == "start", "{text}");
        // From the right: m, and then the players, last first.
        for (place, &name) in rows[0][2..].iter().rev().enumerate() {
            let cell = |state: &str| {
                let row = rows[1..]
                    .iter()
                    .find(|row| format!("x[{}]", row[0]) == state);
                *row.unwrap().iter().nth_back(place).unwrap()
            };
            let mut value = |it: &str, _: &[_]| match it {
                "c" => if name == "m" { "1" } else { "0" }.parse().unwrap(),
                state => cell(state).parse().unwrap(),
            };
            assert!(
                all.iter().all(|sides| holds(sides, &mut value)),
                "{name}\n{text}"
            );
            let exact = match name.as_bytes()[0] {
                b'm' => &answer["flips"]["mean"],
                player => &answer["players"][usize::from(player - b'A')]["win"],
            };
            assert_eq!(cell("x[start]"), exact);
        }
    }
}

#[test]
#[should_panic(expected = "p[A] * AA")]
fn a_wrong_solution_fails_the_substitution() {
    let text = oddsmith("penney odds HHT THH --explain").ok();
    let wrong = text.replace("m = 13/2", "m = 15/2");
    let _ = substituted(
        &wrong,
        &["The solution", "The leading numbers", "The equations"],
    );
}

#[test]
fn the_picture_of_a_chain_gives_each_letter_its_own_chance() {
    let picture = oddsmith("penney odds AA --alphabet ABCDE --format svg").ok();
    assert!(picture.contains("1/5") && !picture.contains("4/5"));
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    let long = "HT".repeat(1001);
    for (line, cause) in [
        ("odds HHT hht", "patterns 1 and 2 are the same"),
        ("odds HHT HXT", "pattern 2: letter 2 is 'X'"),
        ("odds HHT,THH", "an argument of its own"),
        ("odds HHT vs THH", "an argument of its own"),
        ("odds ABC", "--alphabet sets other letters"),
        ("odds ''", "at least one letter"),
        ("odds HH HT --bias 0", "can never end"),
        ("odds HH --bias 25", "between 0 and 1"),
        ("odds HH --bias -1/2", "between 0 and 1"),
        ("odds AB --alphabet A=1/2,B=1/3", "add up to 5/6"),
        ("odds AB --alphabet AB --bias 1/3", "cannot be used with"),
        ("odds HHT THH --within 600001", "limit of 600000"),
        ("odds HHT THH --within 1e30", "limit of 600000"),
        ("odds 12 --alphabet 1-20", "each letter is one symbol"),
        (
            "table --length 10 --alphabet A=1/2,B=1/2,C=0",
            "limit of 24414",
        ),
        ("table --length 9 --format svg", "limit of 256"),
        ("table --length 16 --format latex", "limit of 300000"),
        ("table --length -1", "whole number of letters"),
        ("opening --length 26 --format svg", "does not suit"),
        ("play HHT --rounds 1,000,001", "from 1 to 1000000"),
        ("odds HH --explain --format csv", "does not suit"),
        (&format!("odds {long} --explain"), "2000 letters"),
        (&format!("reply {long} --bias 1/3"), "limit of 2000"),
        ("table --length 0", "at least one letter"),
        ("table --length 13 --matrix", "limit of 4096"),
        ("opening --length 27", "limit of 67108864"),
        ("cycle --length 11", "limit of 1024"),
        ("play --bias 2", "between 0 and 1"),
        ("play HTHHTHHHTTHTHTTTHTHHHTHTT", "mean number of flips"),
    ] {
        oddsmith(&format!("penney {line}")).refused(cause);
    }
}

#[test]
fn play_keeps_score_and_repeats_with_its_seed() {
    let play = || oddsmith_with_input("penney play --seed 3 --rounds 400", "what\nhhh\n\n").ok();
    let game = play();
    assert_eq!(game, play());
    assert!(game.contains("Try again") && game.contains("Against HHH I choose THH."));
    let score = game.lines().rfind(|line| line.starts_with("Oddsmith"));
    let score: Vec<&str> = score.unwrap().split_whitespace().collect();
    assert_eq!(score[3], "87.50%");
    assert!((670..730).contains(&score[1].parse().unwrap()), "{game}");
}

#[test]
fn odds_are_shown_once_in_any_style() {
    for line in ["odds HHT THH", "reply HHT", "opening", "table", "cycle"] {
        let odds = |style| {
            let text = oddsmith(&format!("penney {line} --style {style}")).ok();
            text.matches(" to 1").count()
        };
        assert!(odds("odds") > 0, "{line}");
        assert_eq!(odds("odds"), odds("decimal"), "{line}");
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let answer = |flags: &str| oddsmith(&format!("penney odds HHT THH {flags}")).ok();
    assert_eq!(
        answer("--within 1e3 --digits ' 6.' --bias 25%."),
        answer("--within 1000 --digits 6 --bias 1/4")
    );
}
