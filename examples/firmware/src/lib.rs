//! What the firmwares share: playing every game of a table, and talking to the debugger.
#![no_std]

use cortex_m as _;
use cortex_m_semihosting::{debug, hio};
use oddsmith::mastermind::{Code, Feedback, Game, NoSecretFits, Step, Table};

/// Plays every secret of `table` and prints the guesses that it took. False if one is not found.
pub fn play_every_game(table: &'static Table) -> bool {
    let (mut games, mut guesses) = (0, 0);
    for secret in table.rules().codes() {
        let mut game = table.start();
        loop {
            guesses += 1;
            let feedback = game.guess().score(secret);
            match look_up_guess(&mut game, feedback) {
                Ok(Step::Guess(_)) => {}
                Ok(Step::Solved) if game.guess() == secret => break,
                _ => return false,
            }
        }
        games += 1;
    }
    print_number(games);
    print(b" games, ");
    print_number(guesses);
    print(b" guesses\n");
    true
}

// `check` measures each function whose name starts with `look_up`.
#[inline(never)]
fn look_up_guess(game: &mut Game, feedback: Feedback) -> Result<Step<Code>, NoSecretFits> {
    game.answer(feedback)
}

/// Writes to the debugger's console, if there is one.
pub fn print(text: &[u8]) {
    if let Ok(mut console) = hio::hstdout() {
        console.write_all(text).ok();
    }
}

/// Writes a number in decimal. `core::fmt` would cost more flash than the look-up does.
pub fn print_number(number: u64) {
    if number >= 10 {
        print_number(number / 10);
    }
    print(&[b'0' + (number % 10) as u8]);
}

/// Tells the debugger how the run went, and stops.
pub fn finish(passed: bool) -> ! {
    debug::exit(if passed {
        debug::EXIT_SUCCESS
    } else {
        debug::EXIT_FAILURE
    });
    loop {
        cortex_m::asm::wfi();
    }
}

// No such function exists, so a firmware links only if nothing in it can panic.
unsafe extern "C" {
    safe fn this_firmware_can_panic() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    this_firmware_can_panic()
}
