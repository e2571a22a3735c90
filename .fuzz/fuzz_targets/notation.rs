//! All that is typed on a command line. Whatever is read must come back from its own spelling.

#![no_main]

use std::fmt::Display;
use std::str::FromStr;

use oddsmith::engine::mastermind::Game;
use oddsmith::engine::typed;
use oddsmith::engine::words::{self, List, Lists};
use oddsmith_rules::deck::Scoring;
use oddsmith_rules::mastermind::{Rules, Symbols};
use oddsmith_rules::number::Clue;
use oddsmith_rules::penney::Pattern;
use oddsmith_solve::penney::{Alphabet, parse_chance};

fn round_trip<T: FromStr + Display + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().ok() == Some(value));
    }
}

fn mastermind(symbols: &Symbols, line: &str) {
    if let Ok(game) = Game::with_symbols(*symbols).after(&[line]) {
        let (position, symbols) = (game.position, game.symbols);
        for clue in position.clues {
            let spelt = symbols.show_clue(clue).to_string();
            assert_eq!(symbols.parse_clue(&spelt), Ok(clue));
        }
    }
}

fn word_game(feedback: words::Scoring, line: &str) {
    let mut lists = Lists::new(List::new("words", "cloud lemon melon"));
    (lists.feedback, lists.hard) = (feedback, feedback == words::Scoring::Wordle);
    let start = lists.start().expect("the list is clean");
    if let Ok(game) = start.after(&[line]) {
        assert!(game.position.secrets().len() <= 3);
        let played = game.position.clues.iter().map(|clue| game.word(clue.guess));
        played.for_each(|word| assert_eq!(word.chars().count(), 5));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first line names the symbols, and the rest is written in them.
    let (symbols, text) = text.split_once('\n').unwrap_or(("", text));
    round_trip::<Pattern>(text);
    round_trip::<Scoring>(text);
    round_trip::<Clue>(text);
    let _ = (typed::seconds(text), typed::bytes(text), typed::whole(text));
    let _ = (typed::score(text), typed::shard(text), typed::columns(text));
    if let Ok(chance) = parse_chance(text) {
        // Written out, a large exponent passes the limit on digits.
        let spelt = chance.to_string();
        assert!(spelt.len() > 1000 || parse_chance(&spelt).ok() == Some(chance));
    }
    mastermind(&Symbols::standard(Rules::CLASSIC), text);
    let rules = [
        words::Scoring::Wordle,
        words::Scoring::Pegs,
        words::Scoring::Likeness,
    ];
    word_game(rules[symbols.len() % 3], text);
    let rules = Rules::new(
        3,
        Symbols::count(symbols) as u8,
        text.len().is_multiple_of(2),
    );
    if let Ok(Ok(symbols)) = rules.map(|rules| Symbols::new(rules, symbols)) {
        mastermind(&symbols, text);
    }
    if let Ok(alphabet) = Alphabet::parse(symbols) {
        let again = Alphabet::parse(&alphabet.to_string());
        assert_eq!(again.as_ref().ok(), Some(&alphabet));
        if let Ok(pattern) = alphabet.read(text) {
            assert_eq!(alphabet.read(&alphabet.spell(&pattern)).ok(), Some(pattern));
        }
    }
});
