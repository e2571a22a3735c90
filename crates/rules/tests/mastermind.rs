//! Codes, scoring and notation.

use oddsmith_rules::mastermind::{
    Code, Feedback, ParseError, Rules, RulesError, Symbols, SymbolsError,
};

fn classic() -> Symbols {
    Symbols::standard(Rules::CLASSIC)
}

/// Knuth's definition: blacks plus whites is the sum, over colours, of the smaller count.
fn score_by_counts(guess: Code, secret: Code) -> Feedback {
    let black = guess
        .colors()
        .zip(secret.colors())
        .filter(|(a, b)| a == b)
        .count();
    let count = |code: Code, color| code.colors().filter(|&c| c == color).count();
    let total: usize = (0..16)
        .map(|color| count(guess, color).min(count(secret, color)))
        .sum();
    Feedback::new(black as u8, (total - black) as u8)
}

#[test]
fn scoring_matches_the_definition() {
    for (pegs, colors, step) in [(4, 4, 1), (2, 16, 1), (15, 2, 331), (5, 16, 9973)] {
        let rules = Rules::new(pegs, colors, true).unwrap();
        let codes: Vec<Code> = (0..rules.code_count())
            .step_by(step)
            .filter_map(|i| rules.code(i))
            .collect();
        for &guess in &codes {
            for &secret in &codes {
                assert_eq!(guess.score(secret), score_by_counts(guess, secret));
                assert!(rules.can_show(guess.score(secret)));
            }
        }
    }
}

#[test]
fn codes_ascend_and_know_their_index() {
    for (pegs, colors, repeats, count) in [
        (4, 6, true, 1296),
        (4, 10, false, 5040),
        (3, 16, false, 3360),
        (3, 1, true, 1),
    ] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let codes: Vec<Code> = rules.codes().collect();
        assert_eq!(codes.len(), count);
        assert!(
            codes
                .windows(2)
                .all(|pair| pair[0].colors().lt(pair[1].colors()) && pair[0] < pair[1])
        );
        for (index, &code) in (0..).zip(&codes) {
            assert_eq!(rules.index(code), Some(index));
            assert_eq!(Code::new(&code.colors().collect::<Vec<_>>()), Some(code));
        }
        assert_eq!(rules.code(count as u32), None);
    }
}

#[test]
fn illegal_codes_and_boards_are_refused() {
    let distinct = Rules::new(3, 4, false).unwrap();
    for colors in [&[0, 1, 0][..], &[0, 1, 4], &[0, 1]] {
        assert!(!distinct.allows(Code::new(colors).unwrap()));
    }
    assert_eq!(
        [Code::new(&[]), Code::new(&[16]), Code::new(&[0; 16])],
        [None; 3]
    );
    assert_eq!(Rules::new(0, 6, true), Err(RulesError::Pegs(0)));
    assert_eq!(Rules::new(4, 17, true), Err(RulesError::Colors(17)));
    assert_eq!(
        Rules::new(4, 3, false),
        Err(RulesError::TooFewColors { pegs: 4, colors: 3 })
    );
    assert_eq!(
        Rules::new(15, 16, true),
        Err(RulesError::TooManyCodes {
            pegs: 15,
            colors: 16
        })
    );
    assert_eq!(Rules::new(5, 16, true).map(Rules::code_count), Ok(1 << 20));
    assert_eq!(Rules::CLASSIC.feedbacks().count(), 14);
}

#[test]
fn clues_read_the_same_however_they_are_typed() {
    let clean = classic().parse_clue("1123=1,2").unwrap();
    assert_eq!(classic().show_clue(clean).to_string(), "1123=1,2");
    for typed in [
        "1123:1,2",
        "1123=1b2w",
        "1123=BWW",
        "1123=wbw",
        "1123=1r2w",
        "1123=2W1B",
        "1 1 2 3 = 1, 2",
        "1,1,2,3=1/2",
        "1-1-2-3=12",
        "\u{feff}1123=(1,2)",
        "1123=1 black, 2 whites",
        "1123=1A2B",
        "1123=1 bull 2 cows",
    ] {
        assert_eq!(classic().parse_clue(typed), Ok(clean), "{typed}");
    }
    let own = Symbols::new(Rules::CLASSIC, "R, G, B, Y, O, P").unwrap();
    assert_eq!(own.parse_clue("rrgb=bww"), Ok(clean));
    assert_eq!(own.parse_feedback("-"), Ok(Feedback::new(0, 0)));
}

#[test]
fn bad_clues_name_the_cause() {
    for (typed, cause) in [
        ("112=1,2", "a code has 4 pegs, not 3"),
        ("1127=1,2", "'7' is not one of the colours 123456"),
        ("1123=3,1", "one peg alone"),
        ("1123=3,2", "3 black and 2 white cannot happen with 4 pegs"),
        ("1123", "no feedback"),
    ] {
        let message = classic().parse_clue(typed).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
    for typed in [
        "", "1", "1,2,3", "b1w2", "-1,2", "300,0", "1x", "255b255b", "é",
    ] {
        assert_eq!(
            classic().parse_feedback(typed),
            Err(ParseError::UnreadableFeedback),
            "{typed}"
        );
    }
    let bulls = Symbols::standard(Rules::new(4, 10, false).unwrap());
    assert_eq!(bulls.parse_code("0120"), Err(ParseError::Repeated('0')));
}

#[test]
fn symbols_must_be_one_for_each_colour() {
    let new = |text| Symbols::new(Rules::CLASSIC, text);
    assert_eq!(
        new("RGB"),
        Err(SymbolsError::Count {
            found: 3,
            colors: 6
        })
    );
    assert_eq!(new("RGBYOB"), Err(SymbolsError::Repeated('B')));
    assert_eq!(new("RGBYO="), Err(SymbolsError::Reserved('=')));
    assert_eq!(new("RGBYOb").map(|symbols| symbols.color('b')), Ok(Some(5)));
    assert_eq!(
        Symbols::standard(Rules::new(2, 12, true).unwrap()).to_string(),
        "0123456789AB"
    );
}
