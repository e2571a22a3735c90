//! Points and boxes. Lengths are in pixels, and y grows downwards.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn shifted(self, x: f64, y: f64) -> Point {
        at(self.x + x, self.y + y)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f64) -> Point {
        self.shifted((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub fn distance(self, other: Point) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", short(self.x), short(self.y))
    }
}

/// A length to one decimal place, with no negative zero.
pub fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn around(centre: Point, width: f64, height: f64) -> Area {
        Area {
            centre,
            width,
            height,
        }
    }

    pub fn from_corner(corner: Point, width: f64, height: f64) -> Area {
        Area::around(corner.shifted(width / 2.0, height / 2.0), width, height)
    }

    pub fn grown(self, by: f64) -> Area {
        Area::around(self.centre, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    /// The smallest area that covers both.
    pub fn joined(self, other: Area) -> Area {
        let ([a, b], [c, d]) = [self, other]
            .map(|it| [it.corner(-1.0), it.corner(1.0)])
            .into();
        let (least, most) = (
            at(a.x.min(c.x), a.y.min(c.y)),
            at(b.x.max(d.x), b.y.max(d.y)),
        );
        Area::from_corner(least, most.x - least.x, most.y - least.y)
    }

    pub fn meets(self, other: Area) -> bool {
        2.0 * (self.centre.x - other.centre.x).abs() < self.width + other.width
            && 2.0 * (self.centre.y - other.centre.y).abs() < self.height + other.height
    }

    pub fn holds(self, point: Point) -> bool {
        self.meets(Area::around(point, 0.0, 0.0))
    }

    /// The top left corner for a `side` of -1, and the bottom right for 1.
    pub fn corner(self, side: f64) -> Point {
        (self.centre).shifted(side * self.width / 2.0, side * self.height / 2.0)
    }
}
