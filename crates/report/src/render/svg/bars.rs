//! Histograms side by side, on one scale.

use num_bigint::BigUint;
use num_rational::BigRational;

use super::canvas::{ACCENT, Anchor, Canvas, Font, MUTED};
use super::plane::{Area, Point, at};
use crate::figure::Notation;
use crate::{Cell, Histogram};

const ROW: f64 = 20.0;
const MOST_ABREAST: usize = 4;

pub fn draw(histogram: &Histogram, notation: Notation, canvas: &mut Canvas) {
    let all = &histogram.series;
    let abreast = all
        .len()
        .div_ceil(all.len().div_ceil(MOST_ABREAST).max(1))
        .max(1);
    let longest = if abreast == 1 { 360.0 } else { 120.0 };
    let bar = |count: u64| longest * count as f64 / histogram.tallest() as f64;
    let bars = longest + Font::SMALL.width(&histogram.tallest().to_string());
    let names = Font::PLAIN
        .bold(true)
        .widest(all.iter().map(|(name, _)| name));
    let means = all.iter().map(|(_, counts)| mean(counts, notation));
    let pitch = bars.max(names).max(Font::SMALL.widest(means)) + 52.0;
    for series in all.chunks(abreast) {
        let top = canvas.bottom() + 30.0;
        let bins = series
            .iter()
            .map(|(_, counts)| counts.len())
            .max()
            .unwrap_or(0);
        for (place, (name, counts)) in series.iter().enumerate() {
            let corner = at(place as f64 * pitch, top);
            canvas.text(corner, Anchor::Start, Font::PLAIN.bold(true), name);
            let mean = mean(counts, notation);
            canvas.text(corner.shifted(0.0, 17.0), Anchor::Start, Font::SMALL, &mean);
            panel(corner.shifted(0.0, 32.0), counts, bins, bar, canvas);
        }
    }
}

fn panel(
    corner: Point,
    counts: &[u64],
    bins: usize,
    bar: impl Fn(u64) -> f64,
    canvas: &mut Canvas,
) {
    for bin in 0..bins {
        let foot = corner.shifted(0.0, (bin as f64 + 0.5) * ROW);
        let number = (bin + 1).to_string();
        canvas.text(foot.shifted(-7.0, 0.0), Anchor::End, Font::PLAIN, &number);
        if let Some(&count @ 1..) = counts.get(bin) {
            let length = bar(count).max(1.5);
            let area = Area::around(foot.shifted(length / 2.0, 0.0), length, ROW - 5.0);
            canvas.rectangle(area, 0.0, ACCENT, None);
            let end = foot.shifted(length + 5.0, 0.0);
            canvas.text(end, Anchor::Start, Font::SMALL, &count.to_string());
        }
    }
    let end = corner.shifted(0.0, bins as f64 * ROW);
    canvas.stroke(&format!("M{corner}L{end}"), &[corner, end], MUTED, 0.5);
}

fn mean(counts: &[u64], notation: Notation) -> String {
    let games: BigUint = counts.iter().sum();
    let weighted = (1u64..)
        .zip(counts)
        .map(|(bin, &count)| BigUint::from(count) * bin);
    let total: BigUint = weighted.sum();
    if games == BigUint::ZERO {
        return String::new();
    }
    let mean = Cell::Exact(BigRational::new(total.into(), games.clone().into()));
    // The count tells the mean of a sample from that of the strategy.
    format!("mean {} over {games}", notation.figure(&mean).inline())
}
