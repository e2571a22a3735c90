//! Turns a file's draft into a tree, by following it with the secrets that lead to each step.

use std::collections::HashMap;

use oddsmith_proof::{Node, Position, Tree};
use oddsmith_rules::mastermind::{Clue, Code, Feedback, Symbols};
use oddsmith_solve::mastermind::split;

use crate::Setup;
use crate::error::{Error, Result, quote};
use crate::read::codes::Board;
use crate::read::feedback::Notation;
use crate::read::strategy::{Draft, Step};
use crate::verdict::{count, place};

/// A tree, and what was learnt in making it.
pub(crate) struct Unfolded {
    /// It lacks every branch that the file lacks or spoils.
    pub(crate) tree: Tree,
    pub(super) symbols: Symbols,
    /// The secrets that it finds.
    pub(super) found: u64,
    /// Why a branch is missing, for the shortest games that lack one.
    pub(super) gaps: HashMap<Vec<Clue>, String>,
    pub(super) notes: Vec<String>,
}

pub(crate) fn unfold(draft: &Draft, flags: &Setup) -> Result<Unfolded> {
    let setup = flags.or(&draft.setup);
    let root = draft.steps.get(draft.root).ok_or_else(|| {
        Error::at(
            0,
            "expected a tree with at least one guess, found no claim to check",
        )
    })?;
    let written: Vec<_> = draft
        .steps
        .iter()
        .map(|step| &step.guess[..])
        .filter(|guess| !guess.is_empty())
        .collect();
    let board = Board::of(
        &written,
        &setup,
        root.secrets.filter(|_| setup.clues.is_none()),
    )?;
    let mut codes = board.codes.iter();
    let codes: Vec<_> = draft
        .steps
        .iter()
        .map(|step| {
            if step.guess.is_empty() {
                None
            } else {
                *codes.next()?
            }
        })
        .collect();
    let position = position(&board.symbols, &setup)?;
    let secrets = position.secrets();
    if secrets.is_empty() {
        return Err(Error::rules("no secret fits the clues"));
    }
    let mut best: Option<(Walk<'_>, Option<Node>, Notation)> = None;
    for &notation in &Notation::ALL[..if draft.black_first {
        1
    } else {
        Notation::ALL.len()
    }] {
        let read = |(key, _): &(String, u32)| notation.read(key, position.rules.pegs());
        let mut walk = Walk::new(
            draft,
            board.symbols,
            &codes,
            draft.keys.iter().map(read).collect(),
        );
        let root = walk.node(draft.root, &secrets);
        let complete = walk.found == secrets.len() as u64;
        if best
            .as_ref()
            .is_none_or(|(known, ..)| walk.found > known.found)
        {
            best = Some((walk, root, notation));
        }
        if complete {
            break;
        }
    }
    let Some((walk, Some(node), notation)) = best else {
        return Err(Error::expected(
            root.line,
            &format!(
                "a first guess for {}, in the symbols {}",
                position.rules, board.symbols
            ),
            &root.guess,
        ));
    };
    let unread = draft
        .keys
        .iter()
        .zip(&walk.keys)
        .find(|(_, read)| read.is_none());
    if let Some(((key, line), _)) = unread.filter(|_| walk.found < secrets.len() as u64) {
        return Err(Error::expected(
            *line,
            "feedback such as 1,2 or 1b2w or XOO",
            key,
        ));
    }
    let mut notes = vec![reading(draft, &board, notation)];
    notes.extend(walk.slips.into_iter().filter_map(Slips::sentence));
    Ok(Unfolded {
        tree: Tree::new(position, node),
        symbols: board.symbols,
        found: walk.found,
        gaps: walk.gaps,
        notes,
    })
}

/// The start of a strategy, and its limits.
fn position(symbols: &Symbols, setup: &Setup) -> Result<Position> {
    let mut position = Position::new(symbols.rules());
    for clue in setup.clues.iter().flatten() {
        position.clues.push(
            symbols
                .parse_clue(clue)
                .map_err(|error| Error::Rules(format!("the clue {}: {error}", quote(clue))))?,
        );
    }
    position.consistent = setup.consistent.unwrap_or(false);
    position.max_guesses = setup.max_guesses;
    Ok(position)
}

fn reading(draft: &Draft, board: &Board, notation: Notation) -> String {
    let mut sentence = format!(
        "Read as {}: {}, written {}",
        draft.form,
        board.symbols.rules(),
        board.symbols
    );
    if !draft.black_first {
        sentence += &format!("; feedback as {}", notation.describe());
    }
    if !board.assumed.is_empty() {
        sentence += &format!(". Assumed from the guesses: {}", board.assumed.join(", "));
    }
    sentence + "."
}

/// Faults of one kind in the writing, which do not change the play.
struct Slips {
    what: &'static str,
    times: u64,
    examples: Vec<String>,
}

impl Slips {
    fn add(&mut self, step: &Step, detail: &str) {
        const MOST_EXAMPLES: usize = 3;
        self.times += 1;
        let line = if step.line > 0 {
            format!(" on line {}", step.line)
        } else {
            String::new()
        };
        self.examples
            .extend((self.examples.len() < MOST_EXAMPLES).then(|| format!("{detail}{line}")));
    }

    fn sentence(self) -> Option<String> {
        let more = if self.times > self.examples.len() as u64 {
            ", …"
        } else {
            ""
        };
        (self.times > 0).then(|| {
            format!(
                "{}: {} ({}{more}).",
                self.what,
                self.times,
                self.examples.join(", ")
            )
        })
    }
}

struct Walk<'a> {
    draft: &'a Draft,
    symbols: Symbols,
    codes: &'a [Option<Code>],
    keys: Vec<Option<Feedback>>,
    game: Vec<Clue>,
    /// The steps of `game`, each with its number of secrets.
    path: Vec<(usize, usize)>,
    found: u64,
    gaps: HashMap<Vec<Clue>, String>,
    /// Missing stars, wrong counts and dead branches.
    slips: [Slips; 3],
}

impl<'a> Walk<'a> {
    fn new(
        draft: &'a Draft,
        symbols: Symbols,
        codes: &'a [Option<Code>],
        keys: Vec<Option<Feedback>>,
    ) -> Walk<'a> {
        let kinds = [
            "Guesses that leave two codes and lack their *",
            "Wrong counts of the secrets left",
            "Branches that no secret reaches",
        ];
        let slips = kinds.map(|what| Slips {
            what,
            times: 0,
            examples: Vec::new(),
        });
        Walk {
            draft,
            symbols,
            codes,
            keys,
            game: Vec::new(),
            path: Vec::new(),
            found: 0,
            gaps: HashMap::new(),
            slips,
        }
    }

    fn gap(&mut self, step: &Step, reason: &str) -> Option<Node> {
        let shortest = self.gaps.keys().next().map_or(usize::MAX, Vec::len);
        if self.game.len() < shortest {
            self.gaps.clear();
        }
        if self.game.len() <= shortest {
            self.gaps
                .insert(self.game.clone(), format!("{}{reason}", place(step.line)));
        }
        None
    }

    fn node(&mut self, index: usize, secrets: &[Code]) -> Option<Node> {
        let step = &self.draft.steps[index];
        if let Some(stated) = step
            .secrets
            .filter(|&stated| stated as usize != secrets.len())
        {
            self.slips[1].add(step, &format!("{stated} for {}", secrets.len()));
        }
        if step.guess.is_empty() {
            return self.implied(step, secrets, step.secrets.unwrap_or(0).min(2) as usize);
        }
        let Some(guess) = self.codes[index] else {
            return self.gap(
                step,
                &format!("the guess {} is no code of this game.", quote(&step.guess)),
            );
        };
        if self.path.contains(&(index, secrets.len())) || self.path.len() >= Tree::MAX_DEPTH {
            return self.gap(step, "the guesses go round in a loop, or on for too long.");
        }
        self.path.push((index, secrets.len()));
        let (mut node, parts, win) = (
            Node::leaf(guess),
            split(guess, secrets),
            self.symbols.rules().win(),
        );
        for (feedback, part) in &parts {
            self.game.push(Clue::new(guess, *feedback));
            self.found += u64::from(*feedback == win);
            node.next.extend(
                (*feedback != win)
                    .then(|| self.branch(step, *feedback, part))
                    .flatten()
                    .map(|next| (*feedback, next)),
            );
            self.game.pop();
        }
        self.path.pop();
        if step.leaves == Some(1) && parts.iter().any(|(_, part)| part.len() == 2) {
            self.slips[0].add(step, &self.symbols.show(guess).to_string());
        }
        for feedback in step.next.iter().filter_map(|&(key, _)| self.keys[key]) {
            if feedback != win && parts.iter().all(|(reached, _)| *reached != feedback) {
                self.slips[2].add(
                    step,
                    &self
                        .symbols
                        .show_clue(Clue::new(guess, feedback))
                        .to_string(),
                );
            }
        }
        Some(node)
    }

    fn branch(&mut self, step: &Step, feedback: Feedback, secrets: &[Code]) -> Option<Node> {
        if step.leaves.is_some() {
            return self.implied(step, secrets, 2);
        }
        let mut listed = step
            .next
            .iter()
            .filter(|&&(key, _)| self.keys[key] == Some(feedback))
            .map(|&(_, next)| next);
        match (listed.next(), listed.next()) {
            (None, _) => self.gap(step, "this feedback has no branch."),
            (Some(one), Some(other)) if one != other => {
                self.gap(&self.draft.steps[other], "this feedback has two branches.")
            }
            (Some(next), _) => self.node(next, secrets),
        }
    }

    /// Guesses each secret in turn, which the notation allows for at most two.
    fn implied(&mut self, step: &Step, secrets: &[Code], most: usize) -> Option<Node> {
        if secrets.len() > most {
            return self.gap(
                step,
                &format!(
                    "{} left, and no guess is written.",
                    count(secrets.len() as u64, "secret")
                ),
            );
        }
        self.found += secrets.len() as u64;
        let (&guess, others) = secrets.split_first()?;
        Some(Node {
            guess,
            next: others
                .iter()
                .map(|&other| (guess.score(other), Node::leaf(other)))
                .collect(),
        })
    }
}
