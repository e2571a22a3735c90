//! Who beats whom. Following best replies always ends in a cycle: that is drawn as a ring, and the
//! patterns that lead into it fan out around it.

use std::collections::HashMap;
use std::f64::consts::{PI, TAU};

use super::arrow::{Arrow, label};
use super::canvas::{ACCENT, Anchor, Canvas, FAINT, Font, MUTED, WHITE};
use super::plane::{Area, Point, at};
use crate::figure::Notation;
use crate::{Beat, Cell};

const HEIGHT: f64 = 28.0;

#[derive(Default)]
struct Vertex<'a> {
    name: &'a str,
    /// Its best reply, and that reply's chance in words.
    winner: Option<(usize, String)>,
    losers: Vec<usize>,
}

/// A vertex's place: its level, counted out from the ring, and its share of a full turn.
#[derive(Clone, Copy)]
struct Spot {
    vertex: usize,
    level: usize,
    turn: f64,
}

fn vertices<'a>(beats: &'a [Beat], notation: Notation) -> Vec<Vertex<'a>> {
    let (mut vertices, mut places) = (Vec::<Vertex>::new(), HashMap::new());
    for beat in beats {
        let [loser, winner] = [&beat.loser, &beat.winner].map(|name| {
            *places.entry(name).or_insert_with(|| {
                vertices.push(Vertex {
                    name,
                    ..Vertex::default()
                });
                vertices.len() - 1
            })
        });
        if vertices[loser].winner.is_none() && loser != winner {
            let chance = notation.figure(&Cell::chance(&beat.chance)).inline();
            vertices[loser].winner = Some((winner, chance));
            vertices[winner].losers.push(loser);
        }
    }
    vertices
}

/// The cycle that `start` leads into, each member followed by the one it beats.
fn cycle(vertices: &[Vertex], start: usize) -> Vec<usize> {
    let next = |vertex: usize| vertices[vertex].winner.as_ref().map_or(vertex, |it| it.0);
    let member = (0..vertices.len()).fold(start, |vertex, _| next(vertex));
    let around = |&vertex: &usize| Some(next(vertex)).filter(|&it| it != member);
    let mut cycle: Vec<usize> = std::iter::successors(Some(member), around).collect();
    cycle.reverse();
    cycle
}

/// Gives each leaf under `vertex` the next slot, and centres every other vertex on its leaves.
fn fan(
    vertices: &[Vertex],
    ring: &[usize],
    vertex: usize,
    level: usize,
    slots: &mut f64,
) -> Vec<Spot> {
    let first = *slots;
    let losers = vertices[vertex]
        .losers
        .iter()
        .filter(|it| !ring.contains(it));
    let mut spots: Vec<Spot> = losers
        .flat_map(|&loser| fan(vertices, ring, loser, level + 1, slots))
        .collect();
    if spots.is_empty() {
        *slots += 1.0;
    }
    let turn = (first + *slots) / 2.0;
    spots.push(Spot {
        vertex,
        level,
        turn,
    });
    spots
}

/// The radius of each level, at which neighbours stand `apart` and levels `step` from each other.
fn radii(spots: &[Spot], apart: [f64; 2], step: f64) -> Vec<f64> {
    let mut radii: Vec<f64> = Vec::new();
    for level in 0..=spots.iter().map(|spot| spot.level).max().unwrap_or(0) {
        let turns = spots
            .iter()
            .filter(|it| it.level == level)
            .map(|it| it.turn);
        let turns: Vec<f64> = turns.collect();
        let gaps = turns.windows(2).map(|pair| pair[1] - pair[0]);
        let closest = gaps.fold((turns[0] + 1.0 - turns[turns.len() - 1]).min(0.5), f64::min);
        let needed = apart[level.min(1)] / (2.0 * (closest * PI).sin());
        radii.push(
            radii
                .last()
                .map_or(needed, |inner| needed.max(inner + step)),
        );
    }
    radii
}

pub fn draw(beats: &[Beat], notation: Notation, canvas: &mut Canvas) {
    let vertices = vertices(beats, notation);
    let mut drawn = vec![false; vertices.len()];
    while let Some(start) = drawn.iter().position(|&drawn| !drawn) {
        let (ring, mut slots) = (cycle(&vertices, start), 0.0);
        let fans = ring
            .iter()
            .map(|&it| fan(&vertices, &ring, it, 0, &mut slots));
        let mut spots: Vec<Spot> = fans.flatten().collect();
        for spot in &mut spots {
            spot.turn /= slots;
            drawn[spot.vertex] = true;
        }
        wheel(&vertices, &spots, canvas);
    }
}

fn wheel(vertices: &[Vertex], spots: &[Spot], canvas: &mut Canvas) {
    let width = Font::CODE.widest(vertices.iter().map(|vertex| vertex.name)) + 20.0;
    let chances = vertices
        .iter()
        .filter_map(|it| Some(&it.winner.as_ref()?.1));
    let label_width = Font::PLAIN.widest(chances);
    let step = width + label_width + 44.0;
    let radii = radii(
        spots,
        [step + 16.0, width.max(label_width + 24.0) + 14.0],
        step,
    );
    let centre = at(0.0, canvas.bottom() + radii[radii.len() - 1] + 2.0 * HEIGHT);
    let place = |level: usize, turn: f64| -> Point {
        let (sin, cos) = (turn * TAU).sin_cos();
        centre.shifted(radii[level] * sin, -radii[level] * cos)
    };
    let area = |spot: &Spot| Area::around(place(spot.level, spot.turn), width, HEIGHT);
    let mut labels = Vec::new();
    for loser in spots {
        let Some((winner, chance)) = &vertices[loser.vertex].winner else {
            continue;
        };
        let Some(winner) = spots.iter().find(|spot| spot.vertex == *winner) else {
            continue;
        };
        let (arrow, colour, weight, share) = if loser.level == 0 {
            let sweep = (loser.turn - winner.turn).rem_euclid(1.0);
            let arc = |t: f64| place(0, winner.turn + t * sweep);
            (
                Arrow::along(arc, area(winner), area(loser)),
                ACCENT,
                2.5,
                0.47,
            )
        } else {
            // A spiral stays in its own sector, where a straight line could cross another's.
            let spiral = |t: f64| {
                let turn = winner.turn + (loser.turn - winner.turn) * t;
                place(winner.level, turn).towards(place(loser.level, turn), t)
            };
            (
                Arrow::along(spiral, area(winner), area(loser)),
                MUTED,
                1.25,
                0.47,
            )
        };
        arrow.draw(canvas, colour, weight);
        labels.push((arrow.label_area(share, Font::PLAIN, chance), chance));
    }
    for (area, chance) in labels {
        label(canvas, area, Font::PLAIN, chance);
    }
    for spot in spots {
        let (fill, edge, font) = match spot.level {
            0 => (ACCENT, None, Font::CODE.fill(WHITE).bold(true)),
            _ => (FAINT, Some((MUTED, 1.0)), Font::CODE),
        };
        canvas.rectangle(area(spot), 8.0, fill, edge);
        canvas.text(
            area(spot).centre,
            Anchor::Middle,
            font,
            vertices[spot.vertex].name,
        );
    }
}
