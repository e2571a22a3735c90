//! Penney's game against published values, brute force, and one method against the other.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};
use oddsmith_rules::penney::Pattern;
use oddsmith_solve::penney::{
    Alphabet, Chain, Die, Flips, Game, Method, Odds, PatternSet, PenneyError, best_replies, fair,
    markov, parse_chance,
};
use oddsmith_solve::{Cancelled, Unwatched, Watch};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn ratio(text: &str) -> BigRational {
    text.parse().unwrap()
}

fn die(alphabet: &str) -> Die {
    Alphabet::parse(alphabet).unwrap().die().clone()
}

fn game(alphabet: &str, patterns: &str) -> Result<Game, PenneyError> {
    let alphabet = Alphabet::parse(alphabet)?;
    let patterns = patterns.split(' ').map(|it| alphabet.read(it).unwrap());
    Game::new(alphabet.die().clone(), patterns.collect())
}

fn by_both_methods(game: &Game) -> Odds {
    let odds = game.odds(Method::Conway).unwrap();
    assert_eq!(odds, game.odds(Method::Markov).unwrap(), "{game:?}");
    odds
}

fn odds(alphabet: &str, patterns: &str) -> Odds {
    by_both_methods(&game(alphabet, patterns).unwrap())
}

fn random_game(rng: &mut ChaCha8Rng, longest: usize) -> Game {
    loop {
        let faces = rng.random_range(2..5_u8);
        let weights: Vec<u32> = (0..faces).map(|_| rng.random_range(0..6)).collect();
        let total = weights.iter().sum::<u32>().max(1);
        let chance = |&it: &u32| BigRational::new(it.into(), total.into());
        let chances: Vec<_> = weights.iter().map(chance).collect();
        let patterns = (0..rng.random_range(1..7)).map(|_| {
            let length = rng.random_range(1..=longest);
            (0..length).map(|_| rng.random_range(0..faces)).collect()
        });
        let patterns = patterns.collect();
        if let Ok(game) = Die::loaded(&chances).and_then(|die| Game::new(die, patterns)) {
            return game;
        }
    }
}

#[test]
fn the_classic_table() {
    let rows = [
        ("THH", "7/8", "7"),
        ("THH", "3/4", "13/2"),
        ("HHT", "2/3", "6"),
        ("HHT", "2/3", "16/3"),
        ("TTH", "2/3", "16/3"),
        ("TTH", "2/3", "6"),
        ("HTT", "3/4", "13/2"),
        ("HTT", "7/8", "7"),
    ];
    for (first, (reply, win, mean)) in Pattern::all(3).zip(rows) {
        let (replies, chance) = fair::best_replies(first);
        assert_eq!(format!("{replies:?} {chance}"), format!("[{reply}] {win}"));
        let odds = odds("HT", &format!("{first} {reply}"));
        assert_eq!((&odds.wins[1], odds.mean), (&ratio(win), ratio(mean)));
    }
}

#[test]
fn known_games() {
    let bent = "H=1/3,T=2/3";
    for (alphabet, patterns, wins) in [
        ("HT", "THTH HTHH", "9/14 5/14"),
        ("HT", "HHHH TTT", "7/22 15/22"),
        ("HT", "HH TH", "1/4 3/4"),
        ("HT", "HHTH HTHH THHH", "4/13 17/52 19/52"),
        (bent, "HTH HHT", "2/5 3/5"),
        ("HT", "HH THHT", "1 0"),
        ("H=0,T=1", "HT TT", "0 1"),
    ] {
        let wins: Vec<_> = wins.split(' ').map(ratio).collect();
        assert_eq!(odds(alphabet, patterns).wins, wins, "{patterns}");
    }
    for (alphabet, patterns, mean) in [
        ("HT", "THTH", "20"),
        ("HT", "HTHH", "18"),
        (bent, "HTH HHT", "93/10"),
        ("A-Z", "ABRACADABRA", "3670344487444778"),
    ] {
        assert_eq!(odds(alphabet, patterns).mean, ratio(mean));
    }
    // A geometric wait has variance (1 − p) / p².
    assert_eq!(odds(bent, "H").variance, ratio("6"));
    assert_eq!(odds("HT", "HH").variance, ratio("22"));
    // HH is alone only if it opens the game; otherwise a T came just before.
    let tied = odds("HT", "HH THH");
    assert_eq!(tied.wins, [ratio("1/4"), ratio("0")]);
    assert_eq!(tied.tie, ratio("3/4"));
}

#[test]
fn the_methods_agree_on_random_games() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut ties = 0;
    for round in 0..4000 {
        let odds = by_both_methods(&random_game(&mut rng, [4, 7, 7, 25][round % 4]));
        assert!((odds.wins.iter().sum::<BigRational>() + &odds.tie).is_one());
        ties += usize::from(!odds.tie.is_zero());
    }
    assert!(ties > 200, "only {ties} games could tie");
}

#[test]
fn the_methods_agree_on_long_patterns_and_many_players() {
    let long = format!("{}T {}", "H".repeat(999), "TH".repeat(400));
    odds("HT", &long);
    odds("H=0.3,T=0.7", &long);
    let everyone = by_both_methods(&Game::fair(&Pattern::all(5).collect::<Vec<_>>()).unwrap());
    assert_eq!(everyone.wins, vec![ratio("1/32"); 32]);
    assert_eq!((everyone.mean, everyone.variance), (ratio("5"), ratio("0")));
}

#[test]
fn prospects_satisfy_the_equations_of_the_chain() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..100 {
        let game = random_game(&mut rng, 5);
        let chain = Chain::new(&game).unwrap();
        let prospects = markov::prospects(&chain).unwrap();
        assert_eq!(prospects[0].wins, game.odds(Method::Conway).unwrap().wins);
        for (state, prospect) in prospects.iter().enumerate() {
            let ahead = chain.steps(state).map(|(to, p)| p * &prospects[to].flips);
            let flip = BigInt::from(!chain.automaton().is_final(state));
            assert_eq!(prospect.flips, ahead.sum::<BigRational>() + flip);
        }
    }
}

#[test]
fn dense_absorption_agrees_and_spots_a_trap() {
    let game = game("H=1/3,T=2/3", "HTH HHT").unwrap();
    let automaton = oddsmith_solve::Automaton::new(2, game.patterns());
    let row = |state| match automaton.is_final(state) {
        true => vec![],
        false => vec![automaton.next(state, 0), automaton.next(state, 1)],
    };
    let next: Vec<_> = (0..automaton.states()).map(row).collect();
    let ends = markov::absorb(game.die(), &next).unwrap();
    assert_eq!(ends, ["0", "0", "0", "0", "3/5", "2/5"].map(ratio));
    assert_eq!(
        markov::absorb(game.die(), &[vec![1, 2], vec![1, 1], vec![]]),
        None
    );
}

/// Adds the chance of every run of at most `left` more flips to its winner, the tie, or neither.
fn enumerate(game: &Game, run: &[u8], chance: BigRational, left: usize, sums: &mut [BigRational]) {
    let players = game.patterns().len();
    let done = (0..players).filter(|&it| run.ends_with(&game.patterns()[it]));
    match done.collect::<Vec<_>>()[..] {
        [player] => sums[player] += chance,
        [_, ..] => sums[players] += chance,
        [] if left == 0 => sums[players + 1] += chance,
        [] => game.die().letters().for_each(|letter| {
            let (run, chance) = (
                [run, &[letter]].concat(),
                &chance * game.die().chance(letter),
            );
            enumerate(game, &run, chance, left - 1, sums);
        }),
    }
}

#[test]
fn within_agrees_with_listing_every_run() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for round in 0..120 {
        let (game, flips) = (random_game(&mut rng, 4), round % 6);
        let mut sums = vec![BigRational::zero(); game.patterns().len() + 2];
        enumerate(&game, &[], BigRational::one(), flips, &mut sums);
        let within = game.within(flips, &Unwatched).unwrap();
        assert_eq!(
            [within.wins, vec![within.tie, within.unfinished]].concat(),
            sums
        );
    }
}

/// Small sets of every kind of die, each with the chance of `[a][b]`: that b comes before a.
fn small_sets() -> impl Iterator<Item = (PatternSet, Vec<Vec<BigRational>>)> {
    let dice = [
        ("HT", 8),
        ("ABC", 4),
        ("ABCD", 3),
        ("H=1/3,T=2/3", 6),
        ("H=0.52,T=0.48", 6),
        ("H=0.95,T=0.05", 6),
        ("H=1,T=0", 3),
        ("A=1/2,B=1/3,C=1/6", 4),
        ("A=2/5,B=1/5,C=2/5", 4),
        ("A=1/2,B=0,C=1/2", 3),
    ];
    let sets = dice.into_iter().flat_map(|(alphabet, longest)| {
        (1..=longest).map(move |length| PatternSet::new(die(alphabet), length).unwrap())
    });
    sets.map(|set| {
        let (all, pairs) = (0..set.size(), set.matrix().unwrap());
        let win = |a, b| pairs.wins(a, b).map_or(BigRational::zero(), |[_, win]| win);
        let row = |a| all.clone().map(|b| win(a, b)).collect();
        (set, all.clone().map(row).collect())
    })
}

#[test]
fn the_pair_formula_agrees_with_the_chain() {
    for (set, matrix) in small_sets().filter(|(it, _)| it.size() <= 32) {
        for (a, b) in (0..set.size()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let wins = match Game::new(set.die().clone(), vec![set.pattern(a), set.pattern(b)]) {
                Ok(game) => game.odds(Method::Markov).unwrap().wins,
                Err(_) => vec![BigRational::zero(); 2],
            };
            assert_eq!(wins, [matrix[b][a].clone(), matrix[a][b].clone()]);
        }
    }
    let [a, b] = [0, 1 << 62].map(|index| Pattern::new(63, index).unwrap());
    let odds = by_both_methods(&Game::fair(&[a, b]).unwrap());
    assert_eq!(
        fair::win(a, b).unwrap().to_string(),
        odds.wins[0].to_string()
    );
    assert_eq!(fair::win(a, a), None);
}

#[test]
fn replies_and_openings_agree_with_trying_everything() {
    for (set, matrix) in small_sets() {
        let best: Vec<_> = matrix.iter().map(|row| row.iter().max().unwrap()).collect();
        for (first, replies) in set.replies(&Unwatched).unwrap().iter().enumerate() {
            let all =
                (0..set.size()).filter(|&it| it != first && &matrix[first][it] == best[first]);
            let all: Vec<_> = all.map(|it| set.pattern(it)).collect();
            assert_eq!(
                (&replies.patterns, &replies.win),
                (&all, best[first]),
                "{set:?} {first}"
            );
            if set.die().is_fair_coin() {
                let (quick, _) =
                    fair::best_replies(Pattern::new(set.length(), first as u64).unwrap());
                let quick: Vec<Vec<u8>> = quick.iter().map(|it| it.letters().collect()).collect();
                assert_eq!(quick, all);
            }
        }
        let least = *best.iter().min().unwrap();
        let all: Vec<_> = (0..set.size()).filter(|&it| best[it] == least).collect();
        let openings = set.openings(&Unwatched).unwrap();
        assert_eq!((openings.patterns, &openings.reply_wins), (all, least));
    }
}

#[test]
fn a_long_list_of_ties_is_cut_and_says_so() {
    let die = die("A=2/5,B=2/5,C=1/5");
    let replies = best_replies(&die, &[2; 60], &Unwatched).unwrap();
    assert!(replies.more);
    assert_eq!(replies.patterns.len(), 256);
    let game = Game::new(die, vec![replies.patterns[9].clone(), vec![2; 60]]).unwrap();
    assert_eq!(by_both_methods(&game).wins[0], replies.win);
}

#[test]
fn openings_follow_csirik_and_the_oeis() {
    let counts = [4, 2, 2, 2, 6, 10, 22, 42, 86, 166];
    for length in 3..=16 {
        let set = PatternSet::new(Die::fair_coin(), length).unwrap();
        let openings = set.openings(&Unwatched).unwrap();
        if let Some(&count) = counts.get(length - 3) {
            assert_eq!(openings.patterns.len(), count);
        }
        if length >= 4 {
            let (wins, losses) = ((1 << (length - 1)) + 1, (1 << (length - 2)) + 1);
            assert_eq!(
                openings.reply_wins,
                ratio(&format!("{wins}/{}", wins + losses))
            );
            let csirik: Pattern = format!("H{}HH", "T".repeat(length - 3)).parse().unwrap();
            assert!(openings.patterns.contains(&(csirik.index() as usize)));
        }
    }
}

/// For each number of links from 1, the strongest weakest link of a closed walk that long.
fn closed_walks(matrix: &[Vec<BigRational>]) -> Vec<BigRational> {
    let mut chances: Vec<&BigRational> = matrix.iter().flatten().collect();
    chances.sort();
    let rank = |it| chances.partition_point(|&other| other < it);
    let ranks: Vec<Vec<usize>> = matrix
        .iter()
        .map(|row| row.iter().map(rank).collect())
        .collect();
    let all = || 0..matrix.len();
    let walks = std::iter::successors(Some(ranks.clone()), |walk| {
        let longer = |a: usize, b: usize| all().map(|c| walk[a][c].min(ranks[c][b])).max().unwrap();
        Some(
            all()
                .map(|a| all().map(|b| longer(a, b)).collect())
                .collect(),
        )
    });
    let closed = |walk: Vec<Vec<usize>>| chances[all().map(|it| walk[it][it]).max().unwrap()];
    walks.take(matrix.len()).map(closed).cloned().collect()
}

#[test]
fn rings_agree_with_trying_every_walk() {
    for (set, matrix) in small_sets().filter(|(it, _)| it.size() <= 32) {
        let walks = closed_walks(&matrix);
        let shortest = walks.iter().position(|it| it > &ratio("1/2"));
        let rings = set.rings(&Unwatched).unwrap();
        assert_eq!(rings.is_some(), shortest.is_some());
        let Some((rings, shortest)) = rings.zip(shortest) else {
            continue;
        };
        let strongest = walks.iter().position(|it| Some(it) == walks.iter().max());
        for (ring, last) in [
            (rings.shortest, shortest),
            (rings.strongest, strongest.unwrap()),
        ] {
            assert_eq!(
                (ring.patterns.len(), &ring.weakest),
                (last + 1, &walks[last])
            );
            assert_eq!(ring.wins.iter().min(), Some(&ring.weakest));
            for (place, win) in ring.wins.iter().enumerate() {
                let next = ring.patterns[(place + 1) % ring.patterns.len()];
                assert_eq!(win, &matrix[next][ring.patterns[place]]);
            }
        }
    }
    let classic = PatternSet::new(Die::fair_coin(), 3)
        .unwrap()
        .rings(&Unwatched);
    assert_eq!(
        classic.unwrap().unwrap().shortest.patterns,
        [0b001, 0b011, 0b110, 0b100]
    );
}

#[test]
fn seeded_flips_follow_the_odds() {
    let game = game("H=1/3,T=2/3", "HTH HHT").unwrap();
    let mut flips = Flips::new(&game, 7).unwrap();
    assert_eq!(flips.round(), Flips::new(&game, 7).unwrap().round());
    let wins = (0..10_000)
        .filter(|_| flips.round().finishers == [0])
        .count();
    assert!(
        wins.abs_diff(4000) < 200,
        "{wins} is over four deviations off"
    );
}

#[test]
fn chances_and_alphabets_are_read_as_people_write_them() {
    for text in [
        "1/4",
        "0.25",
        ".25",
        "0,25",
        "25%",
        " 25 % ",
        "2.5e-1",
        "2 / 8",
        "0.25.",
        "25%.",
        "0.125/0.5",
    ] {
        assert_eq!(parse_chance(text), Ok(ratio("1/4")), "{text}");
    }
    for text in [
        "", "1/0", "a", "0.2.5", "1/1,000", "1/1.000", "0.333...", "1..", ".", "%", "0.-5",
        "1e99999",
    ] {
        assert!(
            matches!(parse_chance(text), Err(PenneyError::NotAChance(_))),
            "{text}"
        );
    }
    for text in [
        "A=0,5,B=0,25,C=0,25",
        "A = 50%; B = 25%; C = 1/4;",
        "A:.5 B:.25 C:.25",
    ] {
        assert_eq!(Alphabet::parse(text), Alphabet::parse("A=1/2,B=1/4,C=1/4"));
    }
    for text in ["A-C", "A, B, C", "A=1/3,B=1/3,C=1/3"] {
        assert_eq!(Alphabet::parse(text), Alphabet::parse("ABC"));
    }
    for text in [
        "",
        "A",
        "ABA",
        "A=1/2,B=1/3",
        "A=1/2,B",
        "AB=1/2,C=1/2",
        "Z-A",
        "A=2,B=-1",
        "=",
    ] {
        assert!(Alphabet::parse(text).is_err(), "{text}");
    }
    assert_eq!(
        Alphabet::parse("aAb").unwrap().read("AaB"),
        Ok(vec![1, 0, 2])
    );
}

#[test]
fn an_alphabet_never_gains_a_face_from_punctuation() {
    for text in [
        "A,B,C.",
        "A-Z.",
        "H/T",
        "{A,B,C}",
        "[A-Z]",
        "'AB'",
        "1–6",
        "1,2,…,6",
        "1-20",
        "8,9,10",
        "up,down",
    ] {
        assert_eq!(
            Alphabet::parse(text),
            Err(PenneyError::DoubtfulAlphabet(text.into()))
        );
    }
    for (text, faces) in [("A-Z, 0-9", 36), ("0-9a-f", 16), ("A&%$#_{}", 8), ("A.", 2)] {
        assert_eq!(die(text).faces(), faces, "{text}");
    }
}

#[test]
fn an_alphabet_reads_what_it_writes() {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    for _ in 0..1000 {
        let mut pool: Vec<char> = "Aa1é./|–{}'%".chars().collect();
        let (faces, most) = (rng.random_range(2..5), rng.random_range(1..3));
        let weights: Vec<u32> = (0..faces).map(|_| rng.random_range(1..=most)).collect();
        let total: u32 = weights.iter().sum();
        let face = |weight| {
            let symbol = pool.swap_remove(rng.random_range(0..pool.len()));
            format!("{symbol}={weight}/{total},")
        };
        let alphabet = Alphabet::parse(&weights.iter().map(face).collect::<String>()).unwrap();
        assert_eq!(Alphabet::parse(&alphabet.to_string()), Ok(alphabet));
    }
}

#[test]
fn impossible_games_are_named() {
    assert_eq!(game("H=0,T=1", "HT TH"), Err(PenneyError::NeverEnds));
    assert_eq!(
        game("HT", "HT TH ht"),
        Err(PenneyError::EqualPatterns(1, 3))
    );
    let huge = game("HT", &format!("{0}H {0}T", "HT".repeat(49_000))).unwrap();
    assert!(matches!(
        huge.odds(Method::Markov),
        Err(PenneyError::TooMuchWork(_))
    ));
    assert!(PatternSet::new(Die::fair_coin(), usize::MAX).is_err());
}

#[test]
fn long_work_can_be_stopped() {
    struct Stop;
    impl Watch for Stop {
        fn cancelled(&self) -> bool {
            true
        }
    }
    let stopped = Some(PenneyError::Cancelled(Cancelled));
    let game = game("HT", "HHT THH").unwrap();
    assert_eq!(game.odds_watched(Method::Conway, &Stop).err(), stopped);
    assert_eq!(game.odds_watched(Method::Markov, &Stop).err(), stopped);
    assert_eq!(game.within(9, &Stop).err(), stopped);
    let set = PatternSet::new(Die::fair_coin(), 8).unwrap();
    assert_eq!(set.openings(&Stop).err(), stopped);
    assert_eq!(set.rings(&Stop).err(), stopped);
}
