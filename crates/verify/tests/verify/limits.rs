//! Input at a limit is read, and input past it is refused.

use std::sync::atomic::{AtomicU32, Ordering};

use oddsmith_solve::Watch;
use oddsmith_verify::{Error, Limit, Options};

use crate::odds::npy;
use crate::{Expect, check};

#[track_caller]
fn is_past(contents: impl AsRef<[u8]>, limit: Limit) {
    let outcome = check(contents);
    assert!(
        matches!(outcome, Err(Error::PastLimit(found)) if found == limit),
        "{outcome:?}"
    );
}

#[test]
fn deep_nesting_is_refused() {
    let deep = |level: &str| level.repeat(100_000);
    is_past(deep(r#"{"guess": "1122", "next": "#), Limit::Nesting);
    is_past(deep("4(11: "), Limit::Nesting);
    is_past(deep("- "), Limit::Nesting);
    let record = r#"{"first": "HHH", "second": "THH", "first_wins": "1/8"}"#;
    let nested = |levels| format!("{}{record}{}", "[".repeat(levels), "]".repeat(levels));
    check(nested(119)).ends(true, "1 claim");
    check(nested(120)).refused("past the limit of 120 levels of nesting");
}

#[test]
fn aliases_may_not_stand_for_a_huge_file() {
    let level = |n: usize| format!("k{n}: &k{n} [*k{0}, *k{0}, *k{0}, *k{0}]\n", n - 1);
    let levels = String::from_iter((1..40).map(level));
    is_past(format!("k0: &k0 [1, 2]\n{levels}"), Limit::Aliases);
    let deeper = String::from_iter((1..200).map(|n| format!("k{n}: &k{n} [*k{}]\n", n - 1)));
    is_past(format!("k0: &k0 [1]\n{deeper}"), Limit::Nesting);
    check("a:\n  &a [*a]\n").refused("alias inside itself");
}

#[test]
fn subgraphs_may_nest_without_limit() {
    let graph = format!("digraph {} 1 {}", "{".repeat(100_000), "}".repeat(100_000));
    check(graph).ends(true, "Finds all 1 secret");
}

#[test]
fn wide_tables_are_refused() {
    let table = |wins| {
        format!(
            "first,second{}\nHH,TT{}",
            ",wins".repeat(wins),
            ",0.5".repeat(wins)
        )
    };
    check(table(254)).ends(true, "254 claims");
    is_past(table(255), Limit::Columns);
    let fields: String = (0..255)
        .map(|field| format!(r#", "x{field}": 0"#))
        .collect();
    is_past(
        format!(r#"[{{"guess": 11, "secret": 12{fields}}}]"#),
        Limit::Columns,
    );
}

#[test]
fn long_and_large_things_are_refused() {
    is_past("a".repeat((4 << 20) + 1), Limit::Line);
    is_past(
        format!(
            "first,second,wins\nHH,TT,0.5\nHH,TT,0.{}",
            "5".repeat(200_000)
        ),
        Limit::Digits,
    );
    is_past(
        format!("pattern,wins\n{}", "HH,0.5\n".repeat(257)),
        Limit::Players,
    );
    is_past(
        format!("pattern,best reply wins\n{},0.5", "RB".repeat(9)),
        Limit::ReplyLength,
    );
    is_past(
        npy("|u1", "7, 4, 4", [[0]; 7 * 16].into_iter()),
        Limit::Matrices,
    );
    is_past(
        npy("|u1", "4096, 4096", std::iter::repeat_n([0; 4096], 4096)),
        Limit::Figures,
    );
}

#[test]
fn a_check_can_be_cancelled_while_a_deck_is_solved() {
    struct Impatient(AtomicU32);
    impl Watch for Impatient {
        fn cancelled(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) >= 3
        }
    }
    for table in [
        "first,second,wins,red,black\nRRB,BRR,0.5,1000,1000",
        "margin,chance,first,second\n0,0.5,RRB,BRR",
    ] {
        let outcome =
            oddsmith_verify::check(table.as_bytes(), &Options::default(), &Impatient(0.into()));
        assert!(matches!(outcome, Err(Error::Cancelled)), "{outcome:?}");
    }
}

#[test]
fn templates_are_few_and_short() {
    let by = |count: usize, length: usize| {
        let mut options = Options::default();
        options.lines = vec![format!("{:<length$}", "{guess} {secret} {black} {white}"); count];
        oddsmith_verify::check(b"1122 1212 2 2\n", &options, &oddsmith_solve::Unwatched)
    };
    assert!(by(32, 1000).unwrap().passed);
    assert!(matches!(
        by(33, 40),
        Err(Error::PastLimit(Limit::Templates))
    ));
    assert!(matches!(
        by(1, 1001),
        Err(Error::PastLimit(Limit::TemplateLength))
    ));
}
