//! What the parts of a guess cost. Less is better.

use std::cmp::Ordering;

use num_bigint::BigUint;

/// A way to weigh the sizes of a guess's parts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// The largest size.
    Largest,
    /// The sum of n².
    Squares,
    /// The sum of n log n.
    Entropy,
    /// The sum of n − 1, which falls as the number of parts grows.
    Parts,
}

/// n log n is held in fixed point, with this unit.
const ONE_BIT: f64 = (1u64 << 20) as f64;

/// Each rounded weight is off by half at most, so this covers two guesses with 500 parts each.
const ROUNDING: u64 = 512;

/// A measure, with the weight of every size of part.
pub(super) struct Scale {
    pub measure: Measure,
    weights: Vec<u64>,
}

impl Scale {
    pub fn new(measure: Measure, most: usize) -> Scale {
        let weight = |size: u64| match measure {
            Measure::Largest => size,
            Measure::Squares => size * size,
            Measure::Entropy => {
                (size as f64 * (size.max(1) as f64).log2() * ONE_BIT).round() as u64
            }
            Measure::Parts => size.saturating_sub(1),
        };
        let weights = (0..=most as u64 + 1).map(weight).collect();
        Scale { measure, weights }
    }

    pub fn weight(&self, size: u32) -> u64 {
        self.weights[size as usize]
    }

    /// The cost of two groups of parts together.
    pub fn join(&self, a: u64, b: u64) -> u64 {
        match self.measure {
            Measure::Largest => a.max(b),
            _ => a + b,
        }
    }

    /// The cost of `size` secrets shared evenly among `parts`. The weights are convex, so no
    /// other split costs less.
    pub fn even(&self, size: u32, parts: u32) -> u64 {
        let (share, larger) = (size / parts, size % parts);
        match self.measure {
            Measure::Largest => u64::from(share + u32::from(larger > 0)),
            _ => {
                self.weight(share) * u64::from(parts - larger)
                    + self.weight(share + 1) * u64::from(larger)
            }
        }
    }

    /// Costs that differ by less than this are too close to call: see [`compare_entropy`].
    pub fn slack(&self) -> u64 {
        match self.measure {
            Measure::Entropy => ROUNDING,
            _ => 0,
        }
    }
}

/// Compares the sums of n log n exactly, as products of nⁿ.
pub(super) fn compare_entropy(mut ours: Vec<u32>, mut theirs: Vec<u32>) -> Ordering {
    ours.retain(|size| {
        let shared = theirs.iter().position(|other| other == size);
        shared.map(|place| theirs.swap_remove(place)).is_none()
    });
    let product =
        |sizes: &[u32]| -> BigUint { sizes.iter().map(|&n| BigUint::from(n).pow(n)).product() };
    product(&ours).cmp(&product(&theirs))
}
