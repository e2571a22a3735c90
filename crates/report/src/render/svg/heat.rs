//! A matrix as a heat map. One hue darkens with the chance, so it survives greyscale and every kind
//! of colour blindness.

use super::canvas::{Anchor, Canvas, Font, INK, WHITE};
use super::plane::{Area, at};
use crate::grid::Grid;

const ROW: f64 = 34.0;
const RAMP: [[f64; 3]; 3] = [
    [247.0, 251.0, 255.0],
    [122.0, 179.0, 219.0],
    [8.0, 48.0, 107.0],
];

/// The colour for `chance`, and the ink that stands out more from it.
fn shade(chance: f64) -> (String, &'static str) {
    let place = chance.clamp(0.0, 1.0) * 2.0;
    let step = usize::from(place > 1.0);
    let mix = |part: usize| {
        let (from, to) = (RAMP[step][part], RAMP[step + 1][part]);
        (from + (to - from) * (place - step as f64)).round() as u8
    };
    let colour = format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2));
    (colour, if chance > 0.72 { WHITE } else { "#000000" })
}

pub fn draw(grid: &Grid, across: &str, canvas: &mut Canvas) {
    let rows: Vec<_> = grid.rows().collect();
    let (corner, labels) = (&grid.headings[0], &grid.headings[1..]);
    let label_width = Font::CODE.widest(labels.iter().map(|label| &label.main.text));
    let entries = rows.iter().flat_map(|row| &row[1..]).map(|it| it.inline());
    let column = (Font::PLAIN.bold(true).widest(entries).max(label_width) + 16.0)
        .ceil()
        .max(56.0);
    let cell = |x: usize, y: usize| {
        Area::from_corner(at(x as f64 * column, y as f64 * ROW), column, ROW).grown(-1.0)
    };
    let width = column * labels.len() as f64;
    canvas.text(at(width / 2.0, -36.0), Anchor::Middle, Font::SMALL, across);
    canvas.text(
        at(-10.0, -14.0),
        Anchor::End,
        Font::SMALL,
        &corner.main.text,
    );
    for (x, label) in labels.iter().enumerate() {
        let place = at(cell(x, 0).centre.x, -14.0);
        canvas.text(place, Anchor::Middle, Font::CODE, &label.main.text);
    }
    for (y, row) in rows.iter().enumerate() {
        let place = at(-10.0, cell(0, y).centre.y);
        canvas.text(place, Anchor::End, Font::CODE, &row[0].main.text);
        for (x, figure) in row[1..].iter().enumerate() {
            if figure.main.text.is_empty() {
                continue;
            }
            let (area, (fill, ink)) = (cell(x, y), shade(figure.shade.unwrap_or(0.0)));
            canvas.rectangle(area, 3.0, &fill, None);
            if figure.best {
                canvas.rectangle(area.grown(-3.0), 2.0, "none", Some((ink, 1.5)));
            }
            let font = Font::PLAIN.fill(ink).bold(figure.best);
            canvas.text(area.centre, Anchor::Middle, font, &figure.inline());
        }
    }
    scale(canvas, width / 2.0);
}

fn scale(canvas: &mut Canvas, middle: f64) {
    let whole = Area::around(at(middle, canvas.bottom() + 22.0), 220.0, 10.0);
    for step in 0..=10 {
        let centre = whole.centre.shifted(f64::from(step - 5) * 20.0, 0.0);
        let (fill, _) = shade(f64::from(step) / 10.0);
        canvas.rectangle(Area::around(centre, 20.0, 10.0), 0.0, &fill, None);
    }
    canvas.rectangle(whole, 0.0, "none", Some((INK, 0.5)));
    canvas.text(
        whole.centre.shifted(-118.0, 0.0),
        Anchor::End,
        Font::SMALL,
        "never",
    );
    canvas.text(
        whole.centre.shifted(118.0, 0.0),
        Anchor::Start,
        Font::SMALL,
        "always",
    );
}
