//! Of the 1,024 runs of ten flips, HH scores more than HT in 371 and less in 464, and 189 are ties.

use oddsmith_verify::{Error, Verdict};

use crate::{Expect, check, check_with};

fn ten_flips(text: &str) -> Result<Verdict, Error> {
    check_with(text, |setup| setup.flips = Some(10))
}

#[test]
fn the_game_holds_wherever_it_is_named() {
    let table = "first,second,first_wins\nHH,HT,371/1024";
    for text in [
        &format!("Litt's game\nA coin, 10 flips\n{table}"),
        "first,second,flips,game,first_wins\nHH,HT,10,points,371/1024",
        "10 flips\nLitt's game\nHH -> 371/1024\nHT -> 464/1024",
        r#"{"game": "points", "flips": 10, "coin": [{"first": "HH", "second": "HT", "first_wins": "371/1024"}]}"#,
    ] {
        let verdict = check(text).ends(true, "Litt's game with a fair coin and 10 flips");
        assert!(verdict.unchecked.is_empty(), "{verdict:?}");
        check(text.replace("371", "372")).ends(false, "the exact value is 371/1024");
    }
    check("Litt's game, 1 flip\nfirst,second,first_wins\nH,T,1/2").ends(true, "and 1 flip.");
}

#[test]
fn only_a_patterns_wins_are_taken_for_them() {
    for line in [
        "ties: ",
        "variance: ",
        "doesn't win: ",
        "wins or ties: ",
        "wins: >",
        "wins: <= ",
    ] {
        let outcome = ten_flips(&format!("HH {line}371/1024\nHT wins: 464/1024"));
        assert!(!outcome.is_ok_and(|it| it.passed), "{line}");
    }
    for line in ["not a tie: ", "ties: <"] {
        let text = format!("HH wins: 371/1024\nHT wins: 464/1024\n{line}189/1024");
        assert!(ten_flips(&text).ends(true, "2 claims").unchecked[0].contains("189/1024"));
    }
    let both = "first,second,first wins,first wins or ties\nHH,HT,371/1024,560/1024";
    assert!(ten_flips(both).ends(true, "1 claim").unchecked[0].contains("560/1024"));
}

#[test]
fn a_negative_chance_is_refused() {
    ten_flips("HH wins: −371/1024\nHT wins: 464/1024")
        .refused("line 1: expected no figure below 0");
    ten_flips("HH wins: 371/1024\nHT wins: 464/1024\nties: -0.2").refused("line 3");
    let rows = "371/1024,464/1024,189/1024\n".repeat(2);
    ten_flips(&format!(
        "HH wins,HT wins,ties\n{rows}371/1024,464/1024,-0.2"
    ))
    .refused("line 4");
}
