//! Times the optimal Mastermind search beside other programs: whole processes, in turn, with the
//! tree built. It fails if any two totals differ.
//!
//! `cargo bench --bench search -- [--mmstrat PATH] [--baseline PATH] [BOARD...]`

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Args {
    /// Boards as PEGSxCOLORS, or `bc` for Bulls and Cows
    #[arg(value_parser = Board::parse, default_values = ["4x7", "6x4", "bc", "4x8", "4x9", "8x3", "5x6"])]
    boards: Vec<Board>,
    /// The `mmstrat` program of widmaN/mastermind-strategy
    #[arg(long)]
    mmstrat: Option<PathBuf>,
    /// A program run as `PROGRAM PEGS COLORS [--no-repeats]` that prints the total last
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// The runs of each program on each board; the median counts
    #[arg(long, default_value = "5")]
    runs: std::num::NonZeroUsize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Board {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

impl Board {
    fn parse(text: &str) -> Result<Board, &'static str> {
        let (size, repeats) = if text == "bc" {
            ("4x10", false)
        } else {
            (text, true)
        };
        let read = |(pegs, colors): (&str, &str)| {
            Some(Board {
                pegs: pegs.parse().ok()?,
                colors: colors.parse().ok()?,
                repeats,
            })
        };
        size.split_once('x')
            .and_then(read)
            .ok_or("give a board such as 4x7, or bc")
    }
}

enum Program {
    Oddsmith { threads: u8 },
    Baseline(PathBuf),
    Mmstrat(PathBuf),
}

impl Program {
    fn name(&self) -> String {
        match self {
            Program::Oddsmith { threads } => format!("--threads {threads}"),
            Program::Baseline(_) => "baseline".into(),
            Program::Mmstrat(_) => "mmstrat".into(),
        }
    }

    /// The total that it finds, and the seconds that it takes.
    fn run(
        &self,
        Board {
            pegs,
            colors,
            repeats,
        }: Board,
    ) -> Outcome<(u64, f64)> {
        let flag = if repeats { "" } else { "--no-repeats" };
        let (path, line) = match self {
            Program::Oddsmith { threads } => (
                env!("CARGO_BIN_EXE_oddsmith").into(),
                format!(
                    "mastermind solve --pegs {pegs} --colors {colors} {flag} --threads {threads} --format json"
                ),
            ),
            Program::Baseline(path) => (path.clone(), format!("{pegs} {colors} {flag}")),
            Program::Mmstrat(path) => (
                path.clone(),
                format!(
                    "-S -q -s optimal -r p{pegs}c{colors}{}",
                    if repeats { 'r' } else { 'n' }
                ),
            ),
        };
        let start = Instant::now();
        let output = Command::new(&path)
            .args(line.split_whitespace())
            .stderr(Stdio::null())
            .output();
        let seconds = start.elapsed().as_secs_f64();
        let text = String::from_utf8(
            output
                .map_err(|error| format!("{}: {error}", path.display()))?
                .stdout,
        )?;
        let mut numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok());
        let total = match self {
            Program::Oddsmith { .. } => {
                serde_json::from_str::<serde_json::Value>(&text)?["total"].as_u64()
            }
            Program::Baseline(_) => numbers.next_back(),
            Program::Mmstrat(_) => numbers.next(),
        };
        Ok((
            total.ok_or_else(|| format!("{} printed no total", self.name()))?,
            seconds,
        ))
    }
}

/// The total, and each program's median time.
fn race(programs: &[Program], board: Board, runs: usize) -> Outcome<(u64, Vec<f64>)> {
    let (mut agreed, mut times) = (None, vec![Vec::new(); programs.len()]);
    for _ in 0..runs {
        for (program, times) in programs.iter().zip(&mut times) {
            let (total, seconds) = program.run(board)?;
            if *agreed.get_or_insert(total) != total {
                return Err(format!("{} disagrees: {total}", program.name()).into());
            }
            times.push(seconds);
        }
    }
    let median = |mut times: Vec<f64>| *times.select_nth_unstable_by(runs / 2, f64::total_cmp).1;
    Ok((
        agreed.ok_or("no run")?,
        times.into_iter().map(median).collect(),
    ))
}

fn main() -> Outcome {
    let args = Args::parse();
    let mut programs = vec![
        Program::Oddsmith { threads: 1 },
        Program::Oddsmith { threads: 2 },
    ];
    programs.extend(args.baseline.map(Program::Baseline));
    programs.extend(args.mmstrat.map(Program::Mmstrat));
    println!("Seconds, and in brackets as a multiple of Oddsmith's on one thread.");
    let names: String = programs
        .iter()
        .map(|program| format!("{:>22}", program.name()))
        .collect();
    println!("{:<16}{names}", "board, total");
    let mut logs = vec![0.0; programs.len()];
    for &board in &args.boards {
        let (total, times) = race(&programs, board, args.runs.get())?;
        print!(
            "{:<16}",
            format!("{}x{}, {total}", board.pegs, board.colors)
        );
        for (seconds, log) in times.iter().zip(&mut logs) {
            print!(
                "{:>22}",
                format!("{seconds:.4} ({:.2})", seconds / times[0])
            );
            *log += (seconds / times[0]).ln();
        }
        println!();
    }
    let mean = |log: &f64| {
        format!(
            "{:>22}",
            format!("({:.2})", (log / args.boards.len() as f64).exp())
        )
    };
    println!(
        "{:<16}{}",
        "geometric mean",
        logs.iter().map(mean).collect::<String>()
    );
    Ok(())
}
