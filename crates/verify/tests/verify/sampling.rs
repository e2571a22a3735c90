//! The false-alarm rate and the power, measured on seeded simulations.

use oddsmith_solve::Unwatched;
use oddsmith_verify::{Options, Verdict};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::Binomial;

use crate::simulation::{Simulation, TRICKS, plain};

fn at_rate(table: &str, false_alarms: f64) -> Verdict {
    let mut options = Options::default();
    options.false_alarms = false_alarms;
    oddsmith_verify::check(table.as_bytes(), &options, &Unwatched).unwrap()
}

/// Independent games of the coin, where Bonferroni's bound is nearly tight. One chance is off by `error`.
fn coin_table(seed: u64, games: u64, error: f64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let pairs = [
        ("HHT,TTH", 0.5 + error),
        ("THH,HHH", 0.875),
        ("THH,HHT", 0.75),
        ("HHT,HTH", 2.0 / 3.0),
    ];
    let rows = pairs.map(|(pair, chance)| {
        format!(
            "{pair},{},{games}\n",
            random.sample(Binomial::new(games, chance).unwrap())
        )
    });
    format!("first,second,first wins,games\n{}", rows.concat())
}

#[test]
fn correct_samples_fail_at_nearly_the_stated_rate_and_no_more() {
    // The small sample takes the exact binomial tail, and the large one its approximation.
    for (games, files) in [(300, 1000), (1_000_000, 1000)] {
        let alarms = (0..files)
            .filter(|&seed| !at_rate(&coin_table(seed, games, 0.0), 0.1).passed)
            .count();
        let allowed = files as f64 * 0.1;
        println!("{alarms} of {files} samples of {games} games failed at a rate of 0.1");
        assert!(
            (allowed * 0.5..allowed + 2.0 * allowed.sqrt()).contains(&(alarms as f64)),
            "{alarms} of {files}"
        );
    }
}

#[test]
fn sharing_decks_between_pairs_does_not_raise_the_rate() {
    let table = |seed| {
        format!(
            "4 red and 4 black cards, scored by tricks\n{}",
            plain(
                &Simulation {
                    each_color: 4,
                    games: 500,
                    seed,
                    ..TRICKS
                }
                .run()
            )
        )
    };
    let alarms = (0..200)
        .filter(|&seed| !at_rate(&table(seed), 0.1).passed)
        .count();
    println!("{alarms} of 200 failed at a rate of 0.1");
    assert!(alarms <= 20, "{alarms} of 200");
}

#[test]
fn an_error_of_the_stated_size_shows_as_often_as_stated() {
    let findings = at_rate(&coin_table(0, 5000, 0.0), 0.001).findings.concat();
    let points = findings
        .split("An error of ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next())
        .unwrap();
    let caught = |error: f64| {
        (0..400)
            .filter(|&seed| !at_rate(&coin_table(seed, 5000, error), 0.001).passed)
            .count()
    };
    let stated = points.parse::<f64>().unwrap() / 100.0;
    println!(
        "an error of {stated} was caught {} times in 400",
        caught(stated)
    );
    assert!(caught(stated) >= 370);
    assert!(caught(stated / 2.0) < 200);
}
