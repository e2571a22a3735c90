//! `oddsmith words`. The search's own tests compare it with brute force.

mod lists;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, oddsmith_with_input};

/// Five secrets that only an outsider tells apart.
const RHYMES: &str = "bat\ncat\nhat\nmat\nrat\n";

/// Runs `oddsmith words` with these lists. `{}` in `line` is a folder.
struct Table(TempDir);

impl Table {
    fn new(secrets: impl AsRef<[u8]>, guesses: &str) -> Table {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("secrets.txt"), secrets).unwrap();
        std::fs::write(folder.path().join("guesses.txt"), guesses).unwrap();
        Table(folder)
    }

    fn run(&self, line: &str, input: &str) -> Run {
        let mut line = format!("words {line} --secrets {{}}/secrets.txt");
        if !self.read("guesses.txt").is_empty() {
            line += " --guesses {}/guesses.txt";
        }
        oddsmith_with_input(&line.replace("{}", self.0.path().to_str().unwrap()), input)
    }

    /// The members of the answer with these space-separated keys, as a list.
    #[track_caller]
    fn pick(&self, line: &str, keys: &str) -> Value {
        let answer = self.run(&format!("{line} --format json"), "").json();
        keys.split(' ').map(|key| answer[key].clone()).collect()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn an_outsider_helps_unless_hard_mode_forbids_it() {
    let table = Table::new(RHYMES, "chm");
    let keys = "guess remaining total worst evidence";
    let next = |flags| table.pick(&format!("next bat=bgg {flags}"), keys);
    assert_eq!(next(""), json!(["chm", 4, 8, 2, "searched"]));
    for flags in ["--hard", "--consistent"] {
        assert_eq!(next(flags), json!(["cat", 4, 10, 4, "searched"]));
    }
    assert_eq!(
        table.run("next bat=bgg --hard --max-guesses 4", "").status,
        1
    );
}

#[test]
fn a_clue_may_be_typed_in_many_ways() {
    let table = Table::new(RHYMES, "chm");
    let clean = table.run("next bat=bgg", "").ok();
    for clue in [
        "BAT=BGG",
        "bat bgg",
        "bat:022",
        "bat=⬛🟩🟩",
        "'bat = ⬜ 🟧 🟧'",
        "bat=-gg",
    ] {
        assert_eq!(table.run(&format!("next {clue}"), "").ok(), clean, "{clue}");
    }
    assert_eq!(table.pick("next cry=bbb", "remaining"), json!([3]));
    table.run("next bat=bg", "").refused("3 marks");
    table.run("next bath=bggb", "").refused("has 4 letters");
    assert_eq!(table.run("next bat=bgg cat=yyy", "").status, 1);
}

#[test]
fn each_kind_of_feedback_is_read() {
    let table = Table::new("abc bca cab abd", "");
    let left = |line| table.pick(&format!("next {line}"), "candidates")[0].clone();
    assert_eq!(left("--feedback likeness abc=0"), json!(["bca", "cab"]));
    assert_eq!(left("--feedback likeness abc=2/3"), json!(["abd"]));
    assert_eq!(left("--feedback pegs bca=0,2"), json!(["abd"]));
    table
        .run("next --feedback pegs --hard", "")
        .refused("hard mode needs");
}

#[test]
fn weights_put_the_likely_words_first() {
    let table = Table::new("bat 1\ncat 2\nhat 100\n", "");
    assert_eq!(table.pick("solve", "opening total"), json!(["hat", 107]));
    let halves = Table::new("bat 0.5\ncat 1\nhat 50\n", "");
    assert_eq!(halves.pick("solve", "mean"), table.pick("solve", "mean"));
}

#[test]
fn a_win_that_cannot_be_is_the_wrong_clue() {
    let table = Table::new(RHYMES, "chm");
    let next = |clues| table.pick(&format!("next --lies 1 {clues}"), "guess total evidence");
    assert_eq!(next("xyz=ggg"), json!(["chm", 11, "searched"]));
    assert_eq!(next("xyz=ggg hat=ggg"), json!(["hat", 0, "searched"]));
    assert_eq!(table.run("next xyz=ggg", "").status, 1);
}

#[test]
fn secrets_that_weigh_nothing_have_no_mean_after_a_wrong_clue_either() {
    let table = Table::new("bat 0.5\ncat 0\nhat 0\nrat 0\n", "");
    for clues in ["bat=bgg", "bat=bgg bat=bgg mat=bgb --lies 1"] {
        assert_eq!(
            table.pick(&format!("next {clues}"), "remaining mean total worst"),
            json!([3, null, "0", 3])
        );
    }
}

#[test]
fn other_alphabets_and_lengths_work() {
    // The first word's accent is a character of its own.
    let table = Table::new("E\u{301}TE\u{301}S\nétés\nΛΌΓΟ\nмама\n", "");
    assert_eq!(table.pick("solve", "secrets total"), json!([3, 6]));
    assert_eq!(table.pick("next ÉTÉS=bbbb", "remaining"), json!([2]));
}

#[test]
fn a_tree_is_written_as_json_or_a_game_to_a_line() {
    let table = Table::new(RHYMES, "chm");
    for name in ["tree.json", "tree.txt"] {
        let line = format!("solve --opening bat --output {{}}/{name}");
        assert_eq!(table.pick(&line, "total proved"), json!([13, true]));
    }
    let tree: Value = serde_json::from_str(&table.read("tree.json")).unwrap();
    let leaf = |word| json!({"guess": word});
    let next =
        json!({"gbb": leaf("cat"), "byb": leaf("hat"), "bby": leaf("mat"), "bbb": leaf("rat")});
    assert_eq!(
        tree["tree"]["next"],
        json!({"bgg": {"guess": "chm", "next": next}})
    );
    let games = table.read("tree.txt");
    assert!(games.contains("\nbat\nbat,chm,cat\n") && games.lines().count() == 6);
    table
        .run("solve --output {}/tree.dot", "")
        .refused(".json or .txt");
}

#[test]
fn a_proof_goes_on_from_its_ledger_and_from_no_other() {
    let (table, line) = (Table::new(RHYMES, "chm"), "prove --ledger {}/ledger");
    let proved = table.pick(line, "total evidence");
    assert_eq!(proved, json!([11, "certified"]));
    let ledger = table.read("ledger");
    assert_eq!(
        (table.pick(line, "total evidence"), table.read("ledger")),
        (proved, ledger)
    );
    assert_eq!(table.run(&format!("{line} --hard"), "").status, 2);
}

#[test]
fn a_review_prices_each_guess() {
    let table = Table::new(RHYMES, "chm");
    let turns = &table.pick("review hat bat cat hat", "turns")[0];
    let column = |key| Value::from_iter(turns.as_array().unwrap().iter().map(|it| it[key].clone()));
    assert_eq!(column("remaining"), json!([5, 4, 3]));
    assert_eq!(column("best"), json!(["chm", "chm", "hat"]));
}

#[test]
fn a_game_is_played_either_way_round() {
    let table = Table::new(RHYMES, "chm");
    let text = table.run("play", "byb\nggg\n").ok();
    assert!(
        text.contains("chm?") && text.contains("hat?") && text.contains("Found in 2"),
        "{text}"
    );
    let text = table
        .run("play --secret hat --hard", "xyzzy\nbat\nchm\nhat\n")
        .ok();
    assert!(
        text.contains("has 5 letters") && text.contains("ard mode"),
        "{text}"
    );
    assert!(text.contains("in 2 guesses"), "{text}");
}

#[test]
fn a_table_of_feedback_past_the_memory_is_refused() {
    let letters = |it: u32| {
        String::from_iter([it / 676, it / 26 % 26, it % 26].map(|it| char::from(b'a' + it as u8)))
    };
    let table = Table::new(Vec::from_iter((0..9000).map(letters)).join("\n"), "");
    table.run("solve --memory 40MB", "").refused("--memory");
}
