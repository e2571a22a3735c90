//! The list of what was not checked.

use crate::{Expect, check};

const HEADER: &str = "first,second,second_wins";
const ROW: &str = "HHH,THH,7/8";

#[track_caller]
fn unchecked(text: impl AsRef<[u8]>) -> Vec<String> {
    check(text).ends(true, "").unchecked
}

#[test]
fn keys_settings_and_claims_are_not_listed() {
    let text = format!("A table\nP(H) = 1/2\nid,{HEADER},games\n1,{ROW},800\n2,{ROW},800");
    assert_eq!(unchecked(text), [""; 0]);
}

#[test]
fn a_column_is_listed_once_by_its_first_figure() {
    let text =
        format!("{HEADER},luck\n{ROW},none\n{ROW},7\n{ROW},8\n{ROW},\n{ROW},9\nIt took 77 s");
    assert_eq!(
        unchecked(text),
        [
            r#"line 3: "7" in the column "luck", and 2 cells below it"#,
            r#"line 7: "It took 77 s""#
        ]
    );
}

#[test]
fn a_column_has_its_number_or_its_name_and_that_of_its_table() {
    let nameless = format!("{HEADER}\n{ROW},7");
    assert_eq!(unchecked(nameless), [r#"line 2: "7" in the column 4"#]);
    let keyed = r#"{"mine": [{"first": "HHH", "second": "THH", "second_wins": 0.875, "luck": 7}]}"#;
    assert_eq!(
        unchecked(keyed),
        [r#"line 1: "7" in the column "luck" of "mine""#]
    );
}

#[test]
fn a_pattern_or_a_feedback_is_listed_though_it_has_no_digit() {
    for (cell, is_listed) in [
        ("HTH", true),
        ("XOO", true),
        ("gyb", true),
        ("by", false),
        ("fine", false),
        ("---", false),
    ] {
        let list = unchecked(format!(
            "guess,secret,black,white,aside\n1122,1234,1,1,{cell}"
        ));
        assert_eq!(list.len(), usize::from(is_listed), "{cell}: {list:?}");
    }
}

#[test]
fn what_is_past_the_hundredth_entry_is_counted() {
    let list = |lines| unchecked(format!("{HEADER}\n{ROW}\n{}", "# luck, 7\n".repeat(lines)));
    assert_eq!(list(100)[99..], [r##"line 102: "# luck, 7""##]);
    assert_eq!(list(103)[100..], ["3 more lines or columns"]);
}
