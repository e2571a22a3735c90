use std::collections::BTreeMap;
use std::ops::RangeBounds;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::Zero;

/// How many orderings of the deck give each value of some quantity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    counts: BTreeMap<i64, BigUint>,
}

impl Distribution {
    /// The values that occur, ascending, each with its number of orderings.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (i64, &BigUint)> {
        self.counts.iter().map(|(&value, count)| (value, count))
    }

    /// The number of all orderings.
    pub fn orderings(&self) -> BigUint {
        self.count(..)
    }

    /// The mean value, or `None` if nothing was counted.
    pub fn mean(&self) -> Option<BigRational> {
        (!self.counts.is_empty()).then(|| BigRational::new(self.sum(), self.orderings().into()))
    }

    pub(super) fn count(&self, values: impl RangeBounds<i64>) -> BigUint {
        self.counts.range(values).map(|(_, count)| count).sum()
    }

    /// The value, summed over all orderings.
    pub(super) fn sum(&self) -> BigInt {
        let weighted = |(value, count): (i64, &BigUint)| BigInt::from(count.clone()) * value;
        self.counts().map(weighted).sum()
    }

    pub(super) fn add(&mut self, value: i64, count: BigUint) {
        if !count.is_zero() {
            *self.counts.entry(value).or_default() += count;
        }
    }

    pub(super) fn shifted(self, by: i64) -> Self {
        let counts = self.counts.into_iter();
        Self {
            counts: counts.map(|(value, count)| (value + by, count)).collect(),
        }
    }
}
