//! Chances against the chance of heads.

use super::canvas::{Anchor, Canvas, FAINT, Font, MUTED};
use super::plane::{Point, at};
use crate::{Curve, localised};

const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 280.0;
const ROW: f64 = 20.0;
/// Those of Okabe and Ito, which the colour-blind tell apart, without yellow.
const COLOURS: [&str; 7] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000",
];
const DASHES: [&str; 8] = [
    "none",
    "9 3",
    "2 3",
    "9 3 2 3",
    "5 5",
    "14 3",
    "2 7",
    "9 3 2 3 2 3",
];

fn place(heads: f64, chance: f64) -> Point {
    at(WIDTH * heads, HEIGHT * (1.0 - chance))
}

fn line(points: &[Point], colour: &str, width: f64, canvas: &mut Canvas) {
    let steps = Vec::from_iter(points.iter().map(Point::to_string));
    canvas.stroke(&format!("M{}", steps.join("L")), points, colour, width);
}

pub fn draw(curves: &[Curve], changes: &[f64], comma: bool, canvas: &mut Canvas) {
    axes(comma, canvas);
    mark(changes, comma, canvas);
    // The first curves are drawn last, and so on top.
    for (row, curve) in curves.iter().enumerate().rev() {
        let (colour, width) = (
            COLOURS[row % COLOURS.len()],
            if curve.best { 2.5 } else { 1.0 },
        );
        let steps = (curve.chances.len().max(2) - 1) as f64;
        let points = curve
            .chances
            .iter()
            .enumerate()
            .map(|(step, &it)| place(step as f64 / steps, it));
        let key = at(WIDTH + 20.0, ROW * (row as f64 + 0.5));
        canvas.dashed(DASHES[row % DASHES.len()], |canvas| {
            line(&Vec::from_iter(points), colour, width, canvas);
            line(&[key, key.shifted(34.0, 0.0)], colour, width, canvas);
        });
        canvas.text(
            key.shifted(40.0, 0.0),
            Anchor::Start,
            Font::CODE.bold(curve.best),
            &curve.label,
        );
    }
}

fn axes(comma: bool, canvas: &mut Canvas) {
    for tick in (0..=5).map(|it| f64::from(it) / 5.0) {
        let text = localised(tick.to_string(), comma);
        line(&[place(0.0, tick), place(1.0, tick)], FAINT, 1.0, canvas);
        let left = place(0.0, tick).shifted(-7.0, 0.0);
        canvas.text(left, Anchor::End, Font::SMALL, &text);
        let below = place(tick, 0.0).shifted(0.0, 14.0);
        canvas.text(below, Anchor::Middle, Font::SMALL, &text);
    }
    let corner = [place(0.0, 1.0), place(0.0, 0.0), place(1.0, 0.0)];
    line(&corner, MUTED, 1.0, canvas);
    let below = place(0.5, 0.0).shifted(0.0, 34.0);
    canvas.text(below, Anchor::Middle, Font::PLAIN, "Chance of heads, p");
    let above = place(0.0, 1.0).shifted(0.0, -26.0);
    canvas.text(above, Anchor::Start, Font::PLAIN, "Reply wins");
}

fn mark(changes: &[f64], comma: bool, canvas: &mut Canvas) {
    for &change in changes {
        let upright = [place(change, 0.0), place(change, 1.0)];
        line(&upright, MUTED, 0.5, canvas);
    }
    for &change in changes {
        // Figures that would touch are left to the table.
        let near = changes.iter().filter(|&it| (it - change).abs() < 0.11);
        if near.count() == 1 {
            let text = localised(format!("{change:.3}"), comma);
            let above = place(change, 1.0).shifted(0.0, -9.0);
            canvas.text(above, Anchor::Middle, Font::SMALL, &text);
        }
    }
}
