//! A cell as people read it, before any format's escaping.

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::decimal::{Disguise, disguise, fraction, localised, place_point, units};
use crate::model::Term;
use crate::{Cell, Options, Style, Table};

const DECIMAL_DIGITS: usize = 4;
const PERCENT_DIGITS: usize = 2;
const ODDS_DIGITS: usize = 2;
/// Past these places, a double in the tens or hundreds shows its own rounding errors.
const MOST_FLOAT_DIGITS: usize = 12;
/// Odds are given in whole numbers while both sides stay below this.
const WHOLE_ODDS_BELOW: u16 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Face {
    #[default]
    Words,
    Code,
    Number,
}

/// Text with the place where its column lines up: the decimal point, or the fraction's stroke.
#[derive(Clone, Debug, Default)]
pub(crate) struct Anchored {
    pub text: String,
    anchor: usize,
}

impl Anchored {
    fn words(text: String) -> Anchored {
        Anchored { text, anchor: 0 }
    }

    fn number(text: String) -> Anchored {
        let is_anchor = |byte| matches!(byte, b'.' | b',' | b'/' | b'%' | b' ' | b')');
        let anchor = text.bytes().position(is_anchor).unwrap_or(text.len());
        Anchored { text, anchor }
    }

    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.anchor)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Figure {
    pub face: Face,
    pub main: Anchored,
    /// The decimal beside a fraction, in its brackets.
    pub aside: Anchored,
    pub best: bool,
    /// The chance, roughly, for shading.
    pub shade: Option<f64>,
    /// What the text spells, for the formats that typeset it.
    pub formula: Option<Box<Term>>,
}

impl Figure {
    pub fn words(face: Face, text: impl Into<String>) -> Figure {
        Figure {
            face,
            main: Anchored::words(text.into()),
            ..Figure::default()
        }
    }

    fn number(text: String) -> Figure {
        Figure {
            face: Face::Number,
            main: Anchored::number(text),
            ..Figure::default()
        }
    }

    /// The figure on one line, without padding.
    pub fn inline(&self) -> String {
        match self.aside.text.as_str() {
            "" => self.main.text.clone(),
            aside => format!("{} {aside}", self.main.text),
        }
    }
}

/// The choices that turn cells into figures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notation {
    style: Option<Style>,
    digits: Option<usize>,
    comma: bool,
    /// Whether small odds may be given in whole numbers.
    whole_odds: bool,
    /// Without a style, a fraction longer than this gives way to its decimal.
    longest_fraction: usize,
}

impl Notation {
    fn asked(options: &Options) -> Option<Style> {
        let fraction = options.common_denominator.then_some(Style::Fraction);
        fraction.or(options.style)
    }

    pub fn for_fields(options: &Options) -> Notation {
        Notation {
            style: Notation::asked(options),
            digits: options.digits,
            comma: options.decimal_comma,
            whole_odds: true,
            longest_fraction: 100,
        }
    }

    /// The reader's style, or else `usual`. Asking for digits is asking for decimals.
    pub fn for_table(options: &Options, usual: Option<Style>) -> Notation {
        let usual = match (usual, options.digits) {
            (Some(Style::Fraction), Some(_)) => Some(Style::Decimal),
            _ => usual,
        };
        Notation {
            style: Notation::asked(options).or(usual),
            longest_fraction: 40,
            ..Notation::for_fields(options)
        }
    }

    /// For the labels of a picture: fractions if all of `chances` are short, and else percentages.
    pub fn for_labels<'a>(
        options: &Options,
        mut chances: impl Iterator<Item = &'a BigRational>,
    ) -> Notation {
        let short = chances.all(|chance| chance.denom().bits() <= 13);
        let style = if short {
            Style::Fraction
        } else {
            Style::Percent
        };
        Notation::for_table(options, Some(style))
    }

    /// Gives up odds in whole numbers unless all of `table` can have them, so that they compare.
    pub fn suited_to(mut self, table: &Table) -> Notation {
        let small = |cell: &Cell| match (cell.unmarked(), self.style) {
            (Cell::Odds(chance), _) | (Cell::Chance(chance), Some(Style::Odds)) => {
                Some(has_small_odds(chance))
            }
            _ => None,
        };
        let mut rows = table.rows().peekable();
        let has_odds = (rows.peek()).is_some_and(|row| row.iter().any(|it| small(it).is_some()));
        if has_odds && !rows.all(|row| row.iter().filter_map(small).all(|small| small)) {
            self.whole_odds = false;
        }
        self
    }

    pub fn figure(&self, cell: &Cell) -> Figure {
        match cell {
            Cell::Empty | Cell::Null | Cell::Json(_) => Figure::default(),
            Cell::Text(text) => Figure::words(Face::Words, text),
            Cell::Code(code) => Figure::words(Face::Code, code),
            Cell::Formula(math) => Figure {
                formula: Some(math.0.clone().into()),
                ..Figure::words(Face::Code, math.to_python())
            },
            Cell::Flag(flag) => Figure::words(Face::Words, if *flag { "yes" } else { "no" }),
            Cell::Count(count) => Figure::number(count.to_string()),
            Cell::Integer(integer) => Figure::number(integer.to_string()),
            Cell::Chance(chance) => self.chance(chance),
            Cell::Odds(chance) => Figure::number(self.odds(chance, self.whole_odds)),
            Cell::Exact(value) => self.exact(value),
            Cell::Float(value) => Figure::number(self.float(*value, places_for(*value))),
            Cell::Sampled {
                estimate,
                standard_error,
            } => self.sampled(*estimate, *standard_error),
            Cell::List(cells) => self.list(cells),
            Cell::Best(cell) => Figure {
                best: true,
                ..self.figure(cell)
            },
        }
    }

    fn list(&self, cells: &[Cell]) -> Figure {
        let figures: Vec<Figure> = cells.iter().map(|cell| self.figure(cell)).collect();
        let texts: Vec<String> = figures.iter().map(Figure::inline).collect();
        match figures.first().map(|figure| figure.face) {
            Some(Face::Code) => Figure::words(Face::Code, texts.join(" ")),
            _ => Figure::words(
                Face::Words,
                texts.join(if self.comma { "; " } else { ", " }),
            ),
        }
    }

    fn chance(&self, chance: &BigRational) -> Figure {
        let figure = match self.style {
            Some(Style::Percent) => {
                let digits = self.digits.unwrap_or(PERCENT_DIGITS);
                Figure::number(self.rounded(chance, digits, 2) + "%")
            }
            Some(Style::Odds) => {
                Figure::number(self.odds(chance, self.whole_odds && self.digits.is_none()))
            }
            _ => self.exact(chance),
        };
        Figure {
            shade: roughly(chance),
            ..figure
        }
    }

    fn exact(&self, value: &BigRational) -> Figure {
        let decimal = || self.rounded(value, self.digits.unwrap_or(DECIMAL_DIGITS), 0);
        match self.style {
            Some(Style::Fraction) => Figure::number(fraction(value)),
            None if value.is_integer() => Figure::number(fraction(value)),
            None => match self.short_fraction(value) {
                Some(short) => Figure {
                    aside: Anchored::number(format!("({})", decimal())),
                    ..Figure::number(short)
                },
                None => Figure::number(decimal()),
            },
            Some(_) => Figure::number(decimal()),
        }
    }

    fn short_fraction(&self, value: &BigRational) -> Option<String> {
        // A digit holds less than four bits, so this spares the printing of huge numbers.
        let bits = value.numer().bits() + value.denom().bits();
        let fraction = (bits <= 4 * self.longest_fraction as u64).then(|| fraction(value))?;
        (fraction.len() <= self.longest_fraction).then_some(fraction)
    }

    /// `value * 10^shift` to `digits` places, or a bound where that would pass for zero or one.
    fn rounded(&self, value: &BigRational, digits: usize, shift: usize) -> String {
        let (top, bottom) = (value.numer().magnitude(), value.denom().magnitude());
        let places = digits + shift;
        let units = units(top, bottom, places);
        let (bound, units) = match disguise(&units, top, bottom, places) {
            _ if value.is_negative() && units == "0" => (">-", "1".to_owned()),
            _ if value.is_negative() => ("-", units),
            None => ("", units),
            // With no places, every chance would be "<1".
            Some(Disguise::AboveZero | Disguise::BelowOne) if places == 0 => {
                return self.rounded(value, 1, 0);
            }
            Some(Disguise::AboveZero) => ("<", "1".to_owned()),
            Some(Disguise::BelowOne) => (">", "9".repeat(places)),
            Some(Disguise::AboveOne) => (">", units),
        };
        localised(bound.to_owned() + &place_point(&units, digits), self.comma)
    }

    fn odds(&self, chance: &BigRational, whole: bool) -> String {
        let (wins, losses) = sides(chance);
        if wins.is_zero() || losses.is_zero() || (whole && has_small_odds(chance)) {
            return format!("{wins} to {losses}");
        }
        let to_one = |more: &BigUint, fewer: &BigUint| {
            let long = more / fewer >= BigUint::from(WHOLE_ODDS_BELOW);
            let ratio = BigRational::new_raw(more.clone().into(), fewer.clone().into());
            let usual = if long { 0 } else { ODDS_DIGITS };
            self.rounded(&ratio, self.digits.unwrap_or(usual), 0)
        };
        if *wins >= losses {
            format!("{} to 1", to_one(wins, &losses))
        } else {
            format!("1 to {}", to_one(&losses, wins))
        }
    }

    /// Shows the error to two figures and the estimate to the same place.
    fn sampled(&self, estimate: f64, error: f64) -> Figure {
        let places = match error.is_normal() {
            true => (1.0 - error.log10().floor()).clamp(0.0, 15.0) as usize,
            false => DECIMAL_DIGITS,
        };
        let (estimate, error) = (self.float(estimate, places), self.float(error, places));
        Figure::number(format!("{estimate} ± {error}"))
    }

    fn float(&self, value: f64, usual_digits: usize) -> String {
        let digits = self.digits.unwrap_or(usual_digits).min(MOST_FLOAT_DIGITS);
        match BigRational::from_float(value) {
            Some(ratio) => self.rounded(&ratio, digits, 0),
            None => value.to_string(),
        }
    }
}

/// The usual places, or fewer if those show `value` exactly, as one does a median of 85.5.
fn places_for(value: f64) -> usize {
    // Each binary place takes one decimal place, and doubling loses nothing.
    let is_enough = |&places: &usize| (value * f64::from(1 << places)).fract() == 0.0;
    (1..DECIMAL_DIGITS)
        .find(is_enough)
        .unwrap_or(DECIMAL_DIGITS)
}

/// The ways for and against.
fn sides(chance: &BigRational) -> (&BigUint, BigUint) {
    let (wins, all) = (chance.numer().magnitude(), chance.denom().magnitude());
    (wins, all.max(wins) - wins)
}

fn has_small_odds(chance: &BigRational) -> bool {
    let (wins, losses) = sides(chance);
    *wins.max(&losses) < BigUint::from(WHOLE_ODDS_BELOW)
}

fn roughly(chance: &BigRational) -> Option<f64> {
    match (chance.numer().to_u64(), chance.denom().to_u64()) {
        (Some(top), Some(bottom)) => Some(top as f64 / bottom as f64),
        _ => chance.to_f64(),
    }
}
