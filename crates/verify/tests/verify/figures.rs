//! Where a written figure stops being right. With a fair coin, HHT beats HTH two times in three,
//! and THH beats HHH seven times in eight.

use oddsmith_verify::Game;

use crate::odds::npy;
use crate::{Expect, check, check_with};

const TWO_THIRDS: &str = "HTH,HHT";
const SEVEN_EIGHTHS: &str = "HHH,THH";
const ONE_EIGHTH: &str = "THH,HHH";
/// The odds are 127 to 1.
const LONG: &str = "HHHHHHH,THHHHHH";
const HOPELESS: &str = "THHHHHH,HHHHHHH";
const CERTAIN: &str = "THH,TH";

#[track_caller]
fn parts(pair: &str, right: &[&str], wrong: &[&str]) {
    for (figures, passes) in [(right, true), (wrong, false)] {
        for figure in figures {
            let verdict = check(format!("first,second,second wins\n{pair},{figure}")).unwrap();
            assert_eq!(verdict.passed, passes, "{figure}: {verdict:#?}");
        }
    }
}

#[test]
fn a_fraction_is_equal() {
    parts(TWO_THIRDS, &["2/3", "4/6", "2e30/3e30"], &["667/1000", "1"]);
    let (top, bottom) = ("2".repeat(40), "3".repeat(40));
    parts(
        TWO_THIRDS,
        &[&format!("{top}/{bottom}")],
        &[&format!("{top}1/{bottom}1")],
    );
}

#[test]
fn a_decimal_is_rounded_or_cut() {
    let long = |last| format!("0.{}{last}", "6".repeat(29));
    parts(
        TWO_THIRDS,
        &[
            "0.67",
            "0.66",
            "66.7%",
            "66.6",
            "6.7e-1",
            "7e1%",
            &long(6),
            &long(7),
        ],
        &[
            "0.68",
            "0.65",
            "0.670",
            "66.5%",
            "1e999%",
            "1e-999",
            "0",
            &long(5),
            &long(8),
        ],
    );
    parts(
        SEVEN_EIGHTHS,
        &["0.88", "0.87", "0.875", "87%", "88%"],
        &["0.874", "0.876", "87.4%", "89%"],
    );
    parts(
        ONE_EIGHTH,
        &["0.13", "0.12", "0.1"],
        &["0.2", "0.124", "0.11"],
    );
    parts("HHT,TTH", &["5e1%"], &["4e1%", "6e1%"]);
}

#[test]
fn a_bound_is_strict() {
    parts(
        TWO_THIRDS,
        &[">0.6", "<0.7", "<67%", ">1:1", "<3:1"],
        &["<0.6", ">0.7", ">2:1", "<2:1"],
    );
    parts(
        SEVEN_EIGHTHS,
        &[">0.874", "<0.876"],
        &["<0.875", ">0.875", ">87.5%"],
    );
    parts(
        HOPELESS,
        &["<1:126", "1:>126", ">1:128"],
        &["<1:127", "1:>127", ">1:126"],
    );
    parts(ONE_EIGHTH, &["1:>6", "1:>6.5"], &["1:>7", "1:>7.5"]);
}

#[test]
fn a_double_may_be_off_in_its_last_bits() {
    let off = |by: f64| format!("{:.17}", 2.0 / 3.0 + by);
    parts(
        TWO_THIRDS,
        &[&off(0.0), &off(6e-14), &off(-6e-14)],
        &[&off(7e-14), &off(-7e-14)],
    );
    let percent = |by: f64| format!("{:.15}%", 100.0 / 128.0 + by);
    parts(
        HOPELESS,
        &[&format!("{:.18e}", 1.0 / 128.0 + 9e-16)],
        &[&format!("{:.18e}", 1.0 / 128.0 + 11e-16), &percent(2e-13)],
    );
    parts(HOPELESS, &[&format!("{:.16}%", 100.0 / 128.0 + 9e-14)], &[]);
}

#[test]
fn a_single_float_may_be_further_off() {
    let with = |error: f32| {
        let mut wins = [
            0f32, 2., 1., 2., 2., 0., 2., 3., 3., 2., 0., 2., 2., 1., 2., 0.,
        ]
        .map(|quarters| quarters / 4.0);
        wins[7] += error;
        let file = npy("<f4", "4, 4", wins.into_iter().map(f32::to_le_bytes));
        check_with(file, |setup| setup.game = Some(Game::Penney))
    };
    with(6e-7).ends(true, "none is wrong");
    with(9e-7).ends(false, "1 of 12");
}

#[test]
fn odds_are_equal_unless_they_are_long_or_have_places() {
    parts(
        SEVEN_EIGHTHS,
        &["7:1", "14 to 2", "7.0:1"],
        &["6:1", "8:1", "1:7", "6.9:1", "1 to 0"],
    );
    parts(
        ONE_EIGHTH,
        &["1:7", "1:7.0"],
        &["1:6", "7:1", "1:7.1", "0:1"],
    );
    parts(LONG, &["127:1", "1.3e2:1"], &["126:1", "128:1"]);
    parts(HOPELESS, &["1:127"], &["1:126", "1:128"]);
    // Conway's leading numbers give 7 to 5.
    parts(
        "HHTH,THHH",
        &["7:5", "1.4:1", "2.8:2"],
        &["1:1", "2.7:2", "2.9:2"],
    );
    check("first,second,odds of second\nHHH,THH,7\nHHTH,THHH,1.4").ends(true, "2 claims");
    check("first,second,odds of second\nHHH,THH,7\nHHTH,THHH,1.5").ends(false, "1 of 2");
    check("first,second,odds of second\nHHH,THH,7\nHTH,HHT,66.7%").ends(true, "2 claims");
}

#[test]
fn certainty_is_exact() {
    parts(CERTAIN, &["1", "100%", "1 to 0"], &["0"]);
}

#[test]
fn whole_odds_to_one_are_rounded_only_in_oddsmiths_own_tables() {
    // THTH beats HTHH 9 to 5.
    let table = |odds: &str, caption| {
        format!(
            "| First | Second | Second wins |\n|--|--|--|\n| HTHH | THTH | 2 to 1 |\n| HHH | THH | {odds} |\n\nPenney's game.{caption}"
        )
    };
    check(table("7 to 1", " Exact, by hand.")).ends(true, "2 claims");
    check(table("6 to 1", " Exact, by hand.")).ends(false, "1 of 2");
    check(table("14 to 2", " Exact, by hand.")).ends(false, "1 of 2");
    check(table("7 to 1", "")).ends(false, "1 of 2");
}

#[test]
fn a_fault_shows_the_exact_value_as_the_file_would_write_it() {
    let cases = [
        (
            TWO_THIRDS,
            "0.61",
            "0.61, but the exact value is 2/3 (0.666667).",
        ),
        (
            TWO_THIRDS,
            "0.6100000",
            "0.6100000, but the exact value is 2/3 (0.666666667).",
        ),
        (
            TWO_THIRDS,
            "61%",
            "61%, but the exact value is 2/3 (66.6667%).",
        ),
        (
            TWO_THIRDS,
            "61.5",
            "61.5, but the exact value is 2/3 (66.6667%).",
        ),
        (
            SEVEN_EIGHTHS,
            "5:2",
            "5:2, but the exact value is 7/8 (7.0000:1).",
        ),
        (
            ONE_EIGHTH,
            "1:6.5",
            "1:6.5, but the exact value is 1/8 (1:7.0000).",
        ),
        (CERTAIN, "1/2", "1/2, but the exact value is 1."),
    ];
    for (pair, figure, sentence) in cases {
        let (first, second) = pair.split_once(',').unwrap();
        let sentence = format!(
            "Line 2: {first} against {second}: the wins of {second} are given as {sentence}"
        );
        check(format!("first,second,second wins\n{pair},{figure}")).ends(false, &sentence);
    }
}

#[test]
fn the_five_worst_faults_are_listed_in_order() {
    let errors = [
        "0.871", "0.855", "0.100", "0.875", "0.600", "0.990", "0.870", "0.700",
    ];
    let rows = errors.map(|figure| format!("HHH,THH,{figure}\n")).concat();
    let verdict =
        check(format!("first,second,second wins\n{rows}")).ends(false, "7 of 8 claims are wrong.");
    let lines = verdict
        .findings
        .iter()
        .filter_map(|finding| finding.strip_prefix("Line ")?.split(':').next());
    assert_eq!(Vec::from_iter(lines), ["4", "6", "9", "7", "3"]);
}

#[test]
fn the_length_of_a_game_is_checked() {
    // HTH takes 8 + 2 flips on average.
    let table = |mean, variance| {
        check(format!(
            "pattern,mean flips,variance\nHTH,{mean},{variance}"
        ))
    };
    table("10", "58").ends(true, "2 claims");
    table("9", "58").ends(
        false,
        "Line 2: HTH: the mean is given as 9, but the exact value is 10.",
    );
    table("10", "57").ends(false, "the variance is given as 57");
    let mixed = "first,second,second wins,mean tricks\nHHH,THH,7/8,3\nHTH,HHT,,3";
    let verdict =
        check_with(mixed, |setup| setup.game = Some(Game::Penney)).ends(true, "Checked 1 claim");
    assert_eq!(verdict.claims, 1);
    let unchecked = verdict.unchecked.concat();
    assert!(unchecked.contains(r#""mean tricks", and 1 cell below"#));
}

#[test]
fn a_game_that_is_broken_off_is_checked() {
    // Of the eight runs of three flips, HHH and HHT go to HH, and HTH, THH, THT and TTH to TH.
    let table = "| Pattern | Wins within 3 | Open after 3 |\n|--|--|--|\n| HH | 1/4 | 1/4 |\n| TH | 1/2 | 1/4 |";
    check(table).ends(true, "broken off after 3 flips");
    check(table.replace("1/2", "3/4")).ends(false, "the wins of TH are given as 3/4");
    check(table.replace("1/2 | 1/4", "1/2 | 1/8")).ends(false, "still open are given as 1/8");
    // THH ends both patterns at once.
    let tied = "pattern,win_within,within_tie,within_unfinished,within_flips\nHH,1/4,1/8,5/8,3\nTHH,0,1/8,5/8,3";
    assert_eq!(check(tied).ends(true, "none is wrong").claims, 6);
}
