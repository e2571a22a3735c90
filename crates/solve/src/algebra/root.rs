//! Real roots from 0 to 1, isolated by Descartes' rule of signs.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::{One, Pow, Zero};

use super::polynomial::Polynomial;

/// An exact real number: the one root of a polynomial between two fractions, or the one fraction that both are.
#[derive(Clone, Debug)]
pub struct Root {
    /// It has no factor twice.
    polynomial: Polynomial,
    /// Unless the two are equal, neither is a root.
    ends: [BigRational; 2],
}

impl Root {
    pub(crate) fn whole(number: i32) -> Root {
        Root {
            polynomial: Polynomial::new([-number, 1]).primitive(),
            ends: [number; 2].map(|it| BigInt::from(it).into()),
        }
    }

    /// A polynomial that is 0 here.
    pub fn polynomial(&self) -> &Polynomial {
        &self.polynomial
    }

    /// Two fractions between which the polynomial has no other root, the ends included.
    pub fn interval(&self) -> &[BigRational; 2] {
        &self.ends
    }

    /// The same number, as a root of the one factor that has it.
    pub(crate) fn simplified(&self) -> Root {
        let mut factors = self.polynomial.factors().1.into_iter().map(|it| it.0);
        let polynomial = factors
            .find(|it| has_root(it, self.ends.each_ref()))
            .expect("some factor has the root");
        let ends = match polynomial.coefficients() {
            [constant, slope] => [(); 2].map(|()| BigRational::new(-constant, slope.clone())),
            _ => self.ends.clone(),
        };
        Root { polynomial, ends }
    }

    /// How it compares with `point`.
    fn beside(&self, point: &BigRational) -> Ordering {
        let sign = |it| self.polynomial.scaled_at(it).sign();
        match &self.ends {
            [low, _] if point < low => Ordering::Greater,
            [_, high] if point > high => Ordering::Less,
            _ if sign(point) == Sign::NoSign => Ordering::Equal,
            [low, _] if sign(point) == sign(low) => Ordering::Greater,
            _ => Ordering::Less,
        }
    }

    fn halve(&mut self) {
        let middle = (&self.ends[0] + &self.ends[1]) / BigInt::from(2);
        match self.beside(&middle) {
            Ordering::Less => self.ends[1] = middle,
            Ordering::Equal => self.ends = [middle.clone(), middle],
            Ordering::Greater => self.ends[0] = middle,
        }
    }

    /// The nearest decimal of so many `places`, or itself if it lies halfway between two.
    pub fn rounded(&self, places: usize) -> BigRational {
        let scale: BigInt = Pow::pow(BigInt::from(10), places);
        let (mut low, mut high) = (BigInt::zero(), scale.clone());
        while low < high {
            let middle: BigInt = (&low + &high) / 2;
            let halfway = BigRational::new_raw(2 * &middle + 1, 2 * &scale);
            match self.beside(&halfway) {
                Ordering::Less => high = middle,
                Ordering::Equal => return halfway.reduced(),
                Ordering::Greater => low = middle + 1,
            }
        }
        BigRational::new(low, scale)
    }

    /// Narrows both intervals until their order is known.
    pub(crate) fn compare(&mut self, other: &mut Root) -> Ordering {
        let mut common = None;
        loop {
            let ([low, high], [other_low, other_high]) = (&self.ends, &other.ends);
            if high < other_low {
                return Ordering::Less;
            } else if low > other_high {
                return Ordering::Greater;
            }
            let common = common.get_or_insert_with(|| self.polynomial.gcd(&other.polynomial));
            if has_root(common, [low.max(other_low), high.min(other_high)]) {
                return Ordering::Equal;
            }
            self.halve();
            other.halve();
        }
    }
}

/// Whether `polynomial`, which has at most one root from end to end and that a simple one, has it.
fn has_root(polynomial: &Polynomial, ends: [&BigRational; 2]) -> bool {
    let [low, high] = ends.map(|it| polynomial.scaled_at(it).sign());
    low != high || low == Sign::NoSign
}

/// The signs of a polynomial whose positive roots stand for those of `polynomial` between the `ends`.
fn signs(polynomial: &Polynomial, [low, high]: [&BigRational; 2]) -> Vec<Sign> {
    // The variable becomes (low + high·x) / (1 + x).
    let unit = low.denom() * high.denom();
    let above = Polynomial::new([low.numer() * high.denom(), high.numer() * low.denom()]);
    let below = Polynomial::new([unit.clone(), unit]);
    let (mut sum, mut scale) = (Polynomial::default(), Polynomial::new([-1]));
    for coefficient in polynomial.coefficients().iter().rev() {
        sum = &(&sum * &above) - &(&scale * &Polynomial::new([coefficient.clone()]));
        scale = &scale * &below;
    }
    let signs = sum.coefficients().iter().map(BigInt::sign);
    signs.filter(|&it| it != Sign::NoSign).collect()
}

/// Whether a quick test shows that `polynomial` is below 0 all the way between two roots.
pub(crate) fn is_negative_between(polynomial: &Polynomial, from: &Root, to: &Root) -> bool {
    !signs(polynomial, [&from.ends[0], &to.ends[1]]).contains(&Sign::Plus)
}

/// Where `polynomial`, which is not 0, changes its sign between 0 and 1, in ascending order.
pub(crate) fn sign_changes(polynomial: &Polynomial) -> Vec<Root> {
    let (inner, _) = polynomial.clone().without(&Polynomial::new([0, 1]));
    let (inner, _) = inner.without(&Polynomial::new([1, -1]));
    let (simple, mut found) = (inner.square_free(), Vec::new());
    let mut open = vec![[BigRational::zero(), BigRational::one()]];
    while let Some([low, high]) = open.pop() {
        let sign = |it: &BigRational| inner.scaled_at(it).sign();
        match signs(&simple, [&low, &high])
            .chunk_by(|a, b| a == b)
            .count()
        {
            ..=2 if sign(&low) == sign(&high) => {}
            2 => found.push(Root {
                polynomial: simple.clone(),
                ends: [low, high],
            }),
            _ => {
                let mut cuts = (2..).map(|parts| &low + (&high - &low) / BigInt::from(parts));
                let cut = cuts
                    .find(|it| sign(it) != Sign::NoSign)
                    .expect("the roots are few");
                open.extend([[cut.clone(), high], [low, cut]]);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn product(factors: &[&[i64]]) -> Polynomial {
        (factors.iter()).fold(Polynomial::new([1]), |it, factor| {
            &it * &Polynomial::new(factor.to_vec())
        })
    }

    #[test]
    fn only_roots_of_odd_order_inside_are_changes_of_sign() {
        let (golden, third): (&[i64], &[i64]) = (&[1, -1, -1], &[1, -3]);
        let all = product(&[
            &[0, 1],
            &[1, -1],
            &[1, -2],
            third,
            third,
            golden,
            golden,
            golden,
            &[618_034, -1_000_000],
            &[2, -1],
        ]);
        let roots = Vec::from_iter(sign_changes(&all).iter().map(Root::simplified));
        let decimals = Vec::from_iter(roots.iter().map(|it| it.rounded(10).to_string()));
        assert_eq!(decimals, ["1/2", "6180339887/10000000000", "309017/500000"]);
        assert_eq!(roots[1].polynomial(), &product(&[golden]));
        assert_eq!(roots[0].rounded(0).to_string(), "1/2");
    }

    #[test]
    fn one_number_is_equal_to_itself_under_any_polynomial() {
        let mut ours = sign_changes(&product(&[&[1, -2], &[1, -1, -1], &[618_034, -1_000_000]]));
        let mut theirs = sign_changes(&product(&[&[1, -2], &[1, -1, -1], &[7, -9]]));
        for (one, our) in ours.iter_mut().enumerate() {
            for (other, their) in theirs.iter_mut().enumerate() {
                assert_eq!(our.compare(their), one.cmp(&[0, 1, 3][other]));
            }
        }
    }
}
