//! Formulas and roots, as each format has them.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use oddsmith_report::{Cell, Format, Math, Options, decimal, localised};
use oddsmith_solve::algebra::{Formula, Polynomial, Root};

const PLACES: usize = 6;
/// Each place of a root takes a few evaluations with numbers of as many places.
const MOST_PLACES: usize = 200;

fn json(polynomial: &Polynomial) -> String {
    let all = polynomial.coefficients().iter().map(ToString::to_string);
    serde_json::Value::from_iter(all).to_string()
}

pub fn formula(formula: &Formula, format: Format) -> Cell {
    let (above, below) = (formula.numerator(), formula.denominator());
    match format {
        Format::Json => Cell::Json(format!(
            r#"{{"numerator":{},"denominator":{}}}"#,
            json(above),
            json(below)
        )),
        _ if *below == Polynomial::new([1]) => Cell::Formula(shortest(above)),
        _ => Cell::Formula(shortest(above) / shortest(below)),
    }
}

/// Its decimal, its polynomial and its isolating interval.
pub fn root(root: &Root, options: &Options) -> [Cell; 3] {
    let places = options.digits.unwrap_or(PLACES).clamp(1, MOST_PLACES);
    let text = decimal(&root.rounded(places), places);
    let (text, polynomial) = match options.format {
        Format::Json => (text, Cell::Json(json(root.polynomial()))),
        _ => (
            localised(text, options.decimal_comma),
            Cell::Formula(expanded(root.polynomial())),
        ),
    };
    let interval = root.interval().iter().map(Cell::text);
    [Cell::text(text), polynomial, Cell::list(interval)]
}

fn power(base: Math, exponent: usize) -> Option<Math> {
    match exponent {
        0 => None,
        1 => Some(base),
        _ => Some(base.pow(Math::integer(exponent))),
    }
}

fn product(number: &BigInt, factors: impl IntoIterator<Item = Math>) -> Math {
    let number = (!number.is_one()).then(|| Math::integer(number.clone()));
    let product = number
        .into_iter()
        .chain(factors)
        .reduce(|product, it| product * it);
    product.unwrap_or_else(|| Math::integer(1))
}

/// In ascending powers.
fn expanded(polynomial: &Polynomial) -> Math {
    let mut terms = polynomial
        .coefficients()
        .iter()
        .enumerate()
        .filter(|it| !it.1.is_zero());
    let term = |exponent, number: &BigInt| product(number, power(Math::name("p"), exponent));
    let first = terms.next().map_or(Math::integer(0), |it| term(it.0, it.1));
    terms.fold(first, |sum, (exponent, number)| {
        match number.is_negative() {
            true => sum - term(exponent, &-number),
            false => sum + term(exponent, number),
        }
    })
}

/// As a sum, as a product, or with only p, 1 − p and repeated factors apart: whichever is shortest.
fn shortest(polynomial: &Polynomial) -> Math {
    let (number, factors) = polynomial.factors();
    let written = |factors: &[(Polynomial, u32)]| {
        product(
            &number,
            factors
                .iter()
                .filter_map(|(it, times)| power(expanded(it), *times as usize)),
        )
    };
    let is_plain = |it: &Polynomial| [[0, 1], [1, -1]].map(Polynomial::new).contains(it);
    let (mut some, rest): (Vec<_>, Vec<_>) = factors
        .iter()
        .cloned()
        .partition(|it| it.1 > 1 || is_plain(&it.0));
    some.extend(
        rest.into_iter()
            .reduce(|product, it| (&product.0 * &it.0, 1)),
    );
    // On paper a product or a power needs no sign, and a sum's takes the room of two letters.
    let length = |it: &Math| {
        it.to_python()
            .replace('*', "")
            .replace(" - ", "--")
            .replace(" + ", "++")
            .len()
    };
    let forms = [written(&factors), written(&some), expanded(polynomial)];
    forms
        .into_iter()
        .min_by_key(length)
        .expect("there are three")
}
