//! RB against BB, with two red and two black cards. The margin is -1 in BBRR, 2 in RBRB, and 1 in
//! the other four orderings.

use crate::{Expect, check, check_with};

const TABLE: &str = "margin,chance,orderings,first,second,red,black\n\
                     -1,1/6,1,RB,BB,2,2\n0,0,0,RB,BB,2,2\n1,66.7%,4,RB,BB,2,2\n2,1 to 5,1,RB,BB,2,2\n";

#[test]
fn every_figure_is_checked() {
    assert_eq!(
        check(TABLE)
            .ends(true, "the margin with 2 red and 2 black cards")
            .claims,
        8
    );
    for (right, wrong) in [
        ("1/6", "1/5"),
        ("1/6", "0"),
        ("66.7", "66.8"),
        ("1 to 5", "1 to 6"),
        (",4,", ",5,"),
        (",4,", ",<4,"),
    ] {
        check(TABLE.replace(right, wrong)).ends(false, "1 of 8 claims is wrong");
    }
    check(TABLE.replace("1/6", "0.1 (1/5)")).ends(
        false,
        "Line 2: the chance of -1 is given as 1/5, but the exact value is 1/6.",
    );
    let tricks = check(TABLE.replace("margin", "tricks")).ends(false, "number of tricks");
    assert_eq!(tricks.findings[0], "4 of 8 claims are wrong.");
    assert_eq!(
        check(TABLE.replace("RB,BB", "BB,RB"))
            .ends(false, "6 of 8")
            .findings
            .len(),
        2 + 5
    );
}

#[test]
fn the_mean_is_checked_with_its_sign() {
    check(format!("{TABLE}Mean,5/6 (0.83)")).ends(true, "10 claims");
    check(format!("{TABLE}Mean,0.84")).ends(
        false,
        "Line 6: the mean is given as 0.84, but the exact value is 5/6.",
    );
    check(format!("{TABLE}Mean,-5/6")).ends(false, "given as -5/6");
    let reversed = "margin,chance,first,second,red,black\n1,1/6,BB,RB,2,2\nMean,";
    for (mean, passes) in [
        ("-5/6 (-0.83)", true),
        (">-0.9", true),
        (">-0.8", false),
        ("5/6", false),
    ] {
        check(format!("{reversed}{mean}")).ends(passes, "");
    }
}

#[test]
fn two_distributions_are_not_mixed() {
    check(TABLE.replace("4,RB,BB,2", "4,RB,BB,3")).refused("line 4: expected one distribution");
    check(TABLE.replace("4,RB", "4,BR")).refused("line 4: expected one distribution");
    check(TABLE.repeat(2)).refused("line 7: expected one distribution");
    check(TABLE.replace("BB,2", "BB,two")).refused("line 2: expected a value for \"red\"");
    check_with(TABLE, |setup| setup.trials = Some(100)).refused("not as a sample");
}

#[test]
fn a_column_that_a_flag_overrules_is_listed() {
    let verdict = check_with(TABLE.replace("BB,2", "BB,9"), |setup| setup.red = Some(2));
    let unchecked = verdict.ends(true, "2 red and 2 black").unchecked;
    assert_eq!(unchecked, ["the file's `red`, which a flag overrules"]);
}
