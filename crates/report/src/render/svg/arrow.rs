//! Curved arrows between boxes, and the labels on them.

use super::canvas::{Anchor, Canvas, Font, WHITE};
use super::plane::{Area, Point};

const STEPS: usize = 200;
const HEAD: f64 = 9.0;

/// The part of a curve that lies between two boxes, as closely spaced points.
#[derive(Clone)]
pub struct Arrow(Vec<Point>);

impl Arrow {
    /// Follows `curve` from 0, inside `from`, to 1, inside `to`.
    pub fn along(curve: impl Fn(f64) -> Point, from: Area, to: Area) -> Arrow {
        let points = (0..=STEPS).map(|step| curve(step as f64 / STEPS as f64));
        let outside = points
            .skip_while(|&point| from.grown(1.0).holds(point))
            .take_while(|&point| !to.grown(2.0).holds(point));
        Arrow(outside.collect())
    }

    /// Bows to its left, at its middle, by `bow`.
    pub fn bowed(from: Area, to: Area, bow: f64) -> Arrow {
        let (start, end) = (from.centre, to.centre);
        let share = 2.0 * bow / start.distance(end).max(1.0);
        let middle = start.towards(end, 0.5);
        let pull = middle.shifted((end.y - start.y) * share, (start.x - end.x) * share);
        let curve = |t| start.towards(pull, t).towards(pull.towards(end, t), t);
        Arrow::along(curve, from, to)
    }

    /// Leaves a box and comes back, above it if `side` is -1 and below it if 1.
    pub fn looped(area: Area, side: f64) -> Arrow {
        let centre = area.centre.shifted(0.0, side * (area.height / 2.0 + 16.0));
        let points = (0..=STEPS).map(|step| {
            let angle = std::f64::consts::TAU * step as f64 / STEPS as f64;
            centre.shifted(-15.0 * angle.sin(), -side * 20.0 * angle.cos())
        });
        Arrow(
            points
                .filter(|&point| !area.grown(1.0).holds(point))
                .collect(),
        )
    }

    pub fn points(&self) -> &[Point] {
        &self.0
    }

    /// The room that `label` takes at `share` of the way.
    pub fn label_area(&self, share: f64, font: Font, label: &str) -> Area {
        let place = self.0.get((self.0.len() as f64 * share) as usize);
        Area::around(
            place.copied().unwrap_or_default(),
            font.width(label) + 6.0,
            font.size + 4.0,
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, colour: &str, width: f64) {
        let Some(&tip) = self.0.last() else { return };
        let Some(neck) = self
            .0
            .iter()
            .rposition(|point| point.distance(tip) >= HEAD - 1.0)
        else {
            return;
        };
        // Four parabolas, each through three of the points, follow any of these curves closely.
        let points: Vec<Point> = (0..=8).map(|eighth| self.0[neck * eighth / 8]).collect();
        let mut path = format!("M{}", points[0]);
        for piece in points.windows(3).step_by(2) {
            let pull = piece[0].towards(piece[2], 0.5).towards(piece[1], 2.0);
            path += &format!("Q{pull} {}", piece[2]);
        }
        canvas.stroke(&path, &points, colour, width);
        let base = tip.towards(points[8], HEAD / tip.distance(points[8]));
        let (x, y) = ((tip.y - base.y) * 0.45, (base.x - tip.x) * 0.45);
        canvas.triangle([tip, base.shifted(x, y), base.shifted(-x, -y)], colour);
    }
}

/// Text on a white patch, which hides the line under it.
pub fn label(canvas: &mut Canvas, area: Area, font: Font, text: &str) {
    canvas.rectangle(area, 4.0, WHITE, None);
    canvas.text(area.centre, Anchor::Middle, font, text);
}
