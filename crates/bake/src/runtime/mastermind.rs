//! Mastermind trees in the form that `oddsmith::mastermind::Table` reads.

use oddsmith_proof::{Node, Stats, Tree};
use oddsmith_rules::mastermind::{Code, Rules};

use super::hash_map;
use crate::{Error, describe};

/// A `static` called `name`, once the tree has passed its replay.
pub(super) fn table(name: &str, strategy: &str, tree: &Tree) -> Result<String, Error> {
    let position = &tree.position;
    if !position.clues.is_empty() || position.consistent || position.opening.is_some() {
        return Err(Error::NotAWholeGame);
    }
    let stats = tree.replay()?;
    let [game, play] = describe::strategy(tree, &stats);
    let Stats {
        secrets,
        total,
        worst,
        ..
    } = stats;

    let rules = position.rules;
    let mut flat = Flat {
        rules,
        bytes: Vec::new(),
        forks: Vec::new(),
    };
    flat.push_guess(tree.root.guess);
    flat.push_fork(0, &tree.root, &position.secrets());

    let (pegs, colors, repeats) = (rules.pegs(), rules.colors(), rules.repeats());
    let (max_guesses, proved) = (position.max_guesses, tree.proved);
    let (bytes, forks) = (flat.bytes.escape_ascii(), hash_map(flat.forks));
    Ok(format!(
        r#"/// {game}
///
/// The strategy is `{strategy}`. {play}
pub static {name}: Table = Table {{
    rules: match Rules::new({pegs}, {colors}, {repeats}) {{ Ok(rules) => rules, Err(_) => unreachable!() }},
    strategy: {strategy:?},
    max_guesses: {max_guesses:?},
    proved: {proved},
    outlook: Outlook {{ remaining: {secrets}, total: {total}, worst: {worst} }},
    bytes: b"{bytes}",
    forks: {forks},
}};
"#
    ))
}

/// The `bytes` and `forks` of a table.
struct Flat {
    rules: Rules,
    bytes: Vec<u8>,
    forks: Vec<(u32, String)>,
}

impl Flat {
    fn push_guess(&mut self, guess: Code) {
        let colors: Vec<u8> = guess.colors().collect();
        let nibbles = |pegs: &[u8]| pegs.iter().rfold(0, |byte, color| byte << 4 | color);
        self.bytes.extend(colors.chunks(2).map(nibbles));
    }

    /// Adds all that follows `node`, whose guess is at `place` and which `secrets` lead to.
    fn push_fork(&mut self, place: usize, node: &Node, secrets: &[Code]) {
        if node.next.is_empty() {
            return;
        }
        let rules = self.rules;
        let mut parts = vec![Vec::new(); rules.feedback_slots()];
        for &secret in secrets {
            parts[rules.feedback_slot(node.guess.score(secret))].push(secret);
        }
        let occur = |parts: &[Vec<Code>]| {
            let bits = parts.iter().map(|part| u8::from(!part.is_empty()));
            bits.rfold(0, |byte, bit| byte << 1 | bit)
        };
        self.forks
            .push((place as u32, self.bytes.len().to_string()));
        self.bytes.extend(parts.chunks(8).map(occur));

        let mut branches = Vec::new();
        for feedback in rules.feedbacks() {
            if let Some(next) = node.after(feedback) {
                branches.push((self.bytes.len(), next, rules.feedback_slot(feedback)));
                self.push_guess(next.guess);
            }
        }
        for (place, next, slot) in branches {
            self.push_fork(place, next, &parts[slot]);
        }
    }
}
