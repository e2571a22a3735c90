//! The best strategy for a list of secrets.

use oddsmith_report::{Cell, Histogram, Report};
use oddsmith_solve::Watch;
use oddsmith_solve::number::SearchTree;

use super::player::{Player, Strategy};
use super::secrets::Secrets;
use super::tree_json::tree_json;
use crate::engine::error::{Error, Result};
use crate::engine::evidence::Evidence;
use crate::engine::guessing::summary::mean;

/// A strategy for some [`Secrets`], and how it does. The guess that hits is counted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weighted {
    /// The first guess.
    pub opening: u64,
    /// The guesses times each secret's weight as a whole number, summed over the secrets.
    pub total: u64,
    /// The sum of those weights. The mean is the total divided by this.
    pub weight: u64,
    /// The secrets found on guess 1, 2, ….
    pub histogram: Vec<u64>,
    /// Why no strategy has a lower mean, or that one may.
    pub evidence: Evidence,
    /// The whole strategy.
    pub tree: SearchTree,
    pub(super) secrets: Secrets,
}

impl Weighted {
    pub(super) fn new(secrets: Secrets, player: &Player, watch: &dyn Watch) -> Result<Weighted> {
        let (tree, evidence) = match player.strategy {
            Strategy::Optimal => (
                SearchTree::optimal::<u64>(&secrets.weights, watch)?,
                Evidence::Searched,
            ),
            Strategy::Maximin => (SearchTree::halving(secrets.numbers.len()), Evidence::Rule),
            _ => {
                return Err(Error::invalid(
                    "with --secrets, the strategy is optimal or maximin",
                ));
            }
        };
        let depths = || tree.depths().iter().map(|&it| u64::from(it));
        let mut histogram = vec![0; depths().max().unwrap_or(0) as usize];
        depths().for_each(|it| histogram[it as usize - 1] += 1);
        Ok(Weighted {
            opening: secrets.numbers[tree.guess(0..secrets.numbers.len()).unwrap_or(0)],
            total: depths()
                .zip(&secrets.weights)
                .map(|(depth, weight)| depth * weight)
                .sum(),
            weight: secrets.weights.iter().sum(),
            histogram,
            evidence,
            tree,
            secrets,
        })
    }

    pub(super) fn count(&self) -> u64 {
        self.secrets.numbers.len() as u64
    }

    /// Adds the figures and the caption.
    pub(super) fn add_to(&self, report: Report) -> Report {
        let total = match self.secrets.scale {
            1 => Cell::count(self.total),
            scale => mean(self.total, scale),
        };
        let report = report
            .field("mean", "Mean guesses", mean(self.total, self.weight))
            .data("total", total)
            .field("worst", "Worst case", Cell::count(self.histogram.len()));
        let method = match self.evidence.proved() {
            true => "A complete search proved that no strategy has a lower mean.",
            false => "Each guess halves the secrets that are left.",
        };
        (self.evidence.add_to(report))
            .data("evidence", self.evidence.cell())
            .caption(format!(
                "Number guessing from a list. {method} Each secret counts by its weight, and the guess that hits counts."
            ))
    }

    /// The report of `solve`, after its first field.
    pub(super) fn solved(&self, report: Report) -> Report {
        let report = report
            .field("opening", "Opening", Cell::count(self.opening))
            .field("secrets", "Secrets", Cell::count(self.count()));
        let found = || self.histogram.iter().copied();
        self.add_to(report)
            .data("histogram", Cell::list(found().map(Cell::count)))
            .data("tree", tree_json(&self.tree, &self.secrets.numbers))
            .histogram(Histogram::new("Guesses").series("Secrets", found()))
    }
}
