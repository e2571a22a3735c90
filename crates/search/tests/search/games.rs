//! Other games, rules and weights, against the definition of a cost.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use oddsmith_proof::{
    Certificate, Game, Ledger, Numbered, Prior, Ruleset, Scoring, Slip, Tree, Words,
};
use oddsmith_rules::mastermind::Clue;
use oddsmith_search::{Instructions, Monitor, SearchError};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::*;

type General = Position<Numbered>;

/// Whether a guess may follow a clue.
type HardMode<'a> = &'a dyn Fn(Clue<u32>, u32) -> bool;

/// Tries every guess on every set. It keeps the guesses that are still allowed as a list.
struct Definition<'a> {
    position: &'a General,
    hard: HardMode<'a>,
    costs: HashMap<(Vec<u32>, Vec<u32>, u32), Option<u64>>,
}

impl Definition<'_> {
    fn solve(position: &General, hard: HardMode) -> Option<u64> {
        let allowed = |&guess: &u32| position.clues.iter().all(|&clue| hard(clue, guess));
        let guesses = Vec::from_iter((0..position.rules.codes()).filter(allowed));
        let (set, left) = (position.secrets(), position.guesses_left().unwrap_or(99));
        let costs = HashMap::new();
        let mut definition = Definition {
            position,
            hard,
            costs,
        };
        match position.opening {
            Some(opening) => definition.play(&set, &guesses, opening, left),
            None => definition.cost(&set, &guesses, left),
        }
    }

    fn cost(&mut self, set: &[u32], guesses: &[u32], left: u32) -> Option<u64> {
        let (game, left) = (&self.position.rules, left.min(set.len() as u32));
        if set.len() == 1 {
            return (left > 0).then_some(self.position.weight(set[0]));
        }
        let key = (set.to_vec(), guesses.to_vec(), left);
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let tells = |&&guess: &&u32| {
            set.iter()
                .any(|&it| game.score(guess, it) != game.score(guess, set[0]))
        };
        let tried = if self.position.consistent {
            set
        } else {
            guesses
        };
        let costs = tried.iter().filter(tells);
        let cost = costs
            .filter_map(|&it| self.play(set, guesses, it, left))
            .min();
        self.costs.insert(key, cost);
        cost
    }

    fn play(&mut self, set: &[u32], guesses: &[u32], guess: u32, left: u32) -> Option<u64> {
        let (mut parts, left) = (BTreeMap::<_, Vec<_>>::new(), left.checked_sub(1)?);
        for &secret in set.iter().filter(|&&secret| secret != guess) {
            let feedback = self.position.rules.score(guess, secret);
            parts.entry(feedback).or_default().push(secret);
        }
        let mut total = self.position.weight_of(set);
        for (feedback, part) in parts {
            let allowed = |&next: &u32| (self.hard)(Clue::new(guess, feedback), next);
            let later = Vec::from_iter(guesses.iter().copied().filter(allowed));
            total += self.cost(&part, &later, left)?;
        }
        Some(total)
    }
}

struct Text(Mutex<String>);

impl Monitor for Text {
    fn recorded(&self, line: &str) {
        self.0.lock().unwrap().push_str(line);
    }
}

/// Solves and proves a position, and returns the ledger's text. With one more, its claim must be refused.
fn assert_total(position: &General, expected: Option<u64>, threads: usize) -> String {
    let mut options = Options::default();
    options.threads = threads;
    let solver = Solver::new(position.rules.clone(), &options);
    match solver.solve(position, &Unmonitored) {
        Ok(found) => {
            let total = found.tree.play_through().unwrap().total;
            assert_eq!(
                [Some(total), Some(found.total)],
                [expected; 2],
                "{position:?}"
            );
        }
        Err(error) => assert_eq!(
            (error, expected),
            (SearchError::NoTreeFits, None),
            "{position:?}"
        ),
    }
    let mut ledger = Ledger::new(position.clone());
    let text = Text(ledger.header().into());
    let proving = solver.prove(&mut ledger, None, None, &text);
    let audit = ledger.audit();
    assert!(
        proving.is_ok() && audit.fault.is_none(),
        "{proving:?} {audit:?} {position:?}"
    );
    assert_eq!(audit.best.map(|(_, stats)| stats.total), expected);
    if let Some(total) = expected {
        let guesses = position.opening.map(|guess| vec![guess]);
        let piece = oddsmith_proof::Piece::new(Vec::new(), guesses, total + 1);
        let (_, refused) = solver.recheck(position, &[&piece], &Unmonitored).unwrap();
        assert!(refused.is_some(), "{position:?}");
    }
    text.0.into_inner().unwrap()
}

/// Up to `most` secrets, with weights of one of several kinds, and any limits.
fn random_position(game: Numbered, most: usize, random: &mut ChaCha8Rng) -> General {
    let (count, kind) = (
        random.random_range(most / 2..=most),
        random.random_range(0..6),
    );
    let secrets = (0..game.codes()).choose_multiple(random, count);
    let mut weights = Vec::from_iter(secrets.iter().map(|_| match kind {
        0 | 1 => 1,
        2 => random.random_range(0..3),
        3 => random.random_range(1..20),
        4 => 1 << random.random_range(0..38),
        _ => (1 << 36) + random.random_range(0..3),
    }));
    weights[0] = weights[0].max(1);
    let (&secret, guess) = (
        secrets.choose(random).unwrap(),
        random.random_range(0..game.codes()),
    );
    let mut position = Position::new(game.clone());
    position.prior = Some(Prior::new(secrets.into_iter().zip(weights)).unwrap());
    let clue = Clue::new(guess, game.score(guess, secret));
    (position.clues).extend((guess != secret && random.random_ratio(1, 5)).then_some(clue));
    position.consistent = random.random_ratio(1, 6);
    position.max_guesses = random
        .random_ratio(2, 5)
        .then(|| random.random_range(2..=5));
    let opening = random
        .random_ratio(1, 6)
        .then(|| random.random_range(0..game.codes()));
    position.opening = opening.filter(|&it| position.allows(it, secret));
    position
}

fn random_words(
    count: usize,
    (length, letters): (usize, u8),
    random: &mut ChaCha8Rng,
) -> Vec<String> {
    let mut word = |_| {
        (0..length)
            .map(|_| char::from(b'a' + random.random_range(0..letters)))
            .collect()
    };
    (0..count).map(&mut word).collect()
}

/// Wordle's marks, as its rules are usually told.
fn marks(guess: &str, secret: &str) -> String {
    let pairs = || guess.chars().zip(secret.chars());
    let mut spare = Vec::from_iter(pairs().filter(|(a, b)| a != b).map(|(_, b)| b));
    let mark = |(ours, theirs)| match spare.iter().position(|&it| it == ours) {
        _ if ours == theirs => 'g',
        Some(place) => {
            spare.remove(place);
            'y'
        }
        None => 'b',
    };
    pairs().map(mark).collect()
}

/// Each green stays, and each letter comes as often as it was green or yellow.
fn is_hard(earlier: &str, marks: &str, guess: &str) -> bool {
    let shown = || earlier.chars().zip(marks.chars());
    let count = |letter| {
        shown()
            .filter(|&(it, mark)| it == letter && mark != 'b')
            .count()
    };
    (shown().zip(guess.chars())).all(|((letter, mark), ours)| {
        (mark != 'g' || letter == ours) && guess.matches(letter).count() >= count(letter)
    })
}

#[test]
fn words_score_as_their_rules_are_told() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for shape in [(1, 3), (5, 4), (8, 6), (9, 3), (16, 9)] {
        let list = random_words(40, shape, random);
        for &scoring in Scoring::ALL {
            let words = Words::new(&list, scoring, false).unwrap();
            for (guess, secret) in list.iter().flat_map(|a| list.iter().map(move |b| (a, b))) {
                let marks = marks(guess, secret);
                let [black, white] = ['g', 'y'].map(|it| marks.matches(it).count());
                let expected = match scoring {
                    Scoring::Wordle => marks,
                    Scoring::Likeness => black.to_string(),
                    _ => format!("{black},{white}"),
                };
                let [guess, secret] = [guess, secret].map(|it| words.read_code(it).unwrap());
                assert_eq!(words.feedback_text(words.score(guess, secret)), expected);
                assert_eq!(
                    words.read_feedback(&expected),
                    Some(words.score(guess, secret))
                );
            }
            let (all, mut scores) = (Vec::from_iter(0..words.codes()), Vec::new());
            for &guess in &all {
                words.score_all(guess, &all, &mut scores);
                assert!(
                    all.iter()
                        .map(|&it| words.score(guess, it))
                        .eq(scores.clone())
                );
            }
        }
    }
}

#[test]
fn word_games_match_brute_force_and_are_certified() {
    let (random, mut impossible) = (&mut ChaCha8Rng::seed_from_u64(2), 0);
    let rules = [
        (Scoring::Wordle, true),
        (Scoring::Wordle, false),
        (Scoring::Likeness, false),
        (Scoring::Pegs, false),
    ];
    for (round, (scoring, hard)) in rules.repeat(60).into_iter().enumerate() {
        let shape = *[(2, 9), (3, 5), (3, 10), (4, 3), (6, 14)]
            .choose(random)
            .unwrap();
        let words = Words::new(random_words(90, shape, random), scoring, hard).unwrap();
        let most = if scoring == Scoring::Wordle { 22 } else { 12 };
        let position = random_position(Numbered::new(words.clone()), most, random);
        let allowed = |clue: Clue<u32>, guess| {
            let [earlier, guess] = [clue.guess, guess].map(|it| &words.words()[it as usize]);
            !hard || is_hard(earlier, &words.feedback_text(clue.feedback), guess)
        };
        let expected = Definition::solve(&position, &allowed);
        let text = assert_total(&position, expected, 1 + round % 3 / 2);
        let stored = Ledger::from_bytes(text.as_bytes()).unwrap();
        assert_eq!((stored.position(), stored.audit().fault), (&position, None));
        impossible += usize::from(expected.is_none());
    }
    assert!((10..80).contains(&impossible), "{impossible}");
}

#[test]
fn mastermind_variants_match_brute_force_and_are_certified() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for (pegs, colors, repeats) in [
        (2, 5, true),
        (3, 3, true),
        (3, 4, false),
        (4, 2, true),
        (3, 4, true),
    ]
    .repeat(40)
    {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let rules = rules.varied(random.random(), random.random()).unwrap();
        let mut position = random_position(rules.numbered(), 13, random);
        // Weights that go by the pattern of repeats leave symmetries, but not all.
        if rules.code_count() < 28 && rules.whites() && random.random() {
            let (by_count, favoured): ([u64; 4], _) = (
                random.random::<[u8; 4]>().map(|it| 1 + u64::from(it % 4)),
                random.random_range(0..2 * colors),
            );
            let weigh = |code: Code| {
                let count = (0..colors)
                    .filter(|&it| code.colors().any(|color| color == it))
                    .count();
                by_count[count] + u64::from(code.colors().next() == Some(favoured))
            };
            position = Position::new(rules.numbered());
            position.prior = Prior::new((0..).zip(rules.codes().map(weigh))).ok();
        }
        let expected = Definition::solve(&position, &|_, _| true);
        let text = assert_total(&position, expected, 1);
        assert_eq!(
            Ledger::from_bytes(text.as_bytes()).unwrap().position(),
            &position
        );
        let typed = position.mastermind().unwrap();
        if expected.is_some_and(|total| total < u32::MAX.into()) {
            let (solver, tree) = (solver(&typed), solve(&typed).tree);
            assert_eq!(Tree::from_bytes(&tree.to_bytes()).as_ref(), Ok(&tree));
            let bytes = solver.certify(&tree, &Unmonitored).unwrap().to_bytes();
            let stats = Certificate::from_bytes(&bytes).unwrap().check();
            assert_eq!(stats.ok().map(|it| it.total), expected);
        }
    }
}

fn weighed(mut position: Position, weight: impl Fn(usize) -> Option<u64>) -> Position {
    let colors = |code: Code| std::collections::BTreeSet::from_iter(code.colors()).len();
    let secrets = position.rules.codes();
    position.prior = Prior::new(secrets.filter_map(|it| Some((it, weight(colors(it))?)))).ok();
    position
}

#[test]
fn known_totals_of_variants() {
    let mixed = |colors| (colors > 1).then_some(1);
    let black =
        |pegs, colors| Position::new(start(pegs, colors).rules.varied(true, false).unwrap());
    for (position, total) in [
        (weighed(start(3, 4), mixed), 192),
        // Wiener, 1995.
        (weighed(start(4, 6), mixed), 5600),
        (
            weighed(start(3, 4), |colors| Some(if colors == 2 { 3 } else { 1 })),
            423,
        ),
        (black(2, 3), 25),
        (black(3, 3), 95),
        // Equal weights that are not 1 take the other kernel, and the other half of the checker.
        (weighed(start(4, 5), |_| Some(3)), 3 * 2463),
        (weighed(within(5, start(4, 6)), |_| Some(2)), 2 * 5626),
        (weighed(consistent(start(4, 6)), |_| Some(7)), 7 * 5660),
        (weighed(without_repeats(4, 6), |_| Some(2)), 2 * 1446),
    ] {
        assert_total(&position.numbered(), Some(total), 2);
    }
}

/// The checker shares no loop with the search, so it vouches for lists too long for brute force.
#[test]
fn longer_lists_are_certified_and_their_trees_depend_on_no_option() {
    let random = &mut ChaCha8Rng::seed_from_u64(4);
    for (count, shape, scoring, hard) in [
        (500, (4, 12), Scoring::Wordle, false),
        (400, (4, 9), Scoring::Wordle, true),
        (700, (9, 7), Scoring::Wordle, false),
        (150, (5, 6), Scoring::Pegs, false),
        (70, (6, 3), Scoring::Likeness, false),
    ] {
        let game =
            Numbered::new(Words::new(random_words(count, shape, random), scoring, hard).unwrap());
        for heaviest in [1, 1000] {
            let mut position = Position::new(game.clone());
            let secrets =
                (0..game.codes() * 9 / 10).map(|it| (it, random.random_range(1..=heaviest)));
            position.prior = Prior::new(secrets).ok();
            let solve = |(instructions, threads)| {
                let mut options = Options::default();
                (options.instructions, options.threads) = (instructions, threads);
                Solver::new(game.clone(), &options)
                    .solve(&position, &Unmonitored)
                    .unwrap()
            };
            let found = Vec::from_iter(Instructions::available().zip(1..).map(solve));
            assert!(found.iter().all(|it| it.tree == found[0].tree));
            assert_total(&position, Some(found[0].total), 2);
        }
    }
}

/// A number, which is lower, the same or higher.
struct HigherOrLower(u32);

impl Game for HigherOrLower {
    fn rules(&self) -> String {
        format!("higher-or-lower {}", self.0)
    }

    fn codes(&self) -> u32 {
        self.0
    }

    fn score(&self, guess: u32, secret: u32) -> u32 {
        u32::from(secret >= guess) + u32::from(secret > guess)
    }
}

#[test]
fn a_toy_game_needs_only_the_trait() {
    let mut position = Position::new(Numbered::new(HigherOrLower(100)));
    assert_total(&position, Some(580), 2);
    position.max_guesses = Some(6);
    assert_total(&position, None, 1);
    let random = &mut ChaCha8Rng::seed_from_u64(5);
    for _ in 0..30 {
        let position = random_position(Numbered::new(HigherOrLower(25)), 20, random);
        assert_total(&position, Definition::solve(&position, &|_, _| true), 1);
    }
}

#[test]
fn a_tree_that_forgets_a_clue_is_none_in_hard_mode() {
    let list = ["bat", "cat", "hat", "mat", "rat", "chm"];
    let position = |hard| {
        let mut position = Position::new(Numbered::new(
            Words::new(list, Scoring::Wordle, hard).unwrap(),
        ));
        let number = |word| position.rules.read_code(word).unwrap();
        (position.prior, position.opening) = (
            Prior::even(list[..5].iter().map(|it| number(it))).ok(),
            Some(number("bat")),
        );
        position
    };
    let easy = Solver::new(position(false).rules, &Options::default())
        .solve(&position(false), &Unmonitored);
    let mishap = Tree::new(position(true), easy.unwrap().tree.root)
        .play_through()
        .unwrap_err();
    assert_eq!(
        (mishap.slip, position(true).rules.code_text(mishap.code)),
        (Slip::NotHard, "chm".into())
    );
}

#[test]
fn a_table_of_feedback_must_fit_the_memory() {
    let (position, mut options) = (
        Position::new(Numbered::new(HigherOrLower(1000))),
        Options::default(),
    );
    options.memory = 1_000_000;
    let error = Solver::new(position.rules.clone(), &options).solve(&position, &Unmonitored);
    assert_eq!(error.err(), Some(SearchError::TooLarge));
}

#[test]
fn errors_keep_their_released_numbers() {
    use SearchError::*;
    let released = [
        NoSecrets,
        NoTreeFits,
        IllegalOpening,
        OtherRules,
        FalseFindings,
        NotOptimal,
        Stopped,
    ];
    assert_eq!(released.map(|it| it as u8), [0, 1, 2, 3, 4, 5, 6]);
}
