//! The conversation of the `play` commands, at a terminal or through pipes.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::{Failure, Outcome};

const LONGEST_ANSWER: u64 = 4096;

/// Asks questions on standard output and reads the answers from standard input.
#[derive(Default)]
pub struct Prompt {
    hung_up: bool,
}

impl Prompt {
    /// Prints a line.
    pub fn say(&mut self, line: impl Display) {
        self.show(format_args!("{line}\n"));
    }

    /// Asks until `parse` accepts the trimmed answer, printing each of its objections. Gives `None`
    /// when the player types `quit` or `q`, input ends, or nobody reads the output.
    pub fn ask<T, E: Display>(
        &mut self,
        question: impl Display,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> Outcome<Option<T>> {
        loop {
            self.show(format_args!("{question} "));
            let Some(answer) = self.read()? else {
                return Ok(None);
            };
            if ["q", "quit", "exit"].contains(&answer.to_lowercase().as_str()) {
                return Ok(None);
            }
            match parse(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(objection) => self.say(objection),
            }
        }
    }

    fn show(&mut self, text: impl Display) {
        let mut out = anstream::stdout();
        self.hung_up |= write!(out, "{text}").and_then(|()| out.flush()).is_err();
    }

    fn read(&mut self) -> Outcome<Option<String>> {
        if self.hung_up {
            return Ok(None);
        }
        let mut line = Vec::new();
        let length = io::stdin()
            .lock()
            .take(LONGEST_ANSWER)
            .read_until(b'\n', &mut line)?;
        if length as u64 == LONGEST_ANSWER {
            let limit = format!("an answer must be shorter than {LONGEST_ANSWER} bytes");
            return Err(Failure::refused(limit));
        }
        let line = String::from_utf8_lossy(&line);
        let answer = line
            .trim_start_matches('\u{feff}')
            .trim()
            .replace(char::is_control, " ");
        // A terminal has shown the answer already; a pipe has not.
        if length == 0 || !io::stdin().is_terminal() {
            self.say(&answer);
        }
        Ok((length > 0).then_some(answer))
    }
}
