//! Correctly rounded decimals.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

/// `value` to `digits` decimal places, with halves rounded away from zero.
///
/// ```
/// let mean = num_rational::BigRational::new(625.into(), 144.into());
/// assert_eq!(oddsmith_report::decimal(&mean, 3), "4.340");
/// ```
pub fn decimal(value: &BigRational, digits: usize) -> String {
    let units = units(value.numer().magnitude(), value.denom().magnitude(), digits);
    let sign = if value.is_negative() { "-" } else { "" };
    format!("{sign}{}", place_point(&units, digits))
}

/// `decimal`, with a `comma` for its point if one is asked for.
pub fn localised(decimal: String, comma: bool) -> String {
    match comma {
        true => decimal.replace('.', ","),
        false => decimal,
    }
}

/// Appends `integer`. Nearly all fit a machine word, which prints ten times as fast.
pub(crate) fn push_integer(text: &mut String, integer: &BigInt) {
    match integer.to_i64() {
        Some(small) => text.push_str(itoa::Buffer::new().format(small)),
        None => text.push_str(&integer.to_string()),
    }
}

/// Appends `7/8`, or `7` for a whole number.
pub(crate) fn push_fraction(text: &mut String, value: &BigRational) {
    push_integer(text, value.numer());
    if !value.is_integer() {
        text.push('/');
        push_integer(text, value.denom());
    }
}

pub(crate) fn fraction(value: &BigRational) -> String {
    let mut text = String::with_capacity(24);
    push_fraction(&mut text, value);
    text
}

/// The digits of `top / bottom * 10^digits`, rounded to the nearest whole number.
pub(crate) fn units(top: &BigUint, bottom: &BigUint, digits: usize) -> String {
    // Nearly every cell of a long table fits in machine words, which need no allocation.
    if let (Some(top), Some(bottom), 0..=18) = (top.to_u64(), bottom.to_u64(), digits) {
        let scaled = u128::from(top) * 10u128.pow(digits as u32);
        let units = (2 * scaled + u128::from(bottom)) / (2 * u128::from(bottom));
        return itoa::Buffer::new().format(units).to_owned();
    }
    let scaled = top * num_traits::pow(BigUint::from(10u8), digits);
    let (quotient, remainder) = scaled.div_rem(bottom);
    (quotient + u8::from(remainder * 2u8 >= *bottom)).to_string()
}

/// Writes `units / 10^digits`.
pub(crate) fn place_point(units: &str, digits: usize) -> String {
    let (whole, places) = units.split_at(units.len().saturating_sub(digits));
    let mut text = String::with_capacity(whole.len() + digits + 4);
    text += if whole.is_empty() { "0" } else { whole };
    if digits > 0 {
        text.push('.');
        text.extend(std::iter::repeat_n('0', digits - places.len()));
        text += places;
    }
    text
}

/// How rounding would pass a value off as zero or one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disguise {
    AboveZero,
    BelowOne,
    AboveOne,
}

/// Whether `units`, rounded from `top / bottom` at `digits` places, is a false zero or one.
pub(crate) fn disguise(
    units: &str,
    top: &BigUint,
    bottom: &BigUint,
    digits: usize,
) -> Option<Disguise> {
    if units == "0" {
        return (*top != BigUint::ZERO).then_some(Disguise::AboveZero);
    }
    let zeros = units.strip_prefix('1')?;
    if zeros.len() != digits || zeros.bytes().any(|digit| digit != b'0') {
        return None;
    }
    match top.cmp(bottom) {
        std::cmp::Ordering::Less => Some(Disguise::BelowOne),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(Disguise::AboveOne),
    }
}

/// A decimal for programs, which cannot read `<0.01`: it takes as many more places as it needs not
/// to pass for zero or one.
pub(crate) fn undisguised(value: &BigRational, digits: usize) -> String {
    let (top, bottom) = (value.numer().magnitude(), value.denom().magnitude());
    let rounded = units(top, bottom, digits);
    let gap = match disguise(&rounded, top, bottom, digits) {
        None if !value.is_negative() => return place_point(&rounded, digits),
        None => return decimal(value, digits),
        Some(Disguise::AboveZero) => top.clone(),
        Some(Disguise::BelowOne) => bottom - top,
        Some(Disguise::AboveOne) => top - bottom,
    };
    // One place for each digit of 1/gap reaches the gap's first figure; two more follow it.
    decimal(value, (bottom / gap).to_string().len() + 2)
}
