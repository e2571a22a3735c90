//! The guess whose parts are best by some measure, looking one step ahead.
//!
//! Blacks plus whites depends only on which colours two codes hold, not on their order. So all
//! arrangements of one multiset of colours cut the secrets into the same *bands*, one for each
//! such sum, and differ only in how their black counts split each band. Even splits of the bands
//! bound every arrangement at once, and most multisets are dismissed without scoring a guess.

mod measure;
mod planes;
mod symmetry;

use std::cmp::Ordering;

use oddsmith_proof::Position;
use oddsmith_rules::mastermind::{Code, Rules};

pub(super) use self::measure::Measure;
use self::measure::Scale;
use self::planes::{Counts, Planes};
use self::symmetry::Symmetry;
use super::split;
use crate::{Cancelled, Watch};

/// Picks guesses by one measure for the sets of one position.
pub(super) struct Chooser {
    rules: Rules,
    scale: Scale,
    /// The guesses to try beside the secrets themselves.
    others: Vec<Multiset>,
}

/// Some arrangements of the same pegs, in ascending order.
struct Multiset {
    /// A bit for each colour held.
    palette: u16,
    codes: Vec<Code>,
}

fn multisets(codes: impl Iterator<Item = Code>) -> Vec<Multiset> {
    let counts = |code: Code| code.colors().map(|color| 1 << (4 * color)).sum::<u64>();
    let mut keyed: Vec<_> = codes.map(|code| (counts(code), code)).collect();
    keyed.sort_unstable();
    keyed
        .chunk_by(|a, b| a.0 == b.0)
        .map(|same| Multiset {
            palette: same[0].1.colors().fold(0, |bits, color| bits | 1 << color),
            codes: same.iter().map(|&(_, code)| code).collect(),
        })
        .collect()
}

impl Chooser {
    /// A chooser for sets of up to `most` secrets.
    pub fn new(position: &Position, measure: Measure, most: usize) -> Chooser {
        let rules = position.rules;
        let needs_others = !position.consistent && most > 2;
        Chooser {
            rules,
            scale: Scale::new(measure, most),
            others: multisets(
                rules
                    .codes()
                    .take(if needs_others { usize::MAX } else { 0 }),
            ),
        }
    }

    /// The best guess for `secrets`, which ascend.
    pub fn best(&self, secrets: &[Code], watch: &dyn Watch) -> Result<Code, Cancelled> {
        if secrets.len() <= 2 {
            return Ok(secrets[0]);
        }
        let mut scan = Scan {
            scale: &self.scale,
            secrets,
            planes: Planes::new(self.rules, secrets),
            symmetry: Symmetry::of(self.rules, secrets),
            sums: Counts::default(),
            blacks: Counts::default(),
            bands: Vec::new(),
            best: Candidate {
                cost: u64::MAX / 2,
                outsider: true,
                guess: secrets[0],
            },
        };
        scan.try_all(&multisets(secrets.iter().copied()), false, watch)?;
        // Secrets come up again as outsiders, which does no harm: as such they lose every tie.
        if scan.best.cost > self.scale.even(secrets.len() as u32, u32::MAX) {
            scan.try_all(&self.others, true, watch)?;
        }
        Ok(scan.best.guess)
    }
}

/// The fields stand in the order in which they break ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: u64,
    /// Whether the guess cannot be the secret.
    outsider: bool,
    guess: Code,
}

/// The secrets on which one multiset scores `sum` blacks and whites together.
struct Band {
    sum: u8,
    size: u32,
    /// The least that this band and those after it can cost.
    floor: u64,
}

/// One search for a best guess.
struct Scan<'a> {
    scale: &'a Scale,
    secrets: &'a [Code],
    planes: Planes,
    symmetry: Symmetry,
    sums: Counts,
    blacks: Counts,
    /// Largest first, so that a poor guess shows early.
    bands: Vec<Band>,
    best: Candidate,
}

impl Scan<'_> {
    fn try_all(
        &mut self,
        multisets: &[Multiset],
        outsider: bool,
        watch: &dyn Watch,
    ) -> Result<(), Cancelled> {
        for multiset in multisets {
            if !self.symmetry.may_lead(multiset.palette) {
                continue;
            }
            if watch.cancelled() {
                return Err(Cancelled);
            }
            let cost = self.cut_bands(multiset.codes[0]);
            for &guess in &multiset.codes {
                let hope = Candidate {
                    cost,
                    outsider,
                    guess,
                };
                if self.hopeless(hope) {
                    break;
                }
                if self.symmetry.leads(guess) {
                    self.try_one(hope);
                }
            }
        }
        Ok(())
    }

    /// Finds the bands of `guess`'s multiset, and the least that any arrangement can cost.
    fn cut_bands(&mut self, guess: Code) -> u64 {
        self.planes.count_sums(guess, &mut self.sums);
        self.bands.clear();
        for sum in 0..=guess.pegs() {
            let size = self.sums.equal_to(sum, self.secrets.len());
            if size > 0 {
                let floor = 0;
                self.bands.push(Band { sum, size, floor });
            }
        }
        self.bands.sort_unstable_by_key(|band| !band.size);
        let mut floor = 0;
        for band in self.bands.iter_mut().rev() {
            // No guess has all its pegs but one black, and that one white.
            let parts = u32::from(band.sum) + u32::from(band.sum < guess.pegs());
            floor = self.scale.join(floor, self.scale.even(band.size, parts));
            band.floor = floor;
        }
        floor
    }

    /// Whether a guess that costs at least `hope.cost` must lose to the best so far.
    fn hopeless(&self, mut hope: Candidate) -> bool {
        hope.cost = hope.cost.saturating_sub(self.scale.slack());
        hope >= self.best
    }

    fn try_one(&mut self, mut hope: Candidate) {
        self.planes.count_blacks(hope.guess, &mut self.blacks);
        let mut cost = 0;
        for band in &self.bands {
            hope.cost = self.scale.join(cost, band.floor);
            if self.hopeless(hope) {
                return;
            }
            let (mut left, mut black) = (band.size, 0);
            while left > 1 && black < band.sum {
                let size = self.blacks.equal_in_both(black, &self.sums, band.sum);
                cost = self.scale.join(cost, self.scale.weight(size));
                (left, black) = (left - size, black + 1);
            }
            cost = self.scale.join(cost, self.scale.weight(left));
        }
        hope.cost = cost;
        if self.beats_best(hope) {
            self.best = hope;
        }
    }

    fn beats_best(&self, rival: Candidate) -> bool {
        let best = self.best;
        if rival.cost.abs_diff(best.cost) >= self.scale.slack() {
            return rival < best;
        }
        let sizes = |guess| {
            let parts = split(guess, self.secrets);
            parts.iter().map(|part| part.1.len() as u32).collect()
        };
        let tie = (rival.outsider, rival.guess).cmp(&(best.outsider, best.guess));
        measure::compare_entropy(sizes(rival.guess), sizes(best.guess)).then(tie) == Ordering::Less
    }
}
