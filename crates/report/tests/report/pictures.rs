use oddsmith_report::{Beat, Cell, Column, Format, Move, Picture, Report, State, Table};
use rand::{Rng, SeedableRng};
use roxmltree::{Document, Node};

use crate::{ratio, render};

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

/// Checks that the picture has `count` boxes, all on the card and none touching another.
fn check_boxes(picture: Picture, count: usize) {
    let svg = render(&Report::new().picture(picture), Format::Svg);
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
    let document = Document::parse(&svg).unwrap();
    let rounded = document
        .descendants()
        .filter(|node| node.attribute("rx") == Some("8"));
    let spans = |node| {
        [("x", "width"), ("y", "height")].map(|(start, size)| {
            (
                number(node, start),
                number(node, start) + number(node, size),
            )
        })
    };
    let all: Vec<_> = rounded.map(spans).collect();
    let (card, boxes) = all.split_first().unwrap();
    assert_eq!(boxes.len(), count);
    for (index, one) in boxes.iter().enumerate() {
        assert!((0..2).all(|axis| card[axis].0 < one[axis].0 && one[axis].1 < card[axis].1));
        for other in &boxes[..index] {
            assert!((0..2).any(|axis| one[axis].1 < other[axis].0 || other[axis].1 < one[axis].0));
        }
    }
}

#[test]
fn any_ring_or_chain_is_laid_out_clear() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(3);
    for count in (1..=10).chain([16, 24]) {
        let beats = (0..count).map(|loser| Beat {
            loser: format!("P{loser}"),
            winner: format!("P{}", random.random_range(0..count)),
            chance: ratio(2, 3),
        });
        check_boxes(Picture::Ring(beats.collect()), count);
        let states = (0..count).map(|state| State {
            label: format!("S{state}"),
            moves: Vec::from(["H", "T"].map(|letter| Move {
                letter: letter.into(),
                chance: ratio(1, 2),
                to: random.random_range(0..count),
            })),
        });
        check_boxes(Picture::Chain(states.collect()), count);
    }
}

/// Relative luminance, as WCAG 2 defines it.
fn luminance(node: Node) -> f64 {
    let colour = node.attribute("fill").unwrap();
    let channel = |at: usize| {
        let value = f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0;
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    };
    0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
}

#[test]
fn a_heat_map_reads_in_greyscale() {
    let labels = (0..=100).map(|percent| format!("P{percent}"));
    let row = |(percent, label)| {
        vec![
            Cell::code("P0"),
            Cell::code(label),
            Cell::chance(ratio(percent, 100)),
        ]
    };
    let table = Table::new(
        ["A", "B", "C"].map(Column::shown),
        (0..).zip(labels.clone()).map(row),
    );
    let svg = render(&Report::new().list(table.matrix(labels, 2)), Format::Svg);
    let document = Document::parse(&svg).unwrap();
    let cells = document
        .descendants()
        .filter(|node| node.attribute("rx") == Some("3"));
    let mut greys = Vec::new();
    for cell in cells {
        let (ground, ink) = (
            luminance(cell),
            luminance(cell.next_sibling_element().unwrap()),
        );
        let contrast = (ground.max(ink) + 0.05) / (ground.min(ink) + 0.05);
        assert!(contrast >= 4.5, "{contrast} at {}%", greys.len());
        greys.push(ground);
    }
    assert_eq!(greys.len(), 101);
    assert!(greys.is_sorted_by(|lighter, darker| lighter > darker));
}
