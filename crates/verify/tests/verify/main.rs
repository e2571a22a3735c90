//! Tests on generated files of each kind. The figures come from simulations written here, which
//! share no code with the solvers.

mod account;
mod counts;
mod damage;
mod distributions;
mod figures;
mod findings;
mod functions;
mod limits;
mod litts_game;
mod odds;
mod sampling;
mod simulation;
mod strategies;
mod transcripts;

use oddsmith_solve::Unwatched;
use oddsmith_verify::{Error, Options, Setup, Verdict};

fn check_with(contents: impl AsRef<[u8]>, set: impl FnOnce(&mut Setup)) -> Result<Verdict, Error> {
    let mut options = Options::default();
    set(&mut options.setup);
    oddsmith_verify::check(contents.as_ref(), &options, &Unwatched)
}

fn check(contents: impl AsRef<[u8]>) -> Result<Verdict, Error> {
    check_with(contents, |_| ())
}

trait Expect {
    /// Checks the outcome, and that the findings hold `words`.
    fn ends(self, passed: bool, words: &str) -> Verdict;
    fn refused(self, words: &str);
}

impl Expect for Result<Verdict, Error> {
    #[track_caller]
    fn ends(self, passed: bool, words: &str) -> Verdict {
        let verdict = self.unwrap();
        assert!(
            verdict.passed == passed && verdict.findings.join("\n").contains(words),
            "expected {words:?}: {verdict:#?}"
        );
        verdict
    }

    #[track_caller]
    fn refused(self, words: &str) {
        let message = self.unwrap_err().to_string();
        assert!(message.contains(words), "expected {words:?}: {message}");
    }
}

/// `text` as other programs would save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let titled = format!("Résultats\n\n{text}\n\n");
    let marked = format!("\u{feff}{text}");
    vec![
        text.replace('\n', "\r\n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        format!("```text\n\u{1b}[1m{text}\u{1b}[0m\n```\n").into(),
        titled.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\n\n").into(),
    ]
}
