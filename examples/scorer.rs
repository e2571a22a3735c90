//! A fast program for `oddsmith verify --run target/release/examples/scorer --as scorer`.

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use oddsmith_rules::mastermind::{Rules, Symbols};

fn main() -> Result<(), Box<dyn Error>> {
    let symbols = Symbols::standard(Rules::CLASSIC);
    let (mut input, mut output) = (BufReader::new(io::stdin()), BufWriter::new(io::stdout()));
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let (guess, secret) = line.split_once(' ').ok_or("expected two codes")?;
        let feedback = symbols
            .parse_code(guess)?
            .score(symbols.parse_code(secret)?);
        writeln!(output, "{} {}", feedback.black, feedback.white)?;
        // One flush serves all the questions that have arrived together.
        if input.buffer().is_empty() {
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}
