//! Baked look-ups beside a `std` `HashMap` of the same answers, and `next` beside `--version`.
//!
//! Run with `cargo bench --bench look_up`.

use std::collections::HashMap;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use oddsmith::mastermind::{Feedback, Game, TABLES};
use oddsmith::penney::{self, Pattern};
use oddsmith::{Step, deck};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 15;
const LOOK_UPS: usize = 500_000;
const PROCESSES: usize = 40;

fn main() {
    println!("{:<52} entries  baked ns  HashMap ns  ratio", "table");
    for table in TABLES {
        let mut moves = Vec::new();
        let feedbacks: Vec<Feedback> = table.rules().feedbacks().collect();
        collect_moves(table.start(), &feedbacks, &mut moves);
        let limit = table.max_guesses().map(|most| format!(" in {most}"));
        let (rules, strategy) = (table.rules(), table.strategy());
        let (limit, bytes) = (limit.unwrap_or_default(), table.size());
        let name = format!("{rules}, {strategy}{limit}: {bytes} B");
        compare(&name, moves, |(mut game, feedback)| game.answer(feedback));
    }
    let pairs = |length| {
        let row = move |first| Pattern::all(length).map(move |second| (first, second));
        Pattern::all(length).flat_map(row).filter(|(a, b)| a != b)
    };
    let coin_pairs = (3..=5).flat_map(pairs).collect();
    compare("Penney odds", coin_pairs, |(a, b)| penney::odds(a, b));
    let patterns = (3..=8).flat_map(Pattern::all).collect();
    compare("Penney replies", patterns, penney::reply);
    compare("deck odds", pairs(3).collect(), |(a, b)| {
        deck::TRICKS.odds(a, b)
    });

    println!("\n{:<52} ms  --version ms  ratio", "command");
    for line in ["mastermind next", "mastermind next 1123=1,2"] {
        let [command, version] = fastest([&|| start(line), &|| start("--version")]);
        let [command, version] = [command, version].map(|time| time * 1e3 / PROCESSES as f64);
        println!(
            "{line:<49} {command:5.2} {version:13.2} {:6.2}",
            command / version
        );
    }
}

fn collect_moves(game: Game, feedbacks: &[Feedback], moves: &mut Vec<(Game, Feedback)>) {
    for &feedback in feedbacks {
        let mut next = game;
        if let Ok(Step::Guess(_)) = next.answer(feedback) {
            moves.push((game, feedback));
            collect_moves(next, feedbacks, moves);
        }
    }
}

/// Asks every question in a random order. The `HashMap` gets the cheapest of keys, a ready `u32`.
fn compare<Q: Copy, A: Copy>(name: &str, mut questions: Vec<Q>, baked: impl Fn(Q) -> A) {
    questions.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    let map: HashMap<u32, A> = (0..).zip(questions.iter().map(|&q| baked(q))).collect();
    let ask_table = || {
        for &question in questions.iter().cycle().take(LOOK_UPS) {
            black_box(baked(black_box(question)));
        }
    };
    let ask_map = || {
        for key in (0..map.len() as u32).cycle().take(LOOK_UPS) {
            black_box(map.get(&black_box(key)).copied());
        }
    };
    let [ours, theirs] = fastest([&ask_table, &ask_map]).map(|time| time * 1e9 / LOOK_UPS as f64);
    let (entries, ratio) = (map.len(), ours / theirs);
    println!("{name:<52} {entries:7} {ours:9.1} {theirs:11.1} {ratio:6.2}");
}

fn start(line: &str) {
    for _ in 0..PROCESSES {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
        let status = command.args(line.split(' ')).stdout(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{line} failed");
    }
}

/// The least seconds that each job takes, when they run in turn.
fn fastest(jobs: [&dyn Fn(); 2]) -> [f64; 2] {
    let mut least = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (job, least) in jobs.iter().zip(&mut least) {
            let began = Instant::now();
            job();
            *least = least.min(began.elapsed().as_secs_f64());
        }
    }
    least
}
