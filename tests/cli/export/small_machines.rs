//! The C header's size, and the header on an 8-bit processor.

use super::{Bench, STRICT};

const CALLER: &str = "#include \"mastermind.h\"
int32_t next(const uint8_t *feedback, size_t count) {
    return oddsmith_mastermind_next(feedback, count);
}
";

/// The bytes of flash and of RAM that the optimal classic strategy and its reader take.
fn footprint(compiler: &str, size: &str) -> (u32, u32) {
    let bench = Bench::new();
    bench.export("mastermind.h", "mastermind --lang c");
    bench.write("next.c", CALLER);
    let flags = "-std=c99 -Os -fno-asynchronous-unwind-tables";
    bench.tool(&format!("{compiler} {flags} {STRICT} -c next.c"));
    let sizes = bench.tool(&format!("{size} next.o"));
    let sizes = sizes
        .split_whitespace()
        .filter_map(|word| word.parse().ok());
    let [text, data, zeroed, ..] = sizes.collect::<Vec<u32>>()[..] else {
        panic!("`{size}` printed no sizes");
    };
    (text + data, data + zeroed)
}

#[test]
#[cfg(target_os = "linux")]
fn the_classic_strategy_and_its_reader_keep_their_size() {
    let (flash, ram) = footprint("cc", "size");
    assert!(flash <= 1280 && ram == 0, "{flash} and {ram} bytes");
}

#[test]
#[ignore = "needs gcc-avr and avr-libc"]
fn avr_keeps_the_table_in_flash() {
    let (flash, ram) = footprint("avr-gcc -mmcu=atmega328p", "avr-size");
    assert!(flash <= 1280 && ram == 0, "{flash} and {ram} bytes");
}

#[test]
#[ignore = "needs gcc-avr, avr-libc and simavr"]
fn avr_plays_every_secret() {
    let bench = Bench::new();
    bench.export("mastermind.h", "mastermind --lang c");
    bench.export("deck.h", "deck --lang c");
    bench.write("uno.c", include_str!("drivers/uno.c"));
    for compiler in ["avr-gcc -std=c99", "avr-g++ -x c++ -std=gnu++11"] {
        bench.tool(&format!(
            "{compiler} -mmcu=atmega328p -Os {STRICT} uno.c -o uno.elf"
        ));
    }
    // Constants outside flash would be copied to RAM as `.data`.
    assert!(!bench.tool("avr-nm uno.elf").contains(" d "));
    let output = bench.tool("sh -c 'timeout 120 simavr -m atmega328p -f 16000000 uno.elf 2>&1'");
    assert!(output.contains("guesses 5625"), "{output}");
    // 493365241103100 of 495918532948104 orderings, in lowest terms.
    assert!(output.contains("numerator 41113770091925"), "{output}");
}
