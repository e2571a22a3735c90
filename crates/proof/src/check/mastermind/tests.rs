//! Each argument by itself, against plain counting on seeded random sets. The sets need not come
//! from clues, and some are large enough for the byte counts to stop at 255.

use std::collections::BTreeSet;

use oddsmith_rules::mastermind::Rules;
use rand::seq::{IndexedRandom, index};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::bounds::plain_size_bound;
use super::codes::{Codes, Group};
use super::sweep::Sweeper;
use crate::check::bounds::Bounds;
use crate::check::size::SizeBound;
use crate::check::{Setting, Subject};
use crate::{NEVER, Position, Relabelling, Ruleset, split_by};

/// Boards for each width of the sweep, with one tile of groups and with several.
const BOARDS: [(u8, u8, bool); 9] = [
    (1, 7, true),
    (2, 16, true),
    (3, 9, true),
    (4, 5, true),
    (4, 6, false),
    (5, 4, true),
    (6, 3, true),
    (8, 2, true),
    (10, 2, true),
];

/// The parts of a guess in ascending order, without the win; and whether it may win.
type Split = (Vec<Vec<u32>>, bool);

fn split(codes: &Codes, set: &[u32], guess: u32) -> Split {
    let code = |code: u32| codes.list[code as usize];
    let parts = split_by(set, |secret| code(guess).score(code(secret))).into_iter();
    let mut parts: Vec<_> = parts.map(|(_, part)| part).collect();
    parts.retain(|part| part[..] != [guess]);
    parts.sort();
    (parts, set.contains(&guess))
}

fn subject(set: &[u32], left: Option<u32>) -> Subject {
    let (secrets, kept) = (set.to_vec(), 0);
    Subject {
        secrets,
        left,
        kept,
    }
}

/// What a guess costs, by the sizes of its parts.
fn bound(size: &SizeBound, (parts, wins): &Split) -> u64 {
    let parts = parts.iter().map(|part| part.len() as u64);
    let costs = parts.map(|secrets| secrets + size.of(secrets));
    (u64::from(*wins) + costs.sum::<u64>()).min(NEVER)
}

/// Calls `check` with sets in ascending order, some of which lack colours, and with what each
/// guess that is allowed makes of them.
fn for_sets(mut check: impl FnMut(&mut Sweeper, &[u32], &[(u32, Split)], &mut ChaCha8Rng)) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (pegs, colors, repeats) in BOARDS {
        let codes = Codes::new(Rules::new(pegs, colors, repeats).unwrap());
        for most in [3, 6, 12, 30, 100, 300, 1000].repeat(2) {
            let absent: u16 = random.random::<u16>() & random.random::<u16>();
            let all = 0..codes.list.len() as u32;
            let mut pool: Vec<_> = all.clone().collect();
            if most < 300 {
                pool.retain(|&code| codes.groups[codes.group(code)].palette & absent == 0);
            }
            let picks = index::sample(&mut random, pool.len(), most.min(pool.len()));
            let mut set: Vec<_> = picks.into_iter().map(|pick| pool[pick]).collect();
            set.sort_unstable();
            if set.len() < 2 {
                continue;
            }
            let mut sweeper = Sweeper::new(&codes, random.random_ratio(1, 4));
            let allowed = all.filter(|guess| !sweeper.consistent || set.contains(guess));
            let splits: Vec<_> = allowed.map(|g| (g, split(&codes, &set, g))).collect();
            sweeper.load(&set);
            check(&mut sweeper, &set, &splits, &mut random);
        }
    }
}

#[test]
fn features_score_as_the_rules_do() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let widest = [(15, 2, true), (9, 3, true), (4, 16, true), (7, 7, false)];
    for (pegs, colors, repeats) in BOARDS.into_iter().chain(widest) {
        let codes = Codes::new(Rules::new(pegs, colors, repeats).unwrap());
        for _ in 0..2000 {
            let [guess, secret] = [(); 2].map(|()| random.random_range(0..codes.list.len()));
            let feedback = codes.list[guess].score(codes.list[secret]);
            let (black, white) = (usize::from(feedback.black), usize::from(feedback.white));
            let score = codes.features[guess].score(&codes.features[secret]);
            assert_eq!(score, (black + white, black));
        }
    }
}

#[test]
fn the_size_bound_is_no_more_than_the_cost_of_the_fullest_tree() {
    const MOST: usize = 60;
    for (inside, outside) in [(0, 2), (1, 0), (1, 3), (2, 2), (2, 4), (3, 4), (5, 7)] {
        // By size, with so many guesses left.
        let mut costs = vec![NEVER; MOST + 1];
        costs[0] = 0;
        for left in 1..=8 {
            let one_more_part = |of_parts: &Vec<u64>| {
                let least = |size| (0..=size).map(|k| costs[k] + of_parts[size - k]).min();
                (0..=MOST).map(least).collect::<Option<Vec<_>>>()
            };
            let no_part = (0..=MOST).map(|size| size.min(1) as u64 * NEVER).collect();
            let of_parts: Vec<_> = std::iter::successors(Some(no_part), one_more_part)
                .take(8)
                .collect();
            for size in 1..=MOST {
                let rest = of_parts[inside][size - 1].min(of_parts[outside][size]);
                costs[size] = (size as u64 + rest).min(NEVER);
            }
            for (size, &cost) in (0..).zip(&costs) {
                let of = |left| SizeBound::new(inside as u64, outside as u64, left).of(size);
                assert!(of(None) <= of(Some(left)) && of(Some(left)) <= cost);
                assert_eq!(of(Some(left)) == NEVER, cost == NEVER);
                assert!(inside != outside || of(Some(left)) == cost);
                let unlimited = SizeBound::new(inside as u64, outside as u64, None);
                assert_eq!(unlimited.slope(size), unlimited.of(size + 1) - of(None));
            }
        }
    }
}

#[test]
fn the_greatest_fan_out_is_found() {
    for_sets(|sweeper, set, splits, _| {
        let fan_out = |(_, (parts, wins)): &(u32, Split)| parts.len() + 2 * usize::from(*wins);
        let greatest = splits.iter().map(fan_out).max().unwrap() as u64;
        assert_eq!(sweeper.greatest_fan_out(set.len() as u64, 0), greatest);
    });
}

#[test]
fn the_sweep_passes_over_no_guess_that_the_sizes_of_its_parts_leave_open() {
    for_sets(|sweeper, set, splits, random| {
        let fan_out = sweeper.greatest_fan_out(set.len() as u64, 0);
        for left in [None, Some(1), Some(2), Some(3)] {
            let size = sweeper.size_bound(fan_out, left);
            let bound = |split: &Split| bound(&size, split);
            let least = splits.iter().map(|(_, split)| bound(split)).min().unwrap();
            assert!(sweeper.least(&size, NEVER) <= least);
            // Otherwise the sweep cuts off its counts, or leaves out a breakpoint.
            let is_exact = set.len() as u64 <= size.breakpoints[2].min(255);
            assert!(!is_exact || sweeper.least(&size, NEVER) == least);
            for cutoff in [least, bound(&splits.choose(random).unwrap().1), NEVER] {
                let cutoff = (cutoff + 1).min(NEVER);
                let kept = BTreeSet::from_iter(sweeper.below(&subject(set, left), &size, cutoff));
                let kept = splits.iter().filter(|(guess, _)| kept.contains(guess));
                let kept: BTreeSet<_> = kept.map(|(_, split)| split).collect();
                assert!(!is_exact || kept.iter().all(|split| bound(split) < cutoff));
                for (guess, split) in splits.iter().filter(|(_, split)| bound(split) < cutoff) {
                    assert!(kept.contains(split), "{guess} on {set:?}");
                }
            }
        }
    });
}

#[test]
fn a_loss_too_large_for_a_byte_rules_out_no_guess() {
    let codes = Codes::new(Rules::new(5, 5, true).unwrap());
    let guess = codes.rules.numbered().read_code("12345").unwrap();
    let has_no_black = |&it: &u32| {
        codes.features[it as usize]
            .score(&codes.features[guess as usize])
            .1
            == 0
    };
    let (set, mut sweeper) = (
        Vec::from_iter((0..3125).filter(has_no_black)),
        Sweeper::new(&codes, false),
    );
    sweeper.load(&set);
    assert!((sweeper.all_below(&SizeBound::new(48, 50, None), NEVER)).contains(&guess));
}

#[test]
fn each_guess_that_tells_something_has_a_representative_with_its_parts() {
    for_sets(|sweeper, set, splits, _| {
        let mut position = Position::new(sweeper.codes.rules).numbered();
        position.consistent = sweeper.consistent;
        let kept = Setting::new(position)
            .representatives(&subject(set, None), &[], [])
            .unwrap();
        let kept = kept.iter().map(|&guess| split(sweeper.codes, set, guess));
        let all = splits.iter().map(|(_, split)| split.clone());
        let telling = all.filter(|(parts, _)| parts[..] != [set]);
        assert_eq!(BTreeSet::from_iter(kept), BTreeSet::from_iter(telling));
    });
}

#[test]
fn the_bounds_on_a_part_are_no_more_than_the_least_of_its_guesses() {
    for_sets(|sweeper, set, splits, _| {
        let fan_out = sweeper.greatest_fan_out(set.len() as u64, 0);
        for left in [None, Some(1), Some(2), Some(3), Some(4)] {
            let size = sweeper.size_bound(fan_out, left.map(|left| left - 1));
            let least = splits.iter().map(|(_, split)| bound(&size, split)).min();
            let (least, subject, secrets) = (least.unwrap(), subject(set, left), set.len() as u64);
            assert!(sweeper.quick_bound(subject.set()).0.min(NEVER) <= least);
            let one_ply = sweeper.one_ply_bound(subject.set(), NEVER).min(NEVER);
            assert!((3 * secrets - fan_out..=least).contains(&one_ply));
            let is_swept = (7 * fan_out).div_ceil(2)..=size.breakpoints[2].min(255);
            assert!(!is_swept.contains(&secrets) || one_ply == least);
            let early = sweeper.one_ply_bound(subject.set(), one_ply - 1).min(NEVER);
            assert!(one_ply == NEVER || (one_ply - 1..=least).contains(&early));
        }
    });
}

#[test]
fn a_guess_splits_a_set_as_the_rules_do() {
    for_sets(|sweeper, set, splits, random| {
        let (game, mut parts) = (sweeper.codes.rules.numbered(), Vec::new());
        sweeper.open(&subject(set, None));
        for &(guess, _) in splits.choose_multiple(random, 3) {
            sweeper.split(&subject(set, None), guess, &mut parts);
            let found = BTreeSet::from_iter(parts.iter().filter(|it| !it.1.is_empty()).cloned());
            assert!(
                found
                    .into_iter()
                    .eq(split_by(set, |secret| game.score(guess, secret)))
            );
        }
    });
}

#[test]
fn the_quick_bound_is_that_of_the_best_secret_or_of_the_best_group() {
    for_sets(|sweeper, set, _, _| check_quick_bound(sweeper, set));
    // Several tiles, each with several planes of marks.
    let codes = Codes::new(Rules::new(6, 5, true).unwrap());
    for step in [101, 499, 1499] {
        let set = Vec::from_iter((0..codes.list.len() as u32).step_by(step));
        check_quick_bound(&mut Sweeper::new(&codes, false), &set);
    }
}

fn check_quick_bound(sweeper: &mut Sweeper, set: &[u32]) {
    let (codes, secrets, consistent) = (sweeper.codes, set.len() as u64, sweeper.consistent);
    // By matches: the secrets, and their ways.
    let spread = |group: &Group| {
        let mut counts = group.ways.map(|ways| (0, u64::from(ways)));
        for features in set.iter().map(|&secret| codes.features[secret as usize]) {
            counts[(features.repeats & group.repeats).count_ones() as usize].0 += 1;
        }
        let may_win = u64::from(counts[codes.pegs()].0 > 0);
        let parts: u64 = counts.iter().map(|&(count, ways)| ways.min(count)).sum();
        (may_win == 1 || !consistent).then_some((parts + may_win, counts))
    };
    let groups = Vec::from_iter(codes.groups.iter().filter_map(spread));
    let highest = groups.iter().map(|it| it.0).max().unwrap();
    for left in [None, Some(2), Some(3)]
        .into_iter()
        .filter(|_| set.len() < 255)
    {
        let size = sweeper.size_bound(highest, left.map(|left| left - 1));
        let of_group = |(ceiling, counts): &(u64, [(u64, u64); 16])| {
            let past = |most| counts.map(|(count, ways)| count.saturating_sub(ways * most));
            let bound = 3 * secrets - ceiling + past(size.breakpoints[1]).iter().sum::<u64>();
            (past(size.capacity) == [0; 16]).then_some(bound)
        };
        let parts = |&guess: &u32| split(codes, set, guess).0.len() + 1;
        let most_parts = set.iter().take(7).map(parts).max();
        let expected = match (set.len() - most_parts.unwrap(), left == Some(2)) {
            (0, false) if secrets <= 7 => (2 * secrets - 1, true),
            (repeats, false) if secrets <= 7 => (2 * secrets, repeats == 1),
            (_, false) if secrets < 3 * highest => (3 * secrets - highest, false),
            _ => (groups.iter().filter_map(of_group).min()).map_or((NEVER, true), |it| (it, false)),
        };
        assert_eq!(sweeper.quick_bound(subject(set, left).set()), expected);
    }
}

#[test]
fn the_plain_size_bound_has_all_its_lines() {
    let codes = Codes::new(Rules::new(1, 16, true).unwrap());
    for secrets in 1..=16 {
        let all = subject(&Vec::from_iter(0..secrets as u32), None);
        assert_eq!(plain_size_bound(&codes, &all, false), (1..=secrets).sum());
    }
    // A code of one colour parts the others in no way, and one of two colours in three.
    let codes = Codes::new(Rules::new(3, 9, true).unwrap());
    let of_one_color = subject(&Vec::from_iter((0..729).step_by(91)), None);
    assert_eq!(plain_size_bound(&codes, &of_one_color, false), 27);
    for_sets(|sweeper, set, splits, _| {
        let most = |wins: bool| {
            let guesses = splits.iter().filter(|(_, split)| split.1 || !wins);
            guesses
                .map(|(_, split)| split.0.len() as u64)
                .max()
                .unwrap()
        };
        let size = SizeBound::new(most(true), most(false), Some(4));
        if set.len() <= 30 && most(true) > 1 {
            let found = plain_size_bound(sweeper.codes, &subject(set, Some(4)), sweeper.consistent);
            assert_eq!(found, size.of(set.len() as u64));
        }
    });
}

#[test]
fn a_relabelling_permutes_and_maps_onto_the_whole_set() {
    let setting = Setting::new(Position::new(Rules::new(3, 2, true).unwrap()).numbered());
    let all = Vec::from_iter(0..8);
    let holds = |pegs: &[u8], colors: &[u8], from: &[u32]| {
        let (pegs, colors) = (pegs.to_vec(), colors.to_vec());
        setting.maps(&Relabelling { pegs, colors }, from, &all)
    };
    assert!(holds(&[2, 0, 1], &[1, 0], &all));
    assert!(!holds(&[0, 1, 2], &[0, 1], &all[1..]));
    assert!(!holds(&[0, 0, 1, 2], &[0, 1], &all) && !holds(&[0, 0, 2], &[0, 1], &all));
    assert!(!holds(&[0, 1, 2], &[0, 0, 1], &all) && !holds(&[0, 1, 2], &[0, 0], &all));
}
