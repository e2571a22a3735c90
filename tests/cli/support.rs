//! Runs the binary as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

/// What a finished command left behind.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The binary, with nothing in its environment that would colour its output.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// Runs `command` with `input` on its standard input.
pub fn finish(command: &mut Command, input: &str) -> Run {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().expect("the command starts");
    let mut stdin = child.stdin.take().expect("standard input is piped");
    let output = std::thread::scope(|scope| {
        // The command may end without reading it all.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().expect("the command ends")
    });
    Run {
        status: output.status.code().expect("no signal ends the command"),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Runs `oddsmith` with `line`, split into arguments as a shell would.
pub fn oddsmith(line: &str) -> Run {
    oddsmith_with_input(line, "")
}

/// Runs `oddsmith` with `line`, and `input` on its standard input.
pub fn oddsmith_with_input(line: &str, input: &str) -> Run {
    let arguments = shlex::split(line).expect("quotes are closed");
    finish(command().args(arguments), input)
}

impl Run {
    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// The standard output, parsed, of a command that must have succeeded.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).expect("the output is JSON")
    }

    /// Checks that the command was refused with a message that holds `cause`, and printed nothing.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        let clean = self.status == 2 && self.stdout.is_empty();
        assert!(
            clean && self.stderr.contains(cause),
            "expected {cause:?}: {self:#?}"
        );
    }
}
