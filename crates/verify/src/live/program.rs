//! A running program, which may hang, crash or flood, and is never left running.

use std::io::{BufWriter, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use nix::{sys::signal::Signal, sys::signal::killpg, unistd::Pid};
use oddsmith_solve::Watch;

use crate::notation::start_of;
use crate::{Error, Options, quote};

const LONGEST_LINE: usize = 1 << 16;
/// The bytes of output and of errors that are kept to be shown.
const KEPT: usize = 2048;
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

/// Answers a line that a program would read with the line that it would write, or else says what went wrong.
pub type Function<'a> = &'a dyn Fn(&str) -> Result<String, String>;

type Feed = Box<dyn FnOnce(&mut dyn Write) -> std::io::Result<()> + Send>;

pub(super) struct Program<'a> {
    child: Option<Child>,
    function: Option<Function<'a>>,
    input: Option<Sender<Feed>>,
    output: Receiver<Vec<u8>>,
    /// Output received, of which the first `read` bytes are used.
    pending: Vec<u8>,
    read: usize,
    errors: Arc<Mutex<Vec<u8>>>,
    pub(super) answers: u64,
    started: Instant,
    /// How long it took to write anything.
    pub(super) first_output: Option<Duration>,
    pub(super) options: &'a Options,
    pub(super) watch: &'a dyn Watch,
}

impl<'a> Program<'a> {
    /// One that is not started, or that `function` stands in for.
    pub(super) fn new(function: Option<Function<'a>>, of: &'a Options, by: &'a dyn Watch) -> Self {
        Program {
            child: None,
            function,
            input: None,
            output: mpsc::channel().1,
            pending: Vec::new(),
            read: 0,
            errors: Arc::default(),
            answers: 0,
            started: Instant::now(),
            first_output: None,
            options: of,
            watch: by,
        }
    }

    /// Each pipe has its own thread, so that none of them can block the test.
    pub(super) fn start(mut self, run: &mut Command) -> Result<Self, Error> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(run, 0);
        run.stdin(Stdio::piped()).stdout(Stdio::piped());
        let it = self.child.insert(run.stderr(Stdio::piped()).spawn()?);
        let (stdin, stdout, stderr) = (it.stdin.take(), it.stdout.take(), it.stderr.take());
        let ((input, feeds), (chunks, output)) = (mpsc::channel(), mpsc::sync_channel(64));
        let errors = Arc::clone(&self.errors);
        (self.input, self.output) = (Some(input), output);
        let forward = move |chunk: &[u8]| chunks.send(chunk.to_vec()).ok();
        let keep_tail = move |chunk: &[u8]| {
            let mut tail = errors.lock().ok()?;
            tail.extend(chunk);
            let excess = tail.len().saturating_sub(KEPT);
            tail.drain(..excess);
            Some(())
        };
        thread::Builder::new().spawn(move || feed(stdin?, &feeds))?;
        thread::Builder::new().spawn(move || drain(stdout?, forward))?;
        thread::Builder::new().spawn(move || drain(stderr?, keep_tail))?;
        Ok(self)
    }

    /// The line of output that held the last answer. A function has no lines, which is 0.
    pub(super) fn line(&self) -> u32 {
        self.function.map_or(self.answers as u32, |_| 0)
    }

    /// Queues input. If the program has gone, that shows when its answer is awaited.
    pub(super) fn stream(&self, write: Feed) {
        drop(self.input.as_ref().map(|it| it.send(write)));
    }

    pub(super) fn say(&self, line: String) {
        self.stream(Box::new(move |input| writeln!(input, "{line}")));
    }

    /// The next line of output, as `parse` reads it. `wanted` and `question` are for the finding if that fails.
    pub(super) fn answer<T>(
        &mut self,
        wanted: &str,
        question: &dyn Fn() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Stop> {
        if let Some(function) = self.function {
            let line = function(&question()).map_err(Stop::Finding)?;
            (self.pending, self.read) = ((line.replace('\n', " ") + "\n").into(), 0);
        }
        let end = self.await_line(self.options.time_limit);
        let end = end.map_err(|silence| self.explain(silence, &quote(&question())))?;
        let line = String::from_utf8_lossy(&self.pending[self.read..end]);
        self.read = end + 1;
        let unreadable = || {
            let (asked, line) = (quote(&question()), start_of(line.trim(), 200));
            let finding = format!("The program answered {asked} with {line:?}: expected {wanted}.");
            Stop::Finding(finding)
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
                    self.first_output.get_or_insert(self.started.elapsed());
                    self.read -= self.pending.drain(..self.read.saturating_sub(KEPT)).len();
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
        let limit = self.options.time_limit;
        let late = format!("did not answer {question} within the time limit of {limit:?}");
        let early = format!("after {answers}, before it answered {question}");
        let flood =
            format!("it answered {question} with over {LONGEST_LINE} bytes and no end of line");
        let unflushed = "but had output once its input was closed: it must end each answer with a newline and flush it";
        let hangs = "it hangs, or does not flush its output";
        let fault = match silence {
            Silence::Cancelled => return Stop::Error(Error::Cancelled),
            Silence::Flood => format!("floods its output: {flood}"),
            Silence::TimedOut
                if self.await_line(GRACE).is_ok() || self.read < self.pending.len() =>
            {
                format!("{late}, {unflushed}")
            }
            Silence::TimedOut => format!("{late}, after {answers}: {hangs}"),
            Silence::Ended => match self.await_exit() {
                // These are the shell's statuses for a command that it cannot find or run.
                Some(status) if self.answers == 0 && matches!(status.code(), Some(126 | 127)) => {
                    let problem =
                        format!("the command did not start. {}", self.written().join(" "));
                    return Stop::Error(std::io::Error::other(problem).into());
                }
                Some(status) if !status.success() => format!("crashed ({status}) {early}"),
                _ => format!("ended {early}"),
            },
        };
        Stop::Finding(format!("The program {fault}."))
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let since = Instant::now();
        loop {
            // The thread that keeps the last error lets go of it at the end of that pipe.
            let drained = Arc::strong_count(&self.errors) == 1;
            let status = self.child.as_mut()?.try_wait().ok()?;
            if (status.is_some() && drained) || since.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// The last lines that were read of its output, those that follow, and its last errors.
    pub(super) fn written(&mut self) -> Vec<String> {
        const SHOWN: usize = 4;
        let later = std::iter::from_fn(|| self.output.recv_timeout(5 * POLL).ok());
        self.pending.extend(later.take(SHOWN).flatten());
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        let lines = |bytes: &[u8]| {
            let line = |it: &str| format!("{:?}", start_of(it, 200));
            Vec::from_iter(String::from_utf8_lossy(bytes).lines().map(line))
        };
        let last = |mut lines: Vec<String>| lines.split_off(lines.len().saturating_sub(SHOWN));
        let (read, later) = self.pending.split_at(self.read);
        let mut output = last(lines(read));
        output.extend(lines(later).into_iter().take(SHOWN));
        let pipes = [("output", output), ("error", last(lines(&errors)))];
        let used = pipes.into_iter().filter(|(_, lines)| !lines.is_empty());
        let listed = used.map(|(pipe, lines)| (pipe, lines.join(", ")));
        Vec::from_iter(listed.map(|(pipe, it)| format!("Its last lines on standard {pipe}: {it}.")))
    }

    /// What it writes without being asked, if that comes about as soon as its first output `took`.
    pub(super) fn unasked(&mut self, took: Duration) -> Option<String> {
        let _ = self.await_line((2 * took + 10 * POLL).min(self.options.time_limit));
        let text = self.written().into_iter().next().unwrap_or_default();
        let rule = "It must write nothing but one line for each answer.";
        (!self.pending.is_empty())
            .then(|| format!("The program wrote before it was asked. {text} {rule}"))
    }

    /// Closes the input, and checks that nothing more is said.
    pub(super) fn finish(&mut self) -> Result<(), Stop> {
        self.input = None;
        if let Err(Silence::Cancelled) = self.await_line(GRACE) {
            return Err(Error::Cancelled.into());
        }
        let more = String::from_utf8_lossy(self.pending[self.read..].trim_ascii());
        let last = quote(&more);
        let fault = match more.len() > KEPT {
            true => "floods its output",
            false => "wrote more lines than it was asked for",
        };
        let finding = format!("The program {fault}: {last} came after the last answer.");
        more.is_empty().then_some(()).ok_or(Stop::Finding(finding))
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        let Some(child) = &mut self.child else { return };
        // The group holds whatever the program started. Failure means that all of it has ended.
        #[cfg(unix)]
        let _ = killpg(Pid::from_raw(child.id() as i32), Signal::SIGKILL);
        let _ = (child.kill(), child.wait());
    }
}

fn feed(stdin: impl Write, feeds: &Receiver<Feed>) -> Option<()> {
    let mut stdin = BufWriter::with_capacity(1 << 16, stdin);
    (feeds.iter()).try_for_each(|write| write(&mut stdin).and_then(|()| stdin.flush()).ok())
}

fn drain(mut pipe: impl Read, take: impl Fn(&[u8]) -> Option<()>) -> Option<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let length = pipe.read(&mut buffer).ok().filter(|&length| length > 0)?;
        take(&buffer[..length])?;
    }
}
