//! Clocks for Oddsmith, in this process or as a command, and for the peers.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Outcome;

/// The median time of `work`, in seconds.
pub fn median<T>(runs: usize, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    let mut seconds: Vec<f64> = (0..runs).map(time).collect();
    seconds.sort_by(f64::total_cmp);
    seconds[runs / 2]
}

/// Runs the command to its end and discards the output. Gives its peak memory in kilobytes, where
/// the system tells.
fn oddsmith(line: &str) -> Outcome<Option<u64>> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(line.split(' '))
        .stdout(Stdio::piped())
        .spawn()?;
    let mut output = child.stdout.take().ok_or("no output")?;
    let (mut buffer, mut peak) = (vec![0; 1 << 16], None);
    while output.read(&mut buffer)? > 0 {
        peak = peak.max(peak_memory(child.id()));
    }
    match child.wait()?.success() {
        true => Ok(peak),
        false => Err("the command failed".into()),
    }
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}

/// Prints the time of a whole command, and the memory of one that writes enough to be caught alive.
pub fn command(label: &str, runs: usize, line: &str, peer: Option<f64>) -> Outcome {
    let memory = oddsmith(line)?.map(|peak| format!(", {} MB", peak.div_ceil(1000)));
    let label = format!("{label}{}", memory.unwrap_or_default());
    print(&label, median(runs, || oddsmith(line)), peer);
    Ok(())
}

/// Prints a time, and how it compares with the peer's.
pub fn print(label: &str, seconds: f64, peer: Option<f64>) {
    let ratio = peer.map(|peer| format!("  {:.0} times as fast", peer / seconds));
    let milliseconds = 1e3 * seconds;
    println!(
        "  {label:<44}{milliseconds:>11.3} ms{}",
        ratio.unwrap_or_default()
    );
}

/// Runs a peer's script, which prints its answers and then the seconds that they took.
pub fn python(script: &str, arguments: &[&str]) -> Outcome<(Vec<String>, f64)> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    let mut command = Command::new(&python);
    command
        .args(["-c", script])
        .args(arguments)
        .stderr(Stdio::inherit());
    let output = command
        .output()
        .map_err(|error| format!("cannot run {python}: {error}"))?;
    let text = String::from_utf8(output.stdout)?;
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let seconds = lines.pop().filter(|_| output.status.success());
    Ok((lines, seconds.ok_or("the peer failed")?.parse()?))
}
