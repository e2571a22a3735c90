//! The sweep by itself, against plain counting on seeded random lists and weights.

use oddsmith_rules::mastermind::Clue;
use rand::seq::index;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::check::size::SizeBound;
use crate::check::subject::Set;
use crate::check::{Setting, Subject};
use crate::{NEVER, Numbered, Position, Prior, Relabelling, Scoring, Words, split_by};

/// What a guess costs by the sizes of its parts, with the first three breakpoints.
fn counted(setting: &Setting, size: &SizeBound, set: &[u32], guess: u32) -> u64 {
    let mut size = *size;
    size.breakpoints[3..].fill(u64::MAX);
    let parts = split_by(set, |it| setting.position.rules.score(guess, it)).into_iter();
    let later =
        (parts.filter(|(_, part)| *part != [guess])).map(|(_, part)| setting.by_size(&size, &part));
    (setting.weight_of(set) + later.sum::<u64>()).min(NEVER)
}

/// Calls `check` with sets, and tells it whether the sweep has to round or cut off anything for them.
fn for_subjects(mut check: impl FnMut(&Setting, &Subject, bool)) {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let shapes = [(2, 12), (3, 6), (5, 9), (9, 8)];
    for (&scoring, (length, letters)) in Scoring::ALL.iter().flat_map(|it| shapes.map(|s| (it, s)))
    {
        let mut letter = |_| char::from(b'a' + random.random_range(0..letters));
        let list =
            Vec::from_iter((0..700).map(|_| String::from_iter((0..length).map(&mut letter))));
        let game = Numbered::new(Words::new(list, scoring, false).unwrap());
        for (most, heaviest) in [(3, 1), (9, 5), (40, 1), (100, 50), (600, 1), (30, 1 << 36)] {
            let codes = game.codes() as usize;
            let secrets = index::sample(random, codes, most.min(codes)).into_iter();
            let weighed = secrets.map(|it| (it as u32, random.random_range(1..=heaviest)));
            let mut position = Position::new(game.clone());
            position.prior = Some(Prior::new(weighed).unwrap());
            position.consistent = random.random_ratio(1, 4);
            position.max_guesses = random.random_bool(0.5).then(|| random.random_range(2..5));
            let setting = Setting::new(position);
            check(&setting, &setting.subject(&[]), most > 255 || heaviest > 50);
        }
    }
}

fn allowed(setting: &Setting, subject: &Subject) -> Vec<u32> {
    let is_allowed = |it: &u32| !setting.position.consistent || subject.secrets.contains(it);
    Vec::from_iter((0..setting.position.rules.codes()).filter(is_allowed))
}

#[test]
fn the_sweep_leaves_just_the_guesses_that_counting_leaves() {
    let mut ruled_out = 0;
    for_subjects(|setting, subject, is_rough| {
        let mut bounds = setting.bounds();
        let size = bounds.open(subject);
        let cost = |guess| (counted(setting, &size, &subject.secrets, guess), guess);
        let mut costs = Vec::from_iter(allowed(setting, subject).into_iter().map(cost));
        costs.sort_unstable();
        for place in [0, costs.len() / 8, costs.len() / 2] {
            let cutoff = NEVER.min(costs[place].0 + place as u64 % 2);
            let left = bounds.below(subject, &size, cutoff);
            let below = Vec::from_iter(costs.iter().filter(|it| it.0 < cutoff));
            assert!(below.iter().all(|it| left.contains(&it.1)));
            assert!(is_rough || left.len() == below.len());
            ruled_out += costs.len() - left.len();
        }
    });
    assert!(ruled_out > 10_000, "{ruled_out}");
}

#[test]
fn a_set_costs_at_least_its_best_guess() {
    for_subjects(|setting, subject, is_rough| {
        let mut bounds = setting.bounds();
        let size = bounds.open(subject);
        let guesses = allowed(setting, subject).into_iter();
        let least = (guesses.map(|it| counted(setting, &size, &subject.secrets, it))).min();
        let (least, set) = (least.unwrap(), subject.set());
        assert!(bounds.quick_bound(set).0 <= least);
        // A bound that stopped early is not taken for the whole one later.
        assert!(bounds.one_ply_bound(set, least - 1) < least);
        let bound = bounds.one_ply_bound(set, NEVER);
        assert!(
            bound == least || is_rough && bound < least,
            "{bound} {least}"
        );
    });
}

#[test]
fn a_guess_splits_a_set_as_the_rules_do_and_a_secret_may_settle_a_small_part() {
    let mut outcomes = [0; 2];
    for_subjects(|setting, whole, _| {
        let (game, mut bounds, mut parts) = (&setting.position.rules, setting.bounds(), Vec::new());
        bounds.split(whole, 0, &mut parts);
        parts.sort();
        assert_eq!(parts, split_by(&whole.secrets, |it| game.score(0, it)));
        let sets = parts.iter().flat_map(|(_, part)| part.chunks(7).take(2));
        for secrets in sets.filter(|it| it.len() > 2) {
            let within = |left| Set {
                secrets,
                left,
                kept: 0,
            };
            let by_secret = |&guess: &u32| {
                let parts = split_by(secrets, |it| game.score(guess, it));
                let largest = parts.iter().map(|(_, part)| part.len()).max().unwrap();
                (
                    counted(setting, &SizeBound::WEAKEST, secrets, guess),
                    largest,
                )
            };
            let (cost, largest) = secrets.iter().map(by_secret).min().unwrap();
            let is_settled = largest <= 2 && cost <= 2 * setting.weight_of(secrets);
            let expected = (u64::from(is_settled) * cost, is_settled);
            assert_eq!(bounds.quick_bound(within(Some(3))), expected);
            assert_eq!(bounds.quick_bound(within(Some(2))), (0, false));
            assert_eq!(bounds.one_ply_bound(within(Some(1)), NEVER), NEVER);
            outcomes[usize::from(is_settled)] += 1;
        }
    });
    assert!(outcomes.iter().all(|&it| it > 20), "{outcomes:?}");
}

#[test]
fn in_hard_mode_the_sweep_leaves_only_guesses_that_keep_the_marks() {
    let words = ["bat", "cab", "cat", "chm", "hat", "mat"];
    let game = Numbered::new(Words::new(words, Scoring::Wordle, true).unwrap());
    let setting = Setting::new(Position::new(game.clone()));
    let (subject, mut bounds) = (
        setting.subject(&[Clue::new(0, game.score(0, 2))]),
        setting.bounds(),
    );
    let size = bounds.open(&subject);
    let mut left = bounds.below(&subject, &size, NEVER);
    left.sort_unstable();
    assert_eq!(left, [0, 2, 4, 5]);
    // The word that was played tells nothing more.
    assert_eq!(
        setting.representatives(&subject, &[], []),
        Some(vec![2, 4, 5])
    );
}

#[test]
fn a_set_of_words_maps_only_to_itself() {
    let words = Words::new(["bat", "cat", "hat"], Scoring::Wordle, false).unwrap();
    let setting = Setting::new(Position::new(Numbered::new(words)));
    let swap = Relabelling {
        pegs: vec![1, 0, 2],
        colors: Vec::new(),
    };
    assert!(setting.maps(&Relabelling::NONE, &[0, 1], &[0, 1]));
    assert!(!setting.maps(&Relabelling::NONE, &[0, 1], &[0, 2]));
    assert!(!setting.maps(&swap, &[0, 1], &[0, 1]));
}
