//! Mastermind with three pegs and five colours, played optimally with no dependency at run time.
#![no_std]

/// The strategy that `build.rs` baked.
pub mod game {
    include!(concat!(env!("OUT_DIR"), "/game.rs"));
}

/// The guesses that it takes to find the code numbered `secret`.
///
/// ```
/// use oddsmith_custom_game::{game::CODES, guesses};
///
/// assert_eq!((0..CODES).map(guesses).sum::<usize>(), 451);
/// ```
pub fn guesses(secret: u32) -> usize {
    let (mut feedback, mut count) = ([0; game::WORST], 0);
    while let Some(guess) = game::next(&feedback[..count]) {
        feedback[count] = game::score(&game::pegs(guess), &game::pegs(secret));
        count += 1;
    }
    count
}
