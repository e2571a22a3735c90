//! `mastermind compare`.

use serde_json::{Value, json};

use super::{assert_fails, json, mastermind, pick};

fn column(line: &str, keys: &str) -> Value {
    let rows = json(line);
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| pick(row, keys)).collect()
}

#[test]
fn the_classic_strategies_have_their_known_totals() {
    let rows = column("compare", "strategy opening total worst proved excess");
    let known = json!([
        ["optimal", "1123", 5625, 6, true, "0"],
        ["knuth", "1122", 5801, 5, false, "11/81"],
        ["irving", "1123", 5656, 6, false, "31/1296"],
        ["expected-size", "1123", 5696, 6, false, "71/1296"],
        ["entropy", "1234", 5722, 6, false, "97/1296"],
        ["most-parts", "1123", 5668, 6, false, "43/1296"],
        ["first-consistent", "1111", 7471, 9, false, "923/648"],
    ]);
    assert_eq!(rows.as_array().unwrap()[..7], known.as_array().unwrap()[..]);
    assert_eq!(rows[7][0], "single-change");
}

#[test]
fn each_row_is_what_solve_gives() {
    let (position, keys) = (
        "--colors 5 1234=1,1",
        "secrets total mean worst opening histogram proved",
    );
    for row in json(&format!("compare {position}")).as_array().unwrap() {
        let solved = json(&format!("solve {position} --strategy {}", row["strategy"]));
        assert_eq!(pick(row, keys), pick(&solved, keys));
    }
}

#[test]
fn the_share_within_the_rows_counts_from_the_start_of_the_game() {
    // Knuth's histogram is 1, 6, 62, 533, 694.
    let share = |flags: &str| column(&format!("compare --strategy knuth {flags}"), "within_rows");
    assert_eq!(share("--rows 3"), json!([["23/432"]]));
    assert_eq!(share("--rows 1 1122=0,0"), json!([["0"]]));
}

#[test]
fn a_strategy_that_cannot_play_is_left_out_by_name() {
    let limited = "compare --max-guesses 5 --strategy optimal,knuth,entropy";
    assert_eq!(column(limited, "total"), json!([[5626], [5801]]));
    assert!(mastermind(limited).ok().contains("Left out, entropy"));
    assert_fails("compare --max-guesses 3", "no strategy finds");
}

#[test]
fn the_excess_is_called_one_over_the_optimum_only_if_it_is() {
    let free = "compare 1112=0,1 --strategy optimal,entropy";
    assert!(
        mastermind(free)
            .ok()
            .contains("over the mean proved optimal")
    );
    let limited = format!("{free} --max-guesses least");
    assert_eq!(
        column(&limited, "total proved"),
        json!([[1122, true], [1114, false]])
    );
    assert!(
        mastermind(&limited)
            .ok()
            .contains("over the best mean here")
    );
}

#[test]
fn the_pictures_show_the_strategies_and_the_tree() {
    let histograms = mastermind("compare --colors 4 --format svg").ok();
    assert!(histograms.contains("most-parts"));
    for command in ["solve", "next 1123=1,2"] {
        assert!(
            mastermind(&format!("{command} --format svg"))
                .ok()
                .contains("The top of the strategy")
        );
    }
}
