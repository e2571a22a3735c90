//! Each bound and each symmetry by itself, against brute force on seeded random sets. Unlike the
//! sets of a game, these need not come from clues.

#[path = "../../tests/search/definition.rs"]
#[allow(dead_code)]
mod definition;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use oddsmith_proof::{Ruleset, Total, split_by};
use oddsmith_rules::mastermind::{Code, Feedback, Rules};
use rand::seq::{SliceRandom, index};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::board::{Board, Group};
use super::loops::{self, Loops};
use super::planes::Planes;
use super::ranking::Ranking;
use super::sizes::Filter;
use crate::bound::{Bound, HUGE, NEVER, UNLIMITED};
use crate::context::Context;
use crate::kernel::{Candidate, Id, Node, Subject};
use crate::play::Part;
use crate::transposition::TranspositionTable;
use crate::worker::Worker;
use crate::{Instructions, Unmonitored};
use definition::BruteForce;

struct Case<'a> {
    board: &'a Board,
    set: &'a [Id],
    codes: Vec<Code>,
    left: u32,
    brute: &'a mut BruteForce,
    worker: Worker<'a>,
    loops: Box<dyn Loops + 'a>,
}

fn partition(board: &Board, guess: Id, set: &[Id]) -> Vec<(Feedback, Vec<Id>)> {
    let mut parts = split_by(set, |secret| board.code(guess).score(board.code(secret)));
    parts.retain(|(_, part)| part[..] != [guess]);
    parts
}

fn within(left: u32, set: &[Id]) -> Subject<'_> {
    Subject { set, left, kept: 0 }
}

impl Case<'_> {
    fn cost(&mut self) -> u64 {
        self.brute.cost(&self.codes, self.left).unwrap_or(NEVER)
    }

    fn cost_of(&mut self, guess: Id) -> u64 {
        self.brute
            .play(&self.codes, self.board.code(guess), self.left)
            .unwrap_or(NEVER)
    }

    fn guesses(&self) -> Vec<Id> {
        match self.worker.context.consistent {
            true => self.set.to_vec(),
            false => (0..self.board.rules.code_count()).collect(),
        }
    }

    fn group_bound(&mut self, left: u32) -> Bound {
        (self.loops).group_bound(
            &Ranking::new(Planes::new(self.board, self.set)),
            self.set,
            left,
            HUGE,
        )
    }

    /// The kernel's candidates, with no group left out for symmetry.
    fn listed(&mut self, node: &Node, cutoff: u32, capacity: u32) -> Vec<Candidate> {
        let filter = Filter {
            size: &node.prepared.size,
            cutoff,
            capacity,
            symmetries: None,
            sifted: false,
        };
        (self.loops)
            .candidates(&Ranking::new(Planes::new(self.board, self.set)), &filter)
            .unwrap()
    }

    fn assert_holds(&mut self, bound: Bound) {
        let cost = self.cost();
        assert!(
            bound.value == cost || (bound.value < cost && !bound.exact),
            "{bound:?}, {cost}, {:?}",
            self.codes
        );
    }
}

/// Sets of up to `most` secrets, every other one closed under a swap of pegs and colours.
fn random_set(rules: Rules, most: usize, random: &mut ChaCha8Rng) -> Vec<Id> {
    let count = rules.code_count() as usize;
    let size = random.random_range(3..=most.min(count));
    let mut set: BTreeSet<Id> = index::sample(random, count, size)
        .iter()
        .map(|id| id as Id)
        .collect();
    if random.random() && size >= 6 {
        let mut swap = oddsmith_proof::Relabelling {
            pegs: (0..rules.pegs()).collect(),
            colors: (0..rules.colors()).collect(),
        };
        swap.pegs.swap(0, 1);
        swap.colors.swap(0, random.random_range(0..2));
        let half = set.into_iter().take(size / 2);
        set = half
            .flat_map(|id| [id, swap.image(rules, rules.code(id).unwrap()).unwrap()])
            .collect();
    }
    set.into_iter().collect()
}

fn for_random_sets(boards: &[(u8, u8, bool, usize)], check: impl Fn(&mut Case)) {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for &(pegs, colors, repeats, most) in boards {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let (board, table) = (
            Board::new(rules, Instructions::Portable, &Unmonitored).unwrap(),
            TranspositionTable::new(1 << 20),
        );
        for round in 0..12 {
            let (set, consistent) = (random_set(board.rules, most, &mut random), round % 4 == 3);
            let (left, mut brute) = (
                [UNLIMITED, 3, 2][round % 3],
                BruteForce::new(board.rules, consistent),
            );
            for instructions in Instructions::available() {
                let context = Context {
                    game: &rules.numbered(),
                    tables: &board,
                    weights: None,
                    table: &table,
                    monitor: &Unmonitored,
                    instructions,
                    consistent,
                    threads: 1,
                    beam_width: None,
                };
                let codes = set.iter().map(|&id| board.code(id)).collect();
                check(&mut Case {
                    board: &board,
                    set: &set,
                    codes,
                    left,
                    brute: &mut brute,
                    worker: Worker::new(&context),
                    loops: loops::new(&context, &board),
                });
            }
        }
    }
}

const SMALL: &[(u8, u8, bool, usize)] = &[
    (2, 6, true, 13),
    (3, 4, true, 14),
    (4, 3, true, 14),
    (4, 5, false, 12),
    (5, 2, true, 14),
    (7, 2, true, 10),
];

/// Too large to solve by brute force, but not to score: they fill several vectors and overflow bytes.
const LARGE: &[(u8, u8, bool, usize)] = &[
    (3, 9, true, 500),
    (3, 11, true, 500),
    (4, 5, true, 600),
    (6, 3, true, 400),
    (9, 2, true, 500),
];

#[test]
fn every_stage_of_bound_holds() {
    for_random_sets(SMALL, |case| {
        let (set, left) = (case.set, case.left);
        let group_bound = case.group_bound(left);
        case.assert_holds(group_bound);
        for need in [group_bound.value + 1, NEVER] {
            let (one_ply_bound, _) = case
                .worker
                .kernel
                .one_ply_bound(within(left, set), need)
                .unwrap();
            case.assert_holds(one_ply_bound);
        }
        let size = case
            .worker
            .node(within(left, set), 0)
            .unwrap()
            .prepared
            .size;
        case.assert_holds(Bound::at_least(size.of(set.len() as u32).into()));
        assert!(set.len() as u32 <= size.capacity(left) || case.cost() == NEVER);
        let found = case
            .worker
            .search(within(left, set), &Part::default(), NEVER, None)
            .unwrap();
        assert_eq!((found.value, found.exact), (case.cost(), true));
        assert_eq!(
            case.worker.fits(within(left, set)).unwrap(),
            case.cost() < NEVER
        );
    });
}

#[test]
fn merging_guesses_keeps_a_guess_of_every_cost() {
    for_random_sets(SMALL, |case| {
        let node = case.worker.node(within(case.left, case.set), 0).unwrap();
        let kept = case.worker.distinct_guesses(&node, NEVER, true).unwrap();
        let costs: BTreeSet<_> = kept
            .iter()
            .map(|candidate| case.cost_of(candidate.guess))
            .collect();
        for guess in case.guesses() {
            let splits = partition(case.board, guess, case.set)[0].1.len() < case.set.len();
            // A possible secret with the same parts costs one less, and stands in for it.
            let cost = case.cost_of(guess);
            assert!(
                !splits || cost == NEVER || costs.contains(&cost) || costs.contains(&(cost - 1))
            );
        }
        assert_eq!(costs.first().copied().unwrap_or(NEVER), case.cost());
    });
}

#[test]
fn the_kernels_agree_with_the_scoring_function() {
    for_random_sets(LARGE, |case| {
        let (set, node) = (
            case.set,
            case.worker.node(within(UNLIMITED, case.set), 0).unwrap(),
        );
        let (mut fan_out, mut bounds) = (0, Vec::new());
        for guess in case.guesses() {
            let parts = partition(case.board, guess, set);
            fan_out = fan_out.max(parts.len() + 2 * usize::from(set.contains(&guess)));
            let sizes = parts
                .iter()
                .map(|(_, part)| node.prepared.size.of(part.len() as u32));
            bounds.push((set.len() as u32 + sizes.sum::<u32>(), guess));
        }
        assert_eq!(usize::from(node.prepared.fan_out), fan_out);
        bounds.sort_unstable();
        assert!(case.group_bound(UNLIMITED).value <= bounds[0].0.into());
        assert!(
            case.worker
                .kernel
                .one_ply_bound(within(UNLIMITED, set), NEVER)
                .unwrap()
                .0
                .value
                <= bounds[0].0.into()
        );
        let cutoff = bounds[bounds.len() / 4].0;
        let listed = case.listed(&node, cutoff, HUGE);
        for &(bound, guess) in bounds.iter().take_while(|&&(bound, _)| bound < cutoff) {
            assert!(
                listed
                    .iter()
                    .any(|candidate| candidate.guess == guess && candidate.bound <= bound.into())
            );
        }
    });
}

/// With enough groups to be ranked, and some with more secrets than one tile has groups.
const COLOURFUL: &[(u8, u8, bool, usize)] = &[
    (3, 14, true, 44),
    (4, 10, true, 150),
    (5, 8, true, 44),
    (5, 8, true, 400),
    (5, 10, false, 60),
    (6, 5, true, 200),
    (7, 5, true, 100),
    (9, 4, true, 60),
];

/// The highest ceiling of any group on `set`, by the scoring function.
fn highest_ceiling(board: &Board, set: &[Id], consistent: bool) -> u32 {
    let ceiling = |group: &Group| {
        let guess = board.code(board.arranged[board.blocks[group.blocks.start].start as usize]);
        let mut counts = [0u32; 16];
        for &secret in set {
            let Feedback { black, white } = guess.score(board.code(secret));
            counts[board.padded_pegs - usize::from(guess.pegs() - black - white)] += 1;
        }
        let wins = counts[board.padded_pegs].min(1);
        counts[board.padded_pegs] -= wins;
        let parts = (counts.iter().zip(group.ways)).map(|(&count, ways)| count.min(ways.into()));
        (wins == 1 || !consistent).then(|| 2 * wins + parts.sum::<u32>())
    };
    board.groups.iter().filter_map(ceiling).max().unwrap()
}

#[test]
fn the_group_bound_of_a_part_is_the_highest_ceiling_of_any_group() {
    for_random_sets(COLOURFUL, |case| {
        let (board, whole) = (case.board, Ranking::new(Planes::new(case.board, case.set)));
        let mut parts = vec![case.set.to_vec()];
        for &guess in &case.set[..3] {
            parts.extend(partition(board, guess, case.set).into_iter().map(|it| it.1));
        }
        for part in parts.iter().filter(|part| part.len() > 7) {
            let size = part.len() as u32;
            let highest = highest_ceiling(board, part, case.worker.context.consistent);
            let mut up_to =
                |need| case.loops.group_bound(&whole, part, UNLIMITED, need).value as u32;
            let group_bound = up_to(HUGE);
            assert!(group_bound >= 3 * size - highest);
            assert!(size >= 3 * highest || group_bound == 3 * size - highest);
            assert!((group_bound - 1..=group_bound).contains(&up_to(group_bound - 1)));
        }
    });
}

#[test]
fn the_sieve_drops_a_guess_only_if_the_ceilings_of_its_parts_reach_the_cutoff() {
    let dropped = Cell::new(0);
    let boards = [
        (3, 8, true, 120),
        (4, 5, true, 300),
        (4, 6, false, 150),
        (5, 3, true, 200),
        (9, 2, true, 400),
    ];
    for_random_sets(&boards, |case| {
        let (board, set, consistent) = (case.board, case.set, case.worker.context.consistent);
        let node = case.worker.node(within(UNLIMITED, set), 0).unwrap();
        let by_ceilings = |guess| {
            let of_part = |(_, part): (_, Vec<Id>)| {
                let ceiling = highest_ceiling(board, &part, consistent);
                let ceiling = ceiling.min(node.prepared.fan_out.into());
                board.size_bound(ceiling, consistent).of(part.len() as u32)
            };
            let parts = partition(board, guess, set).into_iter();
            u64::from(set.len() as u32 + parts.map(of_part).sum::<u32>())
        };
        let all = case.listed(&node, HUGE, HUGE);
        let cutoff = all.iter().map(|it| it.bound).min().unwrap() + 4;
        let filter = Filter {
            size: &node.prepared.size,
            cutoff: cutoff as u32,
            capacity: HUGE,
            symmetries: None,
            sifted: true,
        };
        let whole = Ranking::new(Planes::new(board, set));
        let kept = case.loops.candidates(&whole, &filter).unwrap();
        for candidate in all.iter().filter(|it| it.bound < cutoff).step_by(3) {
            let kept = kept.iter().find(|it| it.guess == candidate.guess);
            dropped.set(dropped.get() + usize::from(kept.is_none()));
            assert!(kept.map_or(cutoff, |it| it.bound) <= by_ceilings(candidate.guess));
        }
    });
    assert!(dropped.get() > 100, "{}", dropped.get());
}

#[test]
fn the_group_bound_rules_out_three_guesses_only_if_each_first_one_leaves_too_much() {
    let (ruled_out, left_open) = (Cell::new(0), Cell::new(0));
    for_random_sets(
        &[
            (3, 6, true, 120),
            (4, 5, true, 320),
            (4, 6, false, 300),
            (5, 4, true, 600),
        ],
        |case| {
            let verdict = case.group_bound(3);
            let counter = if verdict == Bound::NEVER {
                &ruled_out
            } else {
                &left_open
            };
            counter.set(counter.get() + 1);
            let two_find = case
                .worker
                .node(within(3, case.set), 0)
                .unwrap()
                .prepared
                .size
                .capacity(2) as usize;
            let promising = |&guess: &Id| {
                let parts = partition(case.board, guess, case.set);
                parts.iter().all(|(_, part)| part.len() <= two_find)
            };
            assert!(verdict != Bound::NEVER || !case.guesses().iter().any(promising));
        },
    );
    assert!(ruled_out.get() > 0 && left_open.get() > 0);
}

#[test]
fn symmetries_are_true_and_keys_mostly_ignore_labels() {
    let (found, equal, tried) = Default::default();
    let count = |counter: &Cell<usize>, more| counter.set(counter.get() + more);
    for_random_sets(&[SMALL, LARGE].concat(), |case| {
        let (rules, kernel) = (case.board.rules, &case.loops);
        let image = |relabelling: &oddsmith_proof::Relabelling| {
            let images = case
                .codes
                .iter()
                .map(|&code| relabelling.image(rules, code).unwrap());
            Vec::from_iter(images.collect::<BTreeSet<_>>())
        };
        for symmetry in kernel.symmetries(case.set) {
            assert_eq!(image(&symmetry.written(&rules.numbered())), case.set);
            count(&found, 1);
        }
        let mut random = ChaCha8Rng::seed_from_u64(case.set[1].into());
        let mut shuffle = kernel.standard(case.set).written(&rules.numbered());
        shuffle.pegs.shuffle(&mut random);
        shuffle.colors.shuffle(&mut random);
        count(
            &equal,
            usize::from(kernel.key(&image(&shuffle)) == kernel.key(case.set)),
        );
        count(&tried, 1);
        assert_ne!(kernel.key(&case.set[1..]), kernel.key(case.set));
    });
    assert!(found.get() > tried.get() / 4 && equal.get() > tried.get() * 3 / 4);
}

/// A signature is a number in mixed radix, and must not overflow on any board.
#[test]
fn signatures_fit_a_word() {
    for (pegs, colors) in (1..=Rules::MAX_PEGS)
        .flat_map(|pegs| (1..=Rules::MAX_COLORS).map(move |colors| (pegs, colors)))
    {
        if [true, false]
            .iter()
            .any(|&repeats| Rules::new(pegs, colors, repeats).is_ok())
        {
            let digits = (u128::from(pegs) + 1).pow(colors.into())
                * (u128::from(colors) + 1).pow(pegs.into());
            assert!(u64::try_from(digits).is_ok(), "({pegs},{colors})");
        }
    }
}

#[test]
fn the_group_bound_of_a_few_secrets_finds_the_member_that_parts_them_best() {
    let few = [
        (2, 6, true, 7),
        (4, 3, true, 7),
        (4, 6, true, 7),
        (5, 3, true, 7),
        (5, 8, true, 7),
    ];
    for_random_sets(&few.repeat(8), |case| {
        let (set, size) = (case.set, case.set.len() as u64);
        let parts = |&guess: &Id| partition(case.board, guess, set).len() as u64;
        let expected = match size - set.iter().map(parts).max().unwrap() {
            1 => Bound::exactly(2 * size - 1),
            2 => Bound::exactly(2 * size),
            _ => Bound::at_least(2 * size),
        };
        assert_eq!(case.group_bound(UNLIMITED), expected);
    });
}

#[test]
fn sets_on_the_edge_of_a_limit_fit_just_if_brute_force_finds_a_tree() {
    let answers = RefCell::new(BTreeSet::new());
    for_random_sets(&[(2, 6, true, 20); 8], |case| {
        let fits = case.cost() < NEVER;
        // The second answer comes from the transposition table.
        for _ in 0..2 {
            assert_eq!(case.worker.fits(within(case.left, case.set)).unwrap(), fits);
        }
        assert!(!case.worker.fits(within(1, case.set)).unwrap());
        let size = case
            .worker
            .node(within(case.left, case.set), 0)
            .unwrap()
            .prepared
            .size;
        assert_eq!(size.capacity(1), 1);
        answers.borrow_mut().insert((case.left, fits));
    });
    assert!(answers.borrow().contains(&(3, true)) && answers.borrow().contains(&(3, false)));
}

#[test]
fn bounds_combine() {
    let (exact, least) = (Bound::exactly(9), Bound::at_least(7));
    assert_eq!([exact.and(exact), least.and(exact)], [exact; 2]);
    assert!(exact.settles(10) && least.settles(7) && !least.settles(8));
    assert_eq!(
        [exact.total(), least.total()],
        [Total::Exactly(9), Total::AtLeast(7)]
    );
}

#[test]
fn the_guesses_listed_under_a_limit_are_those_with_no_part_too_large() {
    for_random_sets(LARGE, |case| {
        let (set, node) = (
            case.set,
            case.worker.node(within(UNLIMITED, case.set), 0).unwrap(),
        );
        let largest = |guess| {
            partition(case.board, guess, set)
                .iter()
                .map(|(_, part)| part.len())
                .max()
        };
        let guesses: BTreeSet<_> = case
            .guesses()
            .into_iter()
            .map(|id| (largest(id), id))
            .collect();
        let capacity = guesses.iter().nth(guesses.len() / 3).unwrap().0;
        let listed = case.listed(&node, HUGE, capacity.unwrap() as u32);
        let allowed = guesses
            .iter()
            .filter(|guess| guess.0 <= capacity)
            .map(|guess| guess.1);
        assert_eq!(
            BTreeSet::from_iter(listed.iter().map(|it| it.guess)),
            BTreeSet::from_iter(allowed)
        );
    });
}
