//! A Markov chain. States stand in columns by their distance from the start, and each remaining
//! arrow takes the bow that keeps it clearest of what is already drawn.

use super::arrow::{Arrow, label};
use super::canvas::{ACCENT, Anchor, Canvas, FAINT, Font, INK, MUTED, WHITE};
use super::plane::{Area, Point, at};
use crate::figure::Notation;
use crate::{Cell, State};

const HEIGHT: f64 = 30.0;
const ROW: f64 = 120.0;
/// More letters than this on a state's busiest arrow are written as "else".
const MOST_LETTERS: usize = 3;

struct Edge {
    from: usize,
    to: usize,
    letters: String,
}

/// The moves, with those that join the same states merged.
fn edges(states: &[State]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (from, state) in states.iter().enumerate() {
        let mut groups: Vec<(usize, Vec<&str>)> = Vec::new();
        for step in state.moves.iter().filter(|step| step.to < states.len()) {
            match groups.iter_mut().find(|(to, _)| *to == step.to) {
                Some((_, letters)) => letters.push(&step.letter),
                None => groups.push((step.to, vec![&step.letter])),
            }
        }
        let busiest = groups.iter_mut().max_by_key(|(_, letters)| letters.len());
        if let Some((_, letters)) = busiest.filter(|(_, letters)| letters.len() > MOST_LETTERS) {
            *letters = vec!["else"];
        }
        let edge = |(to, letters): (usize, Vec<&str>)| Edge {
            from,
            to,
            letters: letters.join(" "),
        };
        edges.extend(groups.into_iter().map(edge));
    }
    edges
}

/// Each state's parent on a shortest way from the start.
fn parents(states: usize, edges: &[Edge]) -> Vec<Option<usize>> {
    let mut parents = vec![None; states];
    let mut queue = std::collections::VecDeque::from([0]);
    while let Some(state) = queue.pop_front() {
        for edge in edges
            .iter()
            .filter(|edge| edge.from == state && edge.to != 0)
        {
            if parents[edge.to].is_none() {
                parents[edge.to] = Some(state);
                queue.push_back(edge.to);
            }
        }
    }
    parents
}

/// Gives each leaf a row of its own, and centres every other state on its leaves.
fn arrange(
    parents: &[Option<usize>],
    state: usize,
    column: f64,
    rows: &mut f64,
    places: &mut [(f64, f64)],
) {
    let first = *rows;
    for child in (0..parents.len()).filter(|&child| parents[child] == Some(state)) {
        arrange(parents, child, column + 1.0, rows, places);
    }
    *rows = rows.max(first + 1.0);
    places[state] = (column, (first + *rows) / 2.0);
}

/// An arrow with the place of its label.
struct Route {
    arrow: Arrow,
    label: Area,
    /// Enough of its points to tell what it runs into, and a box around them and the label.
    samples: Vec<Point>,
    reach: Area,
}

impl Route {
    fn new(arrow: &Arrow, label: Area) -> Route {
        let samples: Vec<Point> = arrow.points().iter().step_by(5).copied().collect();
        let reach = (samples.iter()).fold(label, |all, &it| all.joined(Area::around(it, 0.0, 0.0)));
        Route {
            arrow: arrow.clone(),
            label,
            samples,
            reach: reach.grown(10.0),
        }
    }

    fn crosses(&self, area: Area) -> bool {
        self.reach.meets(area) && self.samples.iter().any(|&point| area.holds(point))
    }

    /// How badly it would crowd the states and the routes before it.
    fn crowding(&self, edge: &Edge, boxes: &[Area], routes: &[Route]) -> usize {
        let mut cost = 0;
        for (state, area) in boxes.iter().enumerate() {
            let own = state == edge.from || state == edge.to;
            cost += 100 * usize::from(!own && self.crosses(area.grown(10.0)));
            cost += 60 * usize::from(self.label.meets(area.grown(4.0)));
        }
        for other in routes.iter().filter(|other| other.reach.meets(self.reach)) {
            let near = |point: &&Point| other.crosses(Area::around(**point, 14.0, 14.0));
            cost += 2 * self.samples.iter().filter(near).count();
            cost += 40 * usize::from(self.label.meets(other.label));
            cost += 15 * usize::from(self.crosses(other.label.grown(3.0)));
            cost += 15 * usize::from(other.crosses(self.label.grown(3.0)));
        }
        cost
    }
}

fn route(edge: &Edge, straight: bool, boxes: &[Area], routes: &[Route]) -> Option<Route> {
    let (from, to) = (boxes[edge.from], boxes[edge.to]);
    let arrows: Vec<Arrow> = if edge.from == edge.to {
        vec![Arrow::looped(from, -1.0), Arrow::looped(from, 1.0)]
    } else if straight {
        vec![Arrow::bowed(from, to, 0.0)]
    } else {
        let length = from.centre.distance(to.centre);
        let bows = [
            0.0, 0.15, -0.15, 0.22, -0.22, 0.3, -0.3, 0.4, -0.4, 0.5, -0.5,
        ];
        bows.map(|bow| Arrow::bowed(from, to, bow * length)).into()
    };
    let shares: &[f64] = if edge.from == edge.to {
        &[0.5]
    } else {
        &[0.45, 0.25]
    };
    let candidates = arrows.iter().flat_map(|arrow| {
        let area = |&share| arrow.label_area(share, Font::CODE, &edge.letters);
        shares
            .iter()
            .map(move |share| Route::new(arrow, area(share)))
    });
    let costed = candidates
        .enumerate()
        .map(|(rank, route)| (3 * route.crowding(edge, boxes, routes) + rank, route));
    costed.min_by_key(|(cost, _)| *cost).map(|(_, route)| route)
}

pub fn draw(states: &[State], canvas: &mut Canvas) {
    let mut edges = edges(states);
    let parents = parents(states.len(), &edges);
    let (mut places, mut rows) = (vec![(0.0, 0.0); states.len()], 0.0);
    for root in (0..states.len()).filter(|&state| parents[state].is_none()) {
        arrange(&parents, root, 0.0, &mut rows, &mut places);
    }
    let width = |state: &State| Font::CODE.width(&state.label).max(24.0) + 20.0;
    let letters = Font::CODE.widest(edges.iter().map(|edge| &edge.letters));
    let pitch = states.iter().map(width).fold(0.0, f64::max) + letters + 70.0;
    let boxes: Vec<Area> = (states.iter().zip(places))
        .map(|(state, (column, row))| {
            Area::around(at(column * pitch, row * ROW), width(state), HEIGHT)
        })
        .collect();

    let advances = |edge: &Edge| parents[edge.to] == Some(edge.from);
    edges.sort_by_key(|edge| {
        let length = boxes[edge.from].centre.distance(boxes[edge.to].centre);
        (!advances(edge), length as u64)
    });
    let mut routes = Vec::new();
    for edge in &edges {
        routes.extend(route(edge, advances(edge), &boxes, &routes));
    }
    for (edge, Route { arrow, .. }) in edges.iter().zip(&routes) {
        let (colour, weight) = if advances(edge) {
            (INK, 1.75)
        } else {
            (MUTED, 1.0)
        };
        arrow.draw(canvas, colour, weight);
    }
    for (edge, route) in edges.iter().zip(&routes) {
        label(canvas, route.label, Font::CODE, &edge.letters);
    }
    for (state, &area) in states.iter().zip(&boxes) {
        let (fill, edge, font) = match state.moves.is_empty() {
            true => (ACCENT, None, Font::CODE.fill(WHITE).bold(true)),
            false => (FAINT, Some((MUTED, 1.0)), Font::CODE),
        };
        canvas.rectangle(area, 8.0, fill, edge);
        canvas.text(area.centre, Anchor::Middle, font, &state.label);
    }
}

/// The sentences that give each letter's chance.
pub fn key(states: &[State], notation: Notation) -> String {
    let mut groups: Vec<(_, Vec<&str>)> = Vec::new();
    for step in states.iter().flat_map(|state| &state.moves) {
        match groups
            .iter_mut()
            .find(|(chance, _)| *chance == &step.chance)
        {
            Some((_, letters)) if letters.contains(&step.letter.as_str()) => {}
            Some((_, letters)) => letters.push(&step.letter),
            None => groups.push((&step.chance, vec![&step.letter])),
        }
    }
    let chances = groups.into_iter().map(|(chance, letters)| {
        let each = if letters.len() > 1 { " each" } else { "" };
        let chance = notation.figure(&Cell::chance(chance)).inline();
        format!("{chance}{each} for {}", letters.join(", "))
    });
    let chances = chances.collect::<Vec<_>>().join("; ");
    format!(
        "An arrow is taken when its letter comes up, with a chance of {chances}. Dark states end the game."
    )
}
