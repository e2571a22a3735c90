//! The secrets of a board, by their patterns of repeats. Relabelling mixes the codes of each pattern.

use std::collections::BTreeMap;

use oddsmith_proof::{Node, Position};
use oddsmith_rules::mastermind::{Code, Rules};

/// The secrets of a position that no relabelling changes.
#[derive(Clone, Debug)]
pub struct Classes {
    rules: Rules,
    /// Each ascends, and so do their first codes.
    classes: Vec<Vec<Code>>,
}

/// How often each colour stands in `code`, in ascending order.
pub(super) fn pattern_of_repeats(code: Code) -> [u8; Rules::MAX_COLORS as usize] {
    let mut counts = [0; Rules::MAX_COLORS as usize];
    code.colors().for_each(|it| counts[usize::from(it)] += 1);
    counts.sort_unstable();
    counts
}

fn by_pattern(codes: impl Iterator<Item = Code>) -> Vec<Vec<Code>> {
    let mut classes = BTreeMap::<_, Vec<Code>>::new();
    for code in codes {
        classes
            .entry(pattern_of_repeats(code))
            .or_default()
            .push(code);
    }
    let mut classes = Vec::from_iter(classes.into_values());
    classes.sort_by_key(|it| it[0]);
    classes
}

impl Classes {
    /// `None` if the position has clues, an opening or weights, or tells some relabellings apart.
    pub fn of(position: &Position) -> Option<Classes> {
        let rules = position.rules;
        let is_start = position.clues.is_empty() && position.opening.is_none();
        (is_start && position.is_even() && rules.leading_zero()).then_some(())?;
        let classes = by_pattern(position.secrets().into_iter());
        let all = position.prior.as_ref().map(|_| by_pattern(rules.codes()));
        let is_whole = all.is_none_or(|all| classes.iter().all(|it| all.contains(it)));
        is_whole.then_some(Classes { rules, classes })
    }

    /// The secrets of each class, in ascending order.
    pub fn secrets(&self) -> &[Vec<Code>] {
        &self.classes
    }

    /// The guesses that a tree takes, summed over each class.
    pub fn totals(&self, root: &Node) -> Vec<u64> {
        let even = Position::new(self.rules);
        self.classes
            .iter()
            .map(|it| root.total(&even, it))
            .collect()
    }

    /// The class that costs a tree most on average, with its total.
    pub fn costliest(&self, root: &Node) -> (&[Code], u64) {
        let costs = self
            .classes
            .iter()
            .map(Vec::as_slice)
            .zip(self.totals(root));
        let most = costs.max_by(|a, b| (a.1 * b.0.len() as u64).cmp(&(b.1 * a.0.len() as u64)));
        most.expect("a position has a secret")
    }
}
