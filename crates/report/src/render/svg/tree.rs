//! The first two guesses of a Mastermind strategy. Each peg bears its symbol, so that colour is
//! never the only sign.

use super::canvas::{ACCENT, Anchor, Canvas, Font, INK, MUTED, WHITE};
use super::plane::{Area, Point, at};
use crate::Node;

const ROW: f64 = 32.0;
const PEG: f64 = 26.0;
const KEY_PEG: f64 = 13.0;
const LONGEST_BAR: f64 = 130.0;

/// Colours under the initial of their name, with the ink for their symbol. The first seven are from
/// Okabe and Ito's palette for colour-blind readers.
const PALETTE: [(char, &str, &str); 16] = [
    ('R', "#d55e00", WHITE),
    ('G', "#009e73", WHITE),
    ('B', "#0072b2", WHITE),
    ('Y', "#f0e442", INK),
    ('O', "#e69f00", INK),
    ('P', "#cc79a7", INK),
    ('C', "#56b4e9", INK),
    ('K', "#222222", WHITE),
    ('W', "#ffffff", INK),
    ('N', "#7a4a21", WHITE),
    ('V', "#5e3c99", WHITE),
    ('S', "#bbbbbb", INK),
    ('L', "#b8e186", INK),
    ('M', "#882255", WHITE),
    ('T', "#1b6b6f", WHITE),
    ('I', "#fde0c5", INK),
];

/// The fill and the ink of a peg: by initial if all symbols are initials, and else in order.
fn colours(symbols: &[char], symbol: char) -> (&'static str, &'static str) {
    let named = |symbol: &char| {
        PALETTE
            .iter()
            .position(|it| it.0.eq_ignore_ascii_case(symbol))
    };
    let place = match symbols.iter().all(|symbol| named(symbol).is_some()) {
        true => named(&symbol),
        false => symbols.iter().position(|&it| it == symbol),
    };
    let (_, fill, ink) = PALETTE[place.unwrap_or(0) % PALETTE.len()];
    (fill, ink)
}

fn guess(canvas: &mut Canvas, left: Point, symbols: &[char], guess: &str) {
    for (place, symbol) in guess.chars().enumerate() {
        let centre = left.shifted((place as f64 + 0.5) * PEG, 0.0);
        let (fill, ink) = colours(symbols, symbol);
        canvas.disc(centre, PEG / 2.0 - 1.5, fill);
        let font = Font::PLAIN.bold(true).fill(ink);
        canvas.text(centre, Anchor::Middle, font, &symbol.to_string());
    }
}

fn feedback(canvas: &mut Canvas, left: Point, pegs: usize, black: usize, white: usize) {
    for place in 0..pegs {
        let centre = left.shifted((place as f64 + 0.5) * KEY_PEG, 0.0);
        match place {
            _ if place < black => canvas.disc(centre, 5.0, INK),
            _ if place < black + white => canvas.disc(centre, 5.0, WHITE),
            _ => canvas.rectangle(Area::around(centre, 2.0, 2.0), 1.0, MUTED, None),
        }
    }
}

pub fn draw(symbols: &[char], root: &Node, canvas: &mut Canvas) {
    let pegs = root.guess.chars().count();
    let code = pegs as f64 * PEG;
    let keys = code + 70.0;
    let second = keys + (pegs as f64 * KEY_PEG).max(56.0) + 18.0;
    let bars = second + code.max(64.0) + 18.0;
    let middle = root.next.len().saturating_sub(1) as f64 * ROW / 2.0;
    guess(canvas, at(0.0, middle), symbols, &root.guess);
    let secrets = format!(
        "{} secret{}",
        root.secrets,
        if root.secrets == 1 { "" } else { "s" }
    );
    canvas.text(
        at(code / 2.0, middle + 26.0),
        Anchor::Middle,
        Font::SMALL,
        &secrets,
    );
    canvas.text(
        at(code / 2.0, middle - 26.0),
        Anchor::Middle,
        Font::SMALL,
        "Guess",
    );
    let Some(most) = root.next.iter().map(|branch| branch.node.secrets).max() else {
        return;
    };
    for (x, heading) in [
        (keys, "Feedback"),
        (second, "Next guess"),
        (bars, "Secrets left"),
    ] {
        canvas.text(at(x, -28.0), Anchor::Start, Font::SMALL, heading);
    }
    for (row, branch) in root.next.iter().enumerate() {
        let y = row as f64 * ROW;
        let (from, to) = (at(code + 4.0, middle), at(keys - 4.0, y));
        let path = format!(
            "M{from}C{} {} {to}",
            from.shifted(34.0, 0.0),
            to.shifted(-34.0, 0.0)
        );
        canvas.stroke(&path, &[from, to], MUTED, 1.0);
        feedback(
            canvas,
            at(keys, y),
            pegs,
            branch.black.into(),
            branch.white.into(),
        );
        guess(canvas, at(second, y), symbols, &branch.node.guess);
        let length = (LONGEST_BAR * branch.node.secrets as f64 / most as f64).max(1.5);
        canvas.rectangle(
            Area::from_corner(at(bars, y - 6.0), length, 12.0),
            0.0,
            ACCENT,
            None,
        );
        let count = branch.node.secrets.to_string();
        canvas.text(
            at(bars + length + 5.0, y),
            Anchor::Start,
            Font::SMALL,
            &count,
        );
    }
}
