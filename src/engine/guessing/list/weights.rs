//! Weights as they are written, and as whole numbers.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};
use oddsmith_proof::Prior;

pub type Weight = BigRational;

/// Far more digits than any program prints.
const MOST_CHARACTERS: usize = 60;

/// Reads `3`, `0.25`, `0,25`, `2.5e-7`, `1/3` or `12%`. With `None` the text is no number at all.
pub fn read(text: &str) -> Option<Result<Weight, String>> {
    if text.len() > MOST_CHARACTERS {
        return None;
    }
    let (figure, unit) = text.strip_suffix('%').map_or((text, 1u8), |it| (it, 100));
    let (above, below) = figure.split_once('/').unwrap_or((figure, "1"));
    let ((a, b), (c, d)) = (
        number(above)?,
        number(below).filter(|it| it.0.is_positive())?,
    );
    let weight = Weight::new(a * d, b * c * unit);
    let is_unclear = |text: &str| has_thousands(text) && text.matches(',').count() == 1;
    Some(if is_unclear(above) || is_unclear(below) {
        Err(format!(
            "the comma in {text} could mark decimals or thousands: write a point, or neither"
        ))
    } else if weight.is_negative() {
        Err(format!("the weight {text} is below 0"))
    } else {
        Ok(weight)
    })
}

pub fn has_thousands(text: &str) -> bool {
    let is_group = |it: &str| it.len() == 3 && it.bytes().all(|it| it.is_ascii_digit());
    let groups = text.split_once(',').filter(|_| !text.starts_with('0'));
    groups.is_some_and(|(_, groups)| groups.split(',').all(is_group))
}

/// As a fraction, which is not in lowest terms.
fn number(text: &str) -> Option<(BigInt, BigInt)> {
    let text = text.replace(',', if has_thousands(text) { "" } else { "." });
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let exponent = exponent.parse::<i32>().ok();
    let exponent = exponent.filter(|it| it.unsigned_abs() < 400)? - decimals.len() as i32;
    let digits: BigInt = format!("{whole}{decimals}").parse().ok()?;
    let power = |exponent: i32| BigInt::from(10).pow(exponent.max(0) as u32);
    Some((digits * power(exponent), power(-exponent)))
}

/// The weights as whole numbers, and what they were multiplied by. Where that would make them too
/// heavy, they are rounded to the most decimal places that do not, but none to 0. `None` if that
/// leaves even the heaviest too few digits.
pub fn whole(weights: &[Option<&Weight>]) -> Option<(Vec<u64>, u64)> {
    let one = Weight::one();
    let weights = || weights.iter().map(|it| it.unwrap_or(&one));
    let times = |scale: u64| {
        let whole = |it: &Weight| {
            let rounded = (it.numer() * scale + it.denom() / 2u8) / it.denom();
            rounded
                .to_u64()
                .unwrap_or(u64::MAX)
                .max(it.is_positive().into())
        };
        (Vec::from_iter(weights().map(whole)), scale)
    };
    let sum: f64 = weights().filter_map(Weight::to_f64).sum();
    let fits =
        |&scale: &u64| sum * scale as f64 + weights().len() as f64 <= Prior::MAX_WEIGHT as f64;
    let common = weights().try_fold(1u64, |scale, it| {
        scale.checked_mul(*num_rational::Ratio::new(scale, it.denom().to_u64()?).denom())
    });
    let powers = (0..20).map(|places| 10u64.pow(places)).take_while(fits);
    let decimal = powers
        .clone()
        .find(|power| common.is_some_and(|it| power % it == 0));
    let exact = decimal.or(common.filter(fits));
    let rounded = || Some(powers.last().unwrap_or(1)).filter(|&it| sum * it as f64 > 1e9);
    exact.or_else(rounded).map(times)
}
