//! The book's trees, and the games that follow one under any labels.

use std::sync::LazyLock;

use oddsmith_proof::{Node, Position, Relabelling, Ruleset, Tree};
use oddsmith_rules::mastermind::{Clue, Code, Feedback, Rules};
use oddsmith_search::{Options, Solver};
use oddsmith_solve::mastermind::Strategy;

use super::relabel;
use super::stored::{self, Move, Stored};
use crate::Step;
use crate::engine::evidence::Evidence;
use crate::mastermind::{Game, Outlook, TABLES};

/// A whole strategy, from the start of a game.
pub struct Entry {
    pub position: Position,
    pub strategy: Strategy,
    pub evidence: Evidence,
    start: Place,
}

/// The runtime's tables, and then the other stored trees.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| listed().collect());
    ENTRIES.iter()
}

fn listed() -> impl Iterator<Item = Entry> {
    let tables = TABLES.iter().filter_map(|&table| {
        let mut position = Position::new(table.rules());
        position.max_guesses = table.max_guesses();
        let strategy = table.strategy().parse().ok()?;
        let evidence = Evidence::of_tree(strategy, table.proved(), true);
        Some((position, strategy, evidence, Place::Table(table.start())))
    });
    let files = stored::trees().iter().map(|Stored(start, moves)| {
        let position = start.position();
        let place = Place::Stored(position.rules, moves);
        (position, Strategy::Optimal, Evidence::Searched, place)
    });
    (tables.chain(files)).map(|(position, strategy, evidence, start)| Entry {
        evidence: match evidence.proved() && stored::certifies(&position, start.outlook().total) {
            true => Evidence::Certified,
            false => evidence,
        },
        position,
        strategy,
        start,
    })
}

/// A place in an entry's tree.
#[derive(Clone, Copy, Debug)]
enum Place {
    Table(Game),
    Stored(Rules, &'static [Move]),
}

impl Place {
    fn guess(self) -> Code {
        match self {
            Place::Table(game) => game.guess(),
            Place::Stored(rules, moves) => rules.code(moves[0].guess).expect("it was replayed"),
        }
    }

    fn outlook(self) -> Outlook {
        match self {
            Place::Table(game) => game.outlook(),
            Place::Stored(_, moves) => Outlook {
                remaining: moves[0].secrets,
                total: moves[0].total.into(),
                worst: moves[0].worst.into(),
            },
        }
    }

    fn after(self, feedback: Feedback) -> Option<Place> {
        match self {
            Place::Table(mut game) => {
                matches!(game.answer(feedback), Ok(Step::Guess(_))).then_some(Place::Table(game))
            }
            Place::Stored(rules, moves) => {
                Some(Place::Stored(rules, stored::after(moves, feedback)?))
            }
        }
    }
}

/// What the book plays in a position.
#[derive(Debug)]
pub struct Line {
    place: Place,
    rules: Rules,
    /// From the book's labels to the player's.
    relabelling: Relabelling,
    /// Whether the clues came in the book's order.
    pub in_order: bool,
    pub evidence: Evidence,
    pub outlook: Outlook,
}

impl Line {
    /// `rules` are those that it was looked up for.
    pub fn guess<R: Ruleset>(&self, rules: &R) -> R::Code {
        (self.rules.code_in(rules, self.relabelled(self.place))).expect("it is the same board")
    }

    /// The whole strategy from `position`. A search adds the endings that are not stored.
    pub fn tree<R: Ruleset>(&self, position: &Position<R>) -> Tree<R> {
        let (mut root, mut limited) = (self.unfold(self.place), position.under(self.rules));
        if let Place::Stored(..) = self.place {
            limited.max_guesses = Some(position.clues.len() as u32 + self.outlook.worst);
            let whole = Solver::new(self.rules, &Options::default()).complete(&limited, &root);
            root = whole.expect("the stored tree keeps to its own worst case");
        }
        let root = root.under(&self.rules, &position.rules);
        let mut tree = Tree::new(position.clone(), root.expect("it is the same board"));
        tree.proved = self.evidence.proved();
        tree
    }

    fn relabelled(&self, place: Place) -> Code {
        let image = self.relabelling.image(self.rules, place.guess());
        let code = image.and_then(|image| self.rules.code(image));
        code.expect("a relabelling maps codes to codes")
    }

    fn unfold(&self, place: Place) -> Node {
        let branch = |feedback| Some((feedback, self.unfold(place.after(feedback)?)));
        Node {
            guess: self.relabelled(place),
            next: self.rules.feedbacks().filter_map(branch).collect(),
        }
    }
}

/// The book's line, if the clues in some order and under some labels follow a tree of `strategy`.
pub fn look_up<R: Ruleset>(strategy: Strategy, position: &Position<R>) -> Option<Line> {
    let is_code = |code| position.rules.number_of(code).is_some();
    let mut played = position
        .clues
        .iter()
        .map(|it| it.guess)
        .chain(position.opening);
    let position =
        &(position.is_plain() && played.all(is_code)).then(|| position.mastermind())??;
    let limit = |position: &Position| position.max_guesses.unwrap_or(u32::MAX);
    let (played, asked) = (
        position.clues.len(),
        (position.rules, position.consistent, strategy),
    );
    entries().find_map(|entry| {
        let ours = &entry.position;
        let serves = (ours.rules, ours.consistent, entry.strategy) == asked
            && played < entry.start.outlook().worst as usize;
        serves.then_some(())?;
        let line = entry.follow(
            entry.start,
            &mut Vec::new(),
            &position.clues,
            position.opening,
        )?;
        // The best tree under one limit is also the best under any tighter limit that it keeps.
        let kept = played as u32 + line.outlook.worst..=limit(ours);
        kept.contains(&limit(position)).then_some(line)
    })
}

impl Entry {
    pub fn opening(&self) -> Code {
        self.start.guess()
    }

    pub fn total(&self) -> u64 {
        self.start.outlook().total
    }

    /// `pairs` holds each guess of the book that led to `place`, with the player's.
    fn follow(
        &self,
        place: Place,
        pairs: &mut Vec<(Code, Code)>,
        clues: &[Clue],
        opening: Option<Code>,
    ) -> Option<Line> {
        let rules = self.position.rules;
        if clues.is_empty() {
            let given = opening.map(|guess| (place.guess(), guess));
            return Some(Line {
                place,
                rules,
                relabelling: self.relabelling(&[pairs, given.as_slice()].concat())?,
                in_order: true,
                evidence: self.evidence,
                outlook: place.outlook(),
            });
        }
        (0..clues.len()).find_map(|turn| {
            let (next, mut rest) = (place.after(clues[turn].feedback)?, clues.to_vec());
            pairs.push((place.guess(), rest.remove(turn).guess));
            // The last pair is tested with the line itself.
            let may_fit = rest.is_empty() || self.relabelling(pairs).is_some();
            let line = may_fit
                .then(|| self.follow(next, pairs, &rest, opening))
                .flatten();
            pairs.pop();
            line.map(|line| Line {
                in_order: line.in_order && turn == 0,
                ..line
            })
        })
    }

    fn relabelling(&self, pairs: &[(Code, Code)]) -> Option<Relabelling> {
        let rules = self.position.rules;
        // A rule of thumb breaks ties by the labels, so it is another strategy under other ones.
        let allowed = |&(ours, theirs): &(Code, Code)| match self.strategy {
            Strategy::Optimal => rules.allows(theirs),
            _ => ours == theirs,
        };
        relabel::find(rules, pairs.iter().all(allowed).then_some(pairs)?)
    }
}
