//! What a verdict says about files of several tables, and about samples of the wrong size.

use oddsmith_rules::deck::Scoring;
use oddsmith_verify::{Error, Game, Side, Verdict};

use crate::counts::{ORDERINGS, SMALL};
use crate::simulation::{Bug, Counts, Simulation, plain, rows};
use crate::{Expect, check, check_with};

const DECK: &str = "5 red and 5 black cards";

fn matrix(counts: &Counts, outcome: usize) -> String {
    let row = |row: &[[u64; 3]; 8]| {
        row.map(|cell| format!(r#""{}/{ORDERINGS}""#, cell[outcome]))
            .join(",")
    };
    format!("[[{}]]", counts.each_ref().map(row).join("],["))
}

fn starting(verdict: &Verdict, words: &str) -> usize {
    verdict
        .findings
        .iter()
        .filter(|finding| finding.starts_with(words))
        .count()
}

#[test]
fn each_scoring_keeps_its_label_and_all_share_one_winner() {
    let by_cards = |bug| {
        Simulation {
            by_cards: true,
            bug,
            ..SMALL
        }
        .enumerate()
    };
    let tricks = SMALL.enumerate();
    let file = |cards: String| {
        format!(
            r#"{{"red": 5, "black": 5, "tricks": {}, "cards": {cards}, "tricks_ties": {}}}"#,
            matrix(&tricks, 1),
            matrix(&tricks, 2)
        )
    };
    let right = check_with(file(matrix(&by_cards(Bug::None), 1)), |setup| {
        setup.scoring = Some(Scoring::Cards)
    });
    let right = right.ends(true, "168 claims");
    assert_eq!(starting(&right, "Read as"), 2);
    let wrong = check(file(matrix(&by_cards(Bug::ShortPile), 1)));
    let wrong = wrong.ends(
        false,
        "two cards short. That is for the deck game with 5 red and 5 black cards, scored by cards.",
    );
    assert_eq!(
        wrong
            .findings
            .concat()
            .matches("the column player wins")
            .count(),
        2
    );
    check(file(matrix(&by_cards(Bug::None), 0))).ends(false, "wrong");
}

#[test]
fn only_the_first_tables_get_findings_of_their_own() {
    let rows: String = (3..12)
        .map(|faces| format!("H,T,1/2,1/{faces}\n"))
        .collect();
    let verdict =
        check(format!("first,second,first wins,bias\nH,T,1/2,1/2\n{rows}")).ends(false, "9 of 10");
    assert_eq!(
        [starting(&verdict, "Read as"), starting(&verdict, "Line")],
        [6, 6]
    );
    let same = check("first,second,first wins\nH,T,0.4\n".repeat(3)).ends(false, "3 of 3");
    assert_eq!(
        [
            starting(&same, "Read as"),
            starting(&same, "The figures were taken as exact")
        ],
        [1, 1]
    );
    assert!(!same.findings.concat().contains("That is for"));
}

#[test]
fn the_verdict_on_exact_figures_says_nothing_of_samples() {
    let verdict = check("first,second,wins\nHHH,THH,7/8\nHHH,HHH,").unwrap();
    assert_eq!(
        verdict.findings,
        [
            "Checked 1 claim against the exact values: none is wrong.",
            "Read as Penney's game with a fair coin; the wins are the second player's.",
        ]
    );
    let verdict =
        check("first,second,first wins,second wins\nHHH,THH,1/8,5/8\nHHT,THH,NaN,\nHHT,THH,,3/4")
            .unwrap();
    assert_eq!(
        verdict.findings,
        [
            "1 of 3 claims is wrong.",
            "Read as Penney's game with a fair coin.",
            "Line 2: HHH against THH: the wins of THH are given as 5/8, but the exact value is 7/8 (0.875000).",
        ]
    );
    assert_eq!(
        verdict.unchecked,
        ["line 3: a blank figure, for 2 pairs in all"]
    );
    check_with("first,second,wins\nHHH,THH,7/8", |setup| {
        setup.winner = Some(Side::First)
    })
    .ends(false, "the first player's");
}

#[test]
fn the_letters_and_the_rules_choose_the_game() {
    let read = |rules: &str, row: &str, game| {
        check_with(
            format!("{rules}\nfirst,second,first wins\n{row}"),
            |setup| setup.game = game,
        )
    };
    read("", "RRR,BRR,1/8", None).ends(true, "fair coin");
    read("", "RRR,BRR,0.125", None).ends(false, "the deck game");
    read("", "111,011,0.125", None).ends(true, "fair coin");
    read("bias=1/2", "RRR,BRR,0.125", None).ends(true, "fair coin");
    read("red=2 black=1", "RR,BR,1/4", None).ends(false, "the deck game");
    read("red=2 black=1", "HH,TH,1/3", None).ends(true, "the deck game");
    read("", "RRR,BRR,0.125", Some(Game::Penney)).ends(true, "fair coin");
    // After a trick for RR and the card B, the last card gives BR a trick.
    let late = "first,second,draw,red,black,score,pile\nRR,BR,1,1,0,1 0,B\nBR,RR,0,1,0,1 0,B";
    check(late).ends(true, "from the stated score and pile");
}

#[test]
fn scatter_tells_the_size_of_a_sample() {
    let counts = SMALL.run();
    let shares = |title: &str, counts: &Counts| {
        check(rows(
            &format!("{DECK}, scored by tricks{title}\np1,p2,p1 wins"),
            counts,
            |a, b, [wins, ..]| format!("{a:03b},{b:03b},{:.4}", wins as f64 / 2000.0),
        ))
    };
    assert!(matches!(
        shares("", &counts),
        Err(Error::NeedsTrials { counts: false, .. })
    ));
    shares(", 2000 games", &counts).ends(true, "up to 2000 games");
    let overstated = shares(", 2000000 games", &counts)
        .ends(false, "scatter as a sample of only about ")
        .findings
        .concat();
    let games = overstated
        .split("only about ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert!((1000..4000).contains(&games.parse().unwrap()), "{games}");
    // One wild figure is a slip, and no sign of a small sample.
    let mut slipped = counts;
    slipped[1][2][0] += 300;
    let findings = shares(", 2000000 games", &slipped)
        .ends(false, "wrong")
        .findings;
    assert!(!findings.concat().contains("scatter"));
    let scaled = counts.map(|row| row.map(|cell| cell.map(|count| count * 1000)));
    let scaled = check(format!("{DECK}\n{}", plain(&scaled))).ends(false, "multiple of 1000");
    assert!(
        scaled.findings[0].ends_with("are wrong.") && !scaled.findings.concat().contains("scatter")
    );
}

#[test]
fn a_matcher_that_resets_is_named_for_the_coin() {
    let play = |first: &str, second: &str, retry: bool| {
        let (mut open, mut wins) = (std::collections::BTreeMap::from([([0, 0], 1.0)]), 0.0);
        for _ in 0..400 {
            for (matched, chance) in std::mem::take(&mut open) {
                for flip in *b"HT" {
                    let next = [0, 1].map(|player| {
                        let pattern = [first, second][player].as_bytes();
                        if pattern[matched[player]] == flip {
                            matched[player] + 1
                        } else {
                            usize::from(retry && pattern[0] == flip)
                        }
                    });
                    match next {
                        [3, _] => wins += chance / 2.0,
                        [_, 3] => {}
                        _ => *open.entry(next).or_default() += chance / 2.0,
                    }
                }
            }
        }
        format!("{first},{second},{wins:.6}\n")
    };
    for (retry, words) in [
        (false, "on a mismatch."),
        (true, "then tries that letter as a new start."),
    ] {
        let rows = [
            ("HHT", "HTH"),
            ("HHT", "TTT"),
            ("HTT", "HHH"),
            ("THT", "HHT"),
            ("TTH", "HTH"),
        ]
        .map(|(first, second)| play(first, second, retry));
        check(format!("first,second,first wins\n{}", rows.concat())).ends(false, words);
    }
}

#[test]
fn the_bias_that_a_doubt_suggests_is_that_of_heads() {
    for (title, heads) in [
        ("tails comes up 40% of the time", "3/5"),
        ("heads comes up 60% of the time and else tails", "0.60"),
        (r"$p=\frac{3}{5}$", "3/5"),
    ] {
        let outcome = check(format!(
            "Biased coin: {title}\nfirst,second,second_wins\nHHH,THH,0.784"
        ));
        assert!(
            matches!(&outcome, Err(Error::Doubt { value, .. }) if value == heads),
            "{outcome:?}"
        );
    }
}
