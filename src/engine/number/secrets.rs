//! Secrets from a list, each with a weight.

use oddsmith_rules::number::Interval;
use oddsmith_solve::number::SearchTree;

use crate::engine::error::Result;
use crate::engine::guessing::List;

/// The numbers that may be the secret, each with a weight.
#[derive(Clone, Debug)]
pub struct Secrets {
    /// In ascending order, and never empty.
    pub(super) numbers: Vec<u64>,
    pub(super) weights: Vec<u64>,
    pub(super) scale: u64,
}

impl Secrets {
    /// Reads a list of up to 10,000 numbers, which must all be in `range`.
    pub fn read(list: &List, range: Interval) -> Result<Secrets> {
        let number = |text: &str| {
            // pandas writes a column of whole numbers so once a cell is empty.
            (text.strip_suffix(".0").unwrap_or(text).parse::<u64>())
                .or(Err(format!("{text:?} is no whole number from 0")))
        };
        let mut entries = list.entries(&number, SearchTree::MAX_SECRETS)?;
        if let Some(entry) = entries.iter().find(|it| !range.contains(it.item)) {
            let reason = format!("{} is outside --min and --max", entry.item);
            return Err(list.refusal((entry.line, reason)));
        }
        entries.sort_by_key(|it| it.item);
        let place = |number: &u64| Some(entries.partition_point(|it| it.item < *number) as u32);
        let prior = list.prior(&entries, place)?;
        let secrets = prior.secrets().iter();
        let (numbers, weights) = secrets
            .map(|&(at, weight)| (entries[at as usize].item, weight))
            .unzip();
        Ok(Secrets {
            numbers,
            weights,
            scale: prior.scale(),
        })
    }

    /// From the lowest to the highest.
    pub fn range(&self) -> Interval {
        let range = Interval::new(self.numbers[0], self.numbers[self.numbers.len() - 1]);
        range.expect("the list lies in a range")
    }

    /// Those that are `open`, if any is.
    pub(super) fn among(&self, open: Interval) -> Option<Secrets> {
        let start = self.numbers.partition_point(|&it| it < open.low());
        let end = self.numbers.partition_point(|&it| it <= open.high());
        (start < end).then(|| Secrets {
            numbers: self.numbers[start..end].into(),
            weights: self.weights[start..end].into(),
            scale: self.scale,
        })
    }
}
