//! Whether a figure is an exact value, as far as it is written.

use std::cmp::Ordering;

use num_rational::BigRational;
use num_traits::One;

use crate::read::figure::{Figure, Form};

/// Doubles decide a comparison unless they come this near, relatively, to its boundary.
const TOO_CLOSE: f64 = 1e-13;

/// The values that `figure` may stand for: those that round to it, and those that are cut to it.
pub(super) fn interval(figure: &Figure) -> (f64, f64) {
    let (value, step) = (figure.value(), figure.step());
    match figure.bound {
        Ordering::Less => (0.0, value),
        Ordering::Greater => (value, f64::INFINITY),
        Ordering::Equal => (value - step / 2.0, value + step),
    }
}

/// Whether `figure` is `exact * scale`: equal if it is a fraction, and else rounded or cut.
pub(super) fn agrees(figure: &Figure, exact: &Figure, scale: u8) -> bool {
    let scaled = || exact.rational() * BigRational::from_integer(scale.into());
    let written = || {
        let (top, bottom) = figure.ratio();
        BigRational::new(top.into(), bottom.into())
    };
    if figure.is_exact() && figure.bound.is_eq() {
        return figure.times_equals(exact, scale);
    }
    let ((low, high), value) = (interval(figure), exact.value() * f64::from(scale));
    let in_range = figure.value().max(value) < Figure::HUGE;
    if let (Form::Binary(bits), true) = (figure.form, in_range) {
        // A program that computes in floating point cannot be blamed for its last few bits.
        let noise = if bits == 32 { 1e-6 } else { 1e-13 };
        if (figure.value() - value).abs() <= noise * value.max(0.01 * f64::from(scale)) {
            return true;
        }
    }
    if in_range
        && [low, high]
            .iter()
            .all(|edge| (edge - value).abs() > TOO_CLOSE * value.max(1e-280))
    {
        return low < value && value < high;
    }
    if figure.bound.is_ne() {
        return scaled().cmp(&written()) == figure.bound;
    }
    let step = BigRational::from_integer(10.into()).pow(-figure.places)
        / BigRational::from_integer(figure.parts().1.into());
    let steps = (scaled() - written()) / step;
    steps < BigRational::one() && steps >= BigRational::new((-1).into(), 2.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::numerals::Style;

    #[test]
    fn a_decimal_is_rounded_or_cut_and_a_fraction_equal() {
        let check = |text: &str, top, bottom| {
            let figure = Style::default().figure(text).unwrap();
            agrees(
                &figure,
                &Figure::small(top, bottom),
                if figure.percent { 100 } else { 1 },
            )
        };
        for right in [
            "2/3",
            "4/6",
            "0.67",
            "0.66",
            "66.7%",
            "0.6666666666666666",
            "0.666666666666666666666666666667",
            ">0.6",
        ] {
            assert!(check(right, 2, 3), "{right}");
        }
        for wrong in [
            "667/1000",
            "0.68",
            "0.65",
            "0.670",
            "66.5%",
            "0.666666666666666666666666666668",
            "<0.6",
            "1e999",
        ] {
            assert!(!check(wrong, 2, 3), "{wrong}");
        }
        assert!(check("0.88", 7, 8) && check("0.87", 7, 8));
        assert!(!check("0.874", 7, 8) && !check("0.876", 7, 8) && !check("<0.875", 7, 8));
    }
}
