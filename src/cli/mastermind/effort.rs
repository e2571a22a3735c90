//! What a search may use: threads, memory and time.

use std::time::{Duration, Instant};

use oddsmith_rules::mastermind::Rules;
use oddsmith_search::Options;
use oddsmith_solve::Watch;
use oddsmith_solve::mastermind::Planner;

use crate::cli::Progress;

const MOST_THREADS: i64 = 1024;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Search")]
pub struct Effort {
    /// The threads to search with [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// The most memory for the search's memo, such as 500MB or 2G [default: 1200MiB]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
}

impl Effort {
    pub fn planner(self, rules: Rules) -> Planner {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let mut options = Options::default();
        options.threads = self.threads.map_or_else(cores, usize::from);
        options.memory = self.memory.unwrap_or(options.memory);
        Planner::with_options(rules, options)
    }
}

/// Reads the value of `--memory`.
fn bytes(text: &str) -> Result<usize, &'static str> {
    const HOW: &str = "give a size with its unit, such as 500MB or 2G";
    let text = text.trim();
    let decimals = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count();
    if text.split(',').skip(1).any(|rest| decimals(rest) == 3) {
        return Err("that comma could mark thousands or decimals: leave it out, or write a point");
    }
    let size = parse_size::parse_size(text.replace(',', ".")).or(Err(HOW))?;
    // A small bare number was surely meant in some unit.
    if size < 1_000_000 && text.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(HOW);
    }
    Ok(size.try_into().unwrap_or(usize::MAX))
}

/// A progress bar that also cancels the work when its time is up.
pub struct Timed {
    pub bar: Progress,
    deadline: Option<Instant>,
}

impl Timed {
    pub fn new(bar: Progress, limit: Option<Duration>) -> Timed {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        Timed { bar, deadline }
    }
}

impl Watch for Timed {
    fn progress(&self, done: u64, total: u64) {
        self.bar.progress(done, total);
    }

    fn hurried(&self) -> bool {
        self.deadline.is_some()
    }

    fn cancelled(&self) -> bool {
        self.bar.cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

#[cfg(test)]
mod tests {
    use super::bytes;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["1.5G", "1,5 gb", "1500MB", " 1500m ", "1500000000"] {
            assert_eq!(bytes(text), Ok(1_500_000_000), "{text}");
        }
        assert_eq!(bytes("64KiB"), Ok(64 << 10));
        for text in ["512", "1,500MB", "-1G", "G", "lots", ""] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
