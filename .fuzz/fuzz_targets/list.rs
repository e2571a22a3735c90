//! Lists of words, codes and numbers, with their weights. Whatever is read must come back from a clean list.

#![no_main]

use oddsmith::engine::mastermind::Board;
use oddsmith::engine::number::Secrets;
use oddsmith::engine::words::{List, Lists};
use oddsmith_rules::number::Interval;

/// The secrets of a word game, each with its weight.
fn words(text: &str) -> Option<Vec<(String, u64)>> {
    let game = Lists::new(List::new("list", text)).start().ok()?;
    let secrets = game.position.prior.as_ref()?.secrets().iter();
    Some(Vec::from_iter(
        secrets.map(|&(code, weight)| (game.word(code).into(), weight)),
    ))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(read) = words(text) {
        assert!(!read.is_empty());
        let members = read.iter().map(|it| format!("\"{}\": {}", it.0, it.1));
        let clean = format!("{{{}}}", Vec::from_iter(members).join(", "));
        // Words of letters alone need no escapes, and cannot be taken for weights.
        if (read.iter()).all(|it| it.0.chars().all(|c| c.is_ascii_lowercase())) {
            assert_eq!(words(&clean), Some(read));
        }
    }
    let (list, mut board) = (List::new("list", text), Board::default());
    if let Some(range) = Interval::new(0, 1 << 40) {
        let _ = Secrets::read(&list, range);
    }
    board.secrets = Some(list);
    if let Ok(game) = board.start() {
        assert!(!game.position.secrets().is_empty());
    }
});
