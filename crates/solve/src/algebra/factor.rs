//! Factors over the integers, as products of those modulo one large prime. Each is checked by division.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::polynomial::Polynomial;
use super::residues::{self, Residues};
use crate::modular::PRIME;

/// The work grows with the cube of the degree, and doubles with each factor modulo the prime.
const MOST_DEGREE: usize = 60;
const MOST_MODULAR_FACTORS: usize = 12;

impl Polynomial {
    /// A whole number and some factors, each with its power, whose product it is. A factor's first
    /// coefficient that is not 0 is positive. It is irreducible, unless the polynomial has a degree past
    /// 60, huge coefficients, or more than 12 factors modulo the prime 2^61 − 1.
    pub fn factors(&self) -> (BigInt, Vec<(Polynomial, u32)>) {
        let (mut rest, mut found) = (self.primitive(), Vec::new());
        let mut take = |rest: Polynomial, factor: Polynomial| {
            let (rest, times) = rest.without(&factor);
            found.extend((times > 0).then_some((factor, times)));
            rest
        };
        rest = [[0, 1], [1, -1]]
            .map(Polynomial::new)
            .into_iter()
            .fold(rest, &mut take);
        while rest.degree() > 0 {
            rest = irreducibles(rest.square_free())
                .into_iter()
                .fold(rest, &mut take);
        }
        (self.content(), found)
    }
}

fn reduced(whole: &BigInt) -> u64 {
    whole
        .mod_floor(&PRIME.into())
        .to_u64()
        .expect("it is below the prime")
}

/// The factors of a primitive polynomial that has none twice.
fn irreducibles(mut rest: Polynomial) -> Vec<Polynomial> {
    let is_small = rest.coefficients().iter().all(|it| it.bits() < 60);
    if rest.degree() < 2 || rest.degree() > MOST_DEGREE || !is_small {
        return vec![rest];
    }
    let all = Vec::from_iter(rest.coefficients().iter().map(reduced));
    let (mut parts, mut found) = (residues::factors(residues::monic(&all)), Vec::new());
    parts.truncate(MOST_MODULAR_FACTORS);
    // A set comes after its subsets, so the first that gives a factor gives an irreducible one.
    let mut used = 0u32;
    for set in 1..1u32 << parts.len() {
        if set & used == 0 && rest.degree() > 0 {
            let chosen = parts.iter().enumerate().filter(|it| set >> it.0 & 1 == 1);
            let factor = lifted(chosen.map(|it| it.1), &rest);
            if let Some(quotient) = rest.over(&factor) {
                (rest, used) = (quotient, used | set);
                found.push(factor);
            }
        }
    }
    found.extend((rest.degree() > 0).then_some(rest));
    found.sort_by(|a, b| (a.degree(), a).cmp(&(b.degree(), b)));
    found
}

/// The factor of `whole` that is the product of these modulo the prime, if there is one.
fn lifted<'a>(parts: impl Iterator<Item = &'a Residues>, whole: &Polynomial) -> Polynomial {
    let leading = vec![reduced(&whole.coefficients()[whole.degree()])];
    let product = parts.fold(leading, |product, it| residues::product(&product, it));
    let signed = |it: u64| it as i64 - if it > PRIME / 2 { PRIME as i64 } else { 0 };
    Polynomial::new(product.into_iter().map(signed)).primitive()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn products_of_irreducibles_come_apart() {
        // The last splits modulo every prime.
        let known: [&[i32]; 9] = [
            &[0, 1],
            &[1, -1],
            &[2, -1],
            &[3, 7],
            &[1, -1, 1],
            &[1, -1, -1],
            &[2, 0, 0, -5],
            &[1, 1, 0, 0, 0, 0, 3],
            &[1, 0, -10, 0, 1],
        ];
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(5);
        for _ in 0..60 {
            let powers = known.map(|it| (Polynomial::new(it.to_vec()), random.random_range(0..3)));
            let mut expected = Vec::from_iter(powers.into_iter().filter(|it| it.1 > 0));
            let each = expected
                .iter()
                .flat_map(|(it, times)| (0..*times).map(move |_| it));
            let product = each.fold(Polynomial::new([-6]), |product, it| &product * it);
            let (content, mut factors) = product.factors();
            factors.sort();
            expected.sort();
            assert_eq!((content, factors), ((-6).into(), expected));
        }
    }
}
