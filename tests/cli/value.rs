//! Games whose maker plays to win. Both mixes are checked here by code that shares nothing with the solvers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use num_rational::BigRational as Exact;
use oddsmith::engine::mastermind::{Code, Rules, Symbols};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

use crate::support::{oddsmith, oddsmith_with_input};

#[track_caller]
fn json(line: &str) -> Value {
    oddsmith(&format!("{line} --format json")).json()
}

fn exact(text: &Value) -> Exact {
    text.as_str().unwrap().parse().unwrap()
}

fn whole(number: usize) -> Exact {
    Exact::from_integer(number.into())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The chances of a mix, which must sum to 1.
fn chances(mix: &Value) -> Vec<Exact> {
    let chances = Vec::from_iter(list(mix).iter().map(|it| exact(&it["chance"])));
    assert!(chances.iter().all(|it| *it >= whole(0)));
    assert_eq!(chances.iter().sum::<Exact>(), whole(1));
    chances
}

fn guesses_for_number(tree: &Value, secret: u64) -> usize {
    match secret.cmp(&tree["guess"].as_u64().unwrap()) {
        std::cmp::Ordering::Equal => 1,
        std::cmp::Ordering::Less => 1 + guesses_for_number(&tree["lower"], secret),
        std::cmp::Ordering::Greater => 1 + guesses_for_number(&tree["higher"], secret),
    }
}

/// The least total, with every root tried for every stretch.
fn least_for_numbers(weights: &[Exact]) -> Exact {
    let count = weights.len();
    let mut least = vec![vec![whole(0); count + 1]; count + 1];
    for start in (0..count).rev() {
        for end in start + 1..=count {
            let sides = (start..end).map(|root| &least[start][root] + &least[root + 1][end]);
            least[start][end] = sides.min().unwrap() + weights[start..end].iter().sum::<Exact>();
        }
    }
    least[0][count].clone()
}

/// What the breaker's mix costs at most.
fn most_for_numbers(answer: &Value) -> Exact {
    let shares = Vec::from_iter(
        list(&answer["breaker"])
            .iter()
            .zip(chances(&answer["breaker"])),
    );
    let cost = |secret: &Value| {
        let guesses =
            |share: &Value| guesses_for_number(&share["tree"], secret["secret"].as_u64().unwrap());
        shares
            .iter()
            .map(|(share, chance)| chance * whole(guesses(share)))
            .sum::<Exact>()
    };
    list(&answer["maker"]).iter().map(cost).max().unwrap()
}

#[test]
fn numbers_have_the_values_of_oeis_a286676_and_mixes_that_assure_them() {
    let first = "1 3/2 9/5 2 20/9 12/5 23/9 27/10 31/11 35/12 187/62 1461/470 485/152 105/32 64/19 69/20 \
        67/19 18/5 11/3 41/11 87/23";
    for (count, value) in (1..)
        .zip(first.split(' '))
        .chain([(29, "3070955/741068"), (52, "265/54")])
    {
        let answer = json(&format!("number value --min 0 --max {}", count - 1));
        assert_eq!([&answer["value"], &answer["evidence"]], [value, "searched"]);
        assert_eq!(list(&answer["maker"]).len(), count);
        assert_eq!(
            least_for_numbers(&chances(&answer["maker"])),
            exact(&answer["value"])
        );
        assert_eq!(most_for_numbers(&answer), exact(&answer["value"]));
    }
    assert_eq!(json("number value")["value"], "296/51");
}

#[test]
fn a_value_that_is_cut_short_has_bounds_and_no_claim() {
    for line in [
        "number value --max 1000",
        "mastermind value --colors 7 --threads 1",
    ] {
        let run = oddsmith(&format!("{line} --time-limit 2 --format json"));
        if run.status != 0 {
            run.refused("--time-limit");
            continue;
        }
        let answer = run.json();
        let claim = [&answer["value"], &answer["proved"], &answer["evidence"]];
        assert_eq!(claim, [&Value::Null, &json!(false), &json!("best-found")]);
        assert!(exact(&answer["lower_bound"]) < exact(&answer["upper_bound"]));
    }
}

fn pattern(code: Code) -> Vec<usize> {
    let count = |color| code.colors().filter(|&it| it == color).count();
    let mut counts = Vec::from_iter(code.colors().map(count));
    counts.sort();
    counts
}

fn guesses_for_code(tree: &Value, secret: Code, symbols: &Symbols) -> usize {
    let rules = symbols.rules();
    let guess = rules
        .codes()
        .find(|&it| tree["guess"] == symbols.show(it).to_string())
        .unwrap();
    let key = symbols
        .show_feedback(rules.score(guess, secret))
        .to_string();
    match guess == secret {
        true => 1,
        false => 1 + guesses_for_code(&tree["next"][key], secret, symbols),
    }
}

/// The least total, with every guess tried for every set.
fn least_for_codes(
    set: &[(Code, Exact)],
    rules: Rules,
    known: &mut HashMap<Vec<Code>, Exact>,
) -> Exact {
    let key = Vec::from_iter(set.iter().map(|it| it.0));
    if let Some(least) = known.get(&key) {
        return least.clone();
    }
    let later = |guess: Code| {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for secret in set.iter().filter(|it| it.0 != guess) {
            parts
                .entry(rules.score(guess, secret.0))
                .or_default()
                .push(secret.clone());
        }
        let tells = parts.values().all(|part| part.len() < set.len());
        tells.then(|| {
            parts
                .values()
                .map(|it| least_for_codes(it, rules, known))
                .sum::<Exact>()
        })
    };
    let least =
        rules.codes().filter_map(later).min().unwrap() + set.iter().map(|it| &it.1).sum::<Exact>();
    known.insert(key, least.clone());
    least
}

/// Checks the breaker's side, and gives each secret with the maker's chance of it.
fn check_breaker(answer: &Value, rules: Rules) -> Vec<(Code, Exact)> {
    let (symbols, mut secrets, mut costs) = (Symbols::standard(rules), Vec::new(), Vec::new());
    for (class, chance) in list(&answer["maker"]).iter().zip(chances(&answer["maker"])) {
        let first = rules
            .codes()
            .find(|&it| class["secret"] == symbols.show(it).to_string());
        let codes = Vec::from_iter(
            rules
                .codes()
                .filter(|&it| Some(pattern(it)) == first.map(pattern)),
        );
        let total = |tree| {
            codes
                .iter()
                .map(|&it| guesses_for_code(tree, it, &symbols))
                .sum()
        };
        let shares = list(&answer["breaker"])
            .iter()
            .zip(chances(&answer["breaker"]));
        let cost = shares.map(|(share, chance)| chance * whole(total(&share["tree"])));
        costs.push(cost.sum::<Exact>() / whole(codes.len()));
        assert_eq!(costs.last(), Some(&exact(&class["mean"])));
        secrets.extend(codes.iter().map(|&it| (it, &chance / whole(codes.len()))));
    }
    assert_eq!(secrets.len(), rules.codes().len());
    assert_eq!(costs.into_iter().max(), Some(exact(&answer["value"])));
    secrets
}

#[test]
fn on_small_boards_brute_force_confirms_both_mixes() {
    for (pegs, colors, flag) in [
        (1, 1, ""),
        (1, 4, ""),
        (2, 3, ""),
        (2, 5, ""),
        (3, 3, ""),
        (4, 2, ""),
        (5, 2, ""),
        (3, 4, "--no-repeats"),
    ] {
        let answer = json(&format!(
            "mastermind value --pegs {pegs} --colors {colors} {flag}"
        ));
        let rules = Rules::new(pegs, colors, flag.is_empty()).unwrap();
        let secrets = check_breaker(&answer, rules);
        assert_eq!(
            least_for_codes(&secrets, rules, &mut HashMap::new()),
            exact(&answer["value"])
        );
        assert_eq!(answer["evidence"], "certified");
    }
}

#[test]
fn the_classic_board_has_wieners_value() {
    let answer = json("mastermind value");
    assert_eq!(
        [&answer["value"], &answer["evidence"]],
        ["560/129", "certified"]
    );
    let maker = Vec::from_iter(list(&answer["maker"]).iter().map(|it| &it["chance"]));
    assert_eq!(maker, ["0", "4/43", "3/43", "24/43", "12/43"]);
}

#[test]
fn limits_on_the_breaker_raise_the_value() {
    let value =
        |flags| exact(&json(&format!("mastermind value --pegs 3 --colors 5 {flags}"))["value"]);
    for flags in ["--consistent", "--feedback black"] {
        assert!(value(flags) > value(""), "{flags}");
    }
    assert!(value("--distinct-secrets") <= value(""));
    assert_eq!(
        oddsmith("mastermind value --pegs 3 --max-guesses 2").status,
        1
    );
}

#[test]
fn what_has_no_equilibrium_here_is_refused() {
    for (line, cause) in [
        ("mastermind value --no-leading-zero", "relabelling"),
        ("mastermind solve --strategy equilibrium", "mix of trees"),
        ("mastermind crib --strategy equilibrium", "mix of trees"),
        (
            "mastermind compare --strategy knuth,equilibrium",
            "mix of trees",
        ),
        ("mastermind next --strategy equilibrium --lies 1", "--lies"),
        (
            "mastermind play --guesser oddsmith --maker adversary",
            "--maker",
        ),
        ("number value --max 1025", "up to 1024"),
        ("number next --max 1e9 --strategy equilibrium", "up to 1024"),
        ("number solve --strategy equilibrium", "mix of trees"),
    ] {
        oddsmith(line).refused(cause);
    }
}

#[test]
fn a_seed_keeps_to_one_tree_and_seeds_differ() {
    let rules = Rules::new(3, 3, true).unwrap();
    let (symbols, mut openings) = (Symbols::standard(rules), BTreeSet::new());
    let next = |seed, clues: &str| {
        format!("mastermind next --pegs 3 --colors 3 --strategy equilibrium --seed {seed} {clues}")
    };
    for (seed, secret) in rules.codes().enumerate().step_by(2) {
        let (mut clues, start) = (String::new(), json(&next(seed, "")));
        assert_eq!(start["evidence"], "rule");
        openings.insert(start["guess"].to_string());
        for turn in 1.. {
            assert!(turn <= start["worst"].as_u64().unwrap());
            let text = oddsmith(&next(seed, &clues)).ok();
            assert!(!text.contains("has left the tree"), "{text}");
            let guess = rules
                .codes()
                .find(|&it| text[5..8] == symbols.show(it).to_string())
                .unwrap();
            if guess == secret {
                break;
            }
            clues += &format!(
                " {}={}",
                &text[5..8],
                symbols.show_feedback(rules.score(guess, secret))
            );
        }
    }
    assert!(openings.len() > 5, "{openings:?}");
    assert!(
        oddsmith(&next(0, "111=1,0"))
            .ok()
            .contains("has left the tree")
    );
}

#[test]
fn drawn_trees_and_secrets_follow_the_mixes() {
    use oddsmith::engine::Unwatched;
    use oddsmith::engine::number::{self, Interval};
    let valued = number::value(
        &number::Value::new(Interval::new(1, 12).unwrap()),
        &Unwatched,
    )
    .unwrap();
    let (draws, mut guesses, mut ends) = (4000, [0; 12], 0);
    for seed in 0..draws {
        let depths = valued.mixes.draw_tree(seed).depths();
        guesses
            .iter_mut()
            .zip(depths)
            .for_each(|(sum, &it)| *sum += u32::from(it));
        ends += u32::from(valued.secret(seed) == 1);
    }
    for sum in guesses {
        assert!(
            (f64::from(sum) / draws as f64 - 1461.0 / 470.0).abs() < 0.06,
            "{guesses:?}"
        );
    }
    let expected = &valued.mixes.maker[0] * whole(draws as usize);
    assert!(whole(ends as usize + 60) > expected && whole(ends as usize) < expected + whole(60));
}

#[test]
fn the_adversary_forces_the_least_worst_case() {
    let halving = oddsmith_with_input(
        "number play --maker adversary",
        "50\n75\n88\n81\n84\n86\n85\n",
    );
    assert!(halving.ok().contains("found in 7 guesses"));
    let guesses = oddsmith_with_input(
        "mastermind play --pegs 1 --colors 3 --maker adversary",
        "2\n3\n1\n",
    );
    assert!(guesses.ok().contains("found it in 3 guesses"));

    use oddsmith::engine::mastermind::{Adviser, Clue, Position, Strategy};
    use oddsmith::engine::{Effort, Unwatched};
    let rules = Rules::new(3, 5, true).unwrap();
    let adviser = Adviser::new(rules, Effort::within(std::time::Duration::MAX));
    for &strategy in Strategy::ALL {
        let mut position = Position::new(rules);
        loop {
            let guess = adviser
                .advise(strategy, &position, &Unwatched)
                .unwrap()
                .guess;
            let secret = adviser.costliest(&position, guess, &Unwatched);
            assert!(position.fits(secret));
            position = position.after(Clue::new(guess, rules.score(guess, secret)));
            if guess == secret {
                break;
            }
        }
        assert!(position.clues.len() >= 5, "{strategy}");
    }
}

#[test]
fn the_makers_mix_hides_only_what_it_weighs() {
    let answer = json("mastermind value --colors 3");
    let unused = Vec::from_iter(
        list(&answer["maker"])
            .iter()
            .filter(|it| it["chance"] == "0"),
    );
    assert_eq!(unused[0]["secret"], "1111");
    for seed in 0..60 {
        let line = format!("mastermind play --colors 3 --maker equilibrium --seed {seed}");
        let text = oddsmith_with_input(&line, "quit\n").ok();
        assert!(
            text.contains("code was")
                && !["1111", "2222", "3333"].iter().any(|it| text.contains(it))
        );
    }
}

#[test]
fn verify_and_compare_tell_what_a_maker_can_force() {
    let folder = tempfile::tempdir().unwrap();
    let (file, rules) = (
        folder.path().join("tree.json"),
        Rules::new(3, 4, true).unwrap(),
    );
    let flags = "--pegs 3 --colors 4 --strategy knuth";
    oddsmith(&format!(
        "mastermind solve {flags} --output {}",
        file.display()
    ))
    .ok();
    let tree: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for code in rules.codes() {
        let guesses = guesses_for_code(&tree["tree"], code, &Symbols::standard(rules));
        classes.entry(pattern(code)).or_default().push(guesses);
    }
    let most = classes
        .values()
        .map(|it| whole(it.iter().sum()) / whole(it.len()))
        .max();
    let compared = json(&format!("mastermind compare {flags}"));
    assert_eq!(Some(exact(&compared[0]["against_maker"])), most);
    assert_eq!(
        Some(exact(
            &json(&format!("verify {}", file.display()))["against_maker"]
        )),
        most
    );

    // Of four numbers, a random guesser takes 1 + 1/2 + 1/2 + 1/3 guesses for the second.
    for (count, halving, random) in [(4, "3", "7/3"), (3, "2", "2"), (1, "1", "1")] {
        let rows = json(&format!("number compare --max {count} --games 5"));
        assert_eq!(
            [&rows[0]["against_maker"], &rows[1]["against_maker"]],
            [halving, random]
        );
    }
}

fn with_list(line: &str, text: &str) -> crate::support::Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list.txt");
    std::fs::write(&file, text).unwrap();
    oddsmith(&format!(
        "number {line} --format json --secrets {}",
        file.display()
    ))
}

#[test]
fn a_whole_number_may_end_as_pandas_writes_it() {
    let [plain, pandas] = ["3 1\n7 5\n", "3.0 1\n7.0 5\n"].map(|it| with_list("solve", it).json());
    assert_eq!(plain, pandas);
}

#[test]
fn weighted_numbers_get_the_least_total() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for count in 1..25 {
        let weights =
            Vec::from_iter((0..count).map(|_| 1 + (random.next_u32() % 40).pow(2) as usize / 50));
        let lines = weights
            .iter()
            .enumerate()
            .map(|(at, it)| format!("{} {it}\n", 3 * at));
        let answer = with_list("solve", &String::from_iter(lines)).json();
        let least = least_for_numbers(&Vec::from_iter(weights.iter().map(|&it| whole(it))));
        let guesses = |at: usize| guesses_for_number(&answer["tree"], 3 * at as u64);
        let total: usize = weights
            .iter()
            .enumerate()
            .map(|(at, it)| it * guesses(at))
            .sum();
        assert_eq!((whole(total), &answer["total"]), (least, &json!(total)));
    }
}

#[test]
fn a_list_of_numbers_is_read_as_people_keep_it() {
    let clean = with_list("solve", "1 0.5\n5 2\n9 10.25\n").json();
    assert_eq!(
        [&clean["opening"], &clean["total"]],
        [&json!(9), &json!("63/4")]
    );
    for text in [
        "1;0,5\n5;2\n9;10,25\n",
        "\u{feff}number,weight\r\n9,10.25\r\n\r\n1,0.5\r\n5,2\r\n",
        "1\t0,5\n5\t2\n9\t10,25\n",
        r#"{"1": 0.5, "5": 2, "9": 10.25}"#,
    ] {
        assert_eq!(with_list("solve", text).json(), clean, "{text}");
    }
    with_list("solve", "1,2,3\n4,5\n").refused("line 2");
    with_list("solve", "1\n2\nthree\n").refused("line 3");
    with_list("solve --max 4", "1\n5\n").refused("line 2");
    with_list("solve --strategy random", "1\n5\n").refused("optimal or maximin");
    assert_eq!(
        with_list("next 9=lower", "1 9\n5 2\n9 10\n").json()["guess"],
        1
    );
    let dead_end = with_list("next 1=higher 5=lower 9=lower", "1\n5\n9\n");
    assert!(
        dead_end.status == 1 && dead_end.stdout.contains("[1,2]"),
        "{dead_end:?}"
    );
}
