//! A running program, which may hang, crash or flood, and is never left running.

use std::io::{BufWriter, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use oddsmith_solve::Watch;

use crate::error::{Error, quote};

const LONGEST_LINE: usize = 1 << 16;
const KEPT_ERRORS: usize = 2048;
const POLL: Duration = Duration::from_millis(20);
/// How long a program has to end, once its input is closed.
const GRACE: Duration = Duration::from_secs(1);

/// Why a test ended early.
pub(super) enum Stop {
    /// The program is at fault, as this sentence says.
    Finding(String),
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Error(error)
    }
}

enum Silence {
    TimedOut,
    Ended,
    Flood,
    Cancelled,
}

type Feed = Box<dyn FnOnce(&mut dyn Write) -> std::io::Result<()> + Send>;

pub(super) struct Program<'a> {
    child: Child,
    input: Option<Sender<Feed>>,
    output: Receiver<Vec<u8>>,
    /// Output received, of which the first `read` bytes are used.
    pending: Vec<u8>,
    read: usize,
    errors: Arc<Mutex<Vec<u8>>>,
    pub(super) answers: u64,
    limit: Duration,
    watch: &'a dyn Watch,
}

impl<'a> Program<'a> {
    /// Each pipe has its own thread, so that none of them can block the test.
    pub(super) fn start(
        mut command: Command,
        limit: Duration,
        watch: &'a dyn Watch,
    ) -> Result<Program<'a>, Error> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ((input, feeds), (chunks, output)) = (mpsc::channel(), mpsc::sync_channel(64));
        let errors = Arc::<Mutex<_>>::default();
        let program = Program {
            child,
            input: Some(input),
            output,
            pending: Vec::new(),
            read: 0,
            errors: Arc::clone(&errors),
            answers: 0,
            limit,
            watch,
        };
        thread::Builder::new().spawn(move || feed(stdin?, &feeds))?;
        thread::Builder::new().spawn(move || forward(stdout?, &chunks))?;
        thread::Builder::new().spawn(move || keep_tail(stderr?, &errors))?;
        Ok(program)
    }

    /// Queues input. If the program has gone, that shows when its answer is awaited.
    pub(super) fn stream(
        &self,
        write: impl FnOnce(&mut dyn Write) -> std::io::Result<()> + Send + 'static,
    ) {
        self.input
            .iter()
            .zip([Box::new(write) as Feed])
            .for_each(|(input, feed)| drop(input.send(feed)));
    }

    pub(super) fn say(&self, line: String) {
        self.stream(move |input| writeln!(input, "{line}"));
    }

    /// The next line of output, as `parse` reads it. `wanted` and `question` are for the finding if that fails.
    pub(super) fn answer<T>(
        &mut self,
        wanted: &str,
        question: &dyn Fn() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Stop> {
        let end = match self.await_line(self.limit) {
            Ok(end) => end,
            Err(silence) => return Err(self.explain(silence, &quote(&question()))),
        };
        let line = String::from_utf8_lossy(&self.pending[self.read..end]);
        self.read = end + 1;
        let unreadable = || {
            Stop::Finding(format!(
                "The program answered {} with {}: expected {wanted}.",
                quote(&question()),
                quote(line.trim())
            ))
        };
        let answer = parse(line.trim().trim_start_matches('\u{feff}')).ok_or_else(unreadable)?;
        self.answers += 1;
        Ok(answer)
    }

    /// Where the next line ends in `pending`.
    fn await_line(&mut self, limit: Duration) -> Result<usize, Silence> {
        let (mut since, mut searched) = (None, 0);
        loop {
            let rest = &self.pending[self.read..];
            if let Some(length) = rest[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(self.read + searched + length);
            }
            searched = rest.len();
            if searched > LONGEST_LINE {
                return Err(Silence::Flood);
            } else if self.watch.cancelled() {
                return Err(Silence::Cancelled);
            } else if since.get_or_insert_with(Instant::now).elapsed() > limit {
                return Err(Silence::TimedOut);
            }
            match self.output.recv_timeout(POLL) {
                Ok(chunk) => {
                    self.pending.drain(..std::mem::take(&mut self.read));
                    self.pending.extend(chunk);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
            }
        }
    }

    fn explain(&mut self, silence: Silence, question: &str) -> Stop {
        self.input = None;
        let answers = crate::verdict::count(self.answers, "answer");
        let sentence = match silence {
            Silence::Cancelled => return Stop::Error(Error::Cancelled),
            Silence::Flood => format!(
                "The program floods its output: it answered {question} with over {LONGEST_LINE} bytes and no end of line."
            ),
            Silence::TimedOut
                if self.await_line(GRACE).is_ok() || self.read < self.pending.len() =>
            {
                format!(
                    "The program did not answer {question} within the time limit of {:?}, but had output once its input was closed: it must end each answer with a newline and flush it.",
                    self.limit
                )
            }
            Silence::TimedOut => format!(
                "The program did not answer {question} within the time limit of {:?}, after {answers}: it hangs, or does not flush its output.",
                self.limit
            ),
            Silence::Ended => match self.await_exit() {
                // These are the shell's statuses for a command that it cannot find or run.
                Some(status) if self.answers == 0 && matches!(status.code(), Some(126 | 127)) => {
                    return Stop::Error(
                        std::io::Error::other(format!(
                            "the command did not start.{}",
                            self.last_error()
                        ))
                        .into(),
                    );
                }
                Some(status) if !status.success() => format!(
                    "The program crashed ({status}) after {answers}, before it answered {question}."
                ),
                _ => format!("The program ended after {answers}, before it answered {question}."),
            },
        };
        Stop::Finding(sentence + &self.last_error())
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let since = Instant::now();
        loop {
            // The thread that keeps the last error lets go of it at the end of that pipe.
            let (status, drained) = (
                self.child.try_wait().ok()?,
                Arc::strong_count(&self.errors) == 1,
            );
            if (status.is_some() && drained) || since.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn last_error(&self) -> String {
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(&errors);
        let last = text.lines().rfind(|line| !line.trim().is_empty());
        last.map(|line| {
            format!(
                " Its last line on standard error: {:?}",
                line.chars().take(200).collect::<String>()
            )
        })
        .unwrap_or_default()
    }

    /// Closes the input, and checks that nothing more is said.
    pub(super) fn finish(&mut self) -> Result<(), Stop> {
        self.input = None;
        match self.await_line(GRACE) {
            Err(Silence::Cancelled) => Err(Error::Cancelled.into()),
            _ if self.pending[self.read..].trim_ascii().is_empty() => Ok(()),
            _ => Err(Stop::Finding(format!(
                "The program floods its output: after its last answer it wrote {}.",
                quote(&String::from_utf8_lossy(&self.pending[self.read..]))
            ))),
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // The group holds whatever the program started. Failure means that all of it has ended.
        #[cfg(unix)]
        let _ = nix::sys::signal::killpg(
            nix::unistd::Pid::from_raw(self.child.id() as i32),
            nix::sys::signal::Signal::SIGKILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn feed(stdin: impl Write, feeds: &Receiver<Feed>) -> Option<()> {
    let mut stdin = BufWriter::with_capacity(1 << 16, stdin);
    feeds
        .iter()
        .try_for_each(|write| write(&mut stdin).and_then(|()| stdin.flush()).ok())
}

fn forward(mut stdout: impl Read, chunks: &SyncSender<Vec<u8>>) -> Option<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let length = stdout.read(&mut buffer).ok().filter(|&length| length > 0)?;
        chunks.send(buffer[..length].to_vec()).ok()?;
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<Vec<u8>>) -> Option<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let length = stderr.read(&mut buffer).ok().filter(|&length| length > 0)?;
        let mut tail = tail.lock().ok()?;
        tail.extend(&buffer[..length]);
        let excess = tail.len().saturating_sub(KEPT_ERRORS);
        tail.drain(..excess);
    }
}
