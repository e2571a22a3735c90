//! The `.tree` file. Codes are stored by index, and feedback as black then white.

use oddsmith_rules::mastermind::{Clue, Code, Feedback, Rules};
use serde::{Deserialize, Serialize};

use super::{FileError, Format};
use crate::{Node, Position, Tree};

const TREE: Format = Format {
    name: "tree",
    magic: *b"ODDSTREE",
    version: 1,
};

impl Tree {
    /// The bytes of a `.tree` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        TREE.seal(&StoredTree::new(self))
    }

    /// Opens a `.tree` file. Whether the tree finds every secret is for [`Tree::replay`] to say.
    pub fn from_bytes(bytes: &[u8]) -> Result<Tree, FileError> {
        TREE.open::<StoredTree>(bytes)?.restore()
    }

    /// Whether `bytes` start as a `.tree` file does.
    pub fn is_file(bytes: &[u8]) -> bool {
        bytes.starts_with(&TREE.magic)
    }
}

/// The index of `code`; an illegal one is stored so that reading it fails.
pub(super) fn store_code(rules: Rules, code: Code) -> u32 {
    rules.index(code).unwrap_or(u32::MAX)
}

pub(super) fn restore_code(rules: Rules, index: u32) -> Result<Code, FileError> {
    rules.code(index).ok_or(FileError::Damaged(
        "it holds a code that its rules do not allow",
    ))
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPosition {
    board: (u8, u8, bool),
    consistent: bool,
    max_guesses: Option<u32>,
    opening: Option<u32>,
    clues: Vec<(u32, u8, u8)>,
}

impl StoredPosition {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules;
        let clue = |clue: &Clue| {
            (
                store_code(rules, clue.guess),
                clue.feedback.black,
                clue.feedback.white,
            )
        };
        StoredPosition {
            board: (rules.pegs(), rules.colors(), rules.repeats()),
            consistent: position.consistent,
            max_guesses: position.max_guesses,
            opening: position.opening.map(|code| store_code(rules, code)),
            clues: position.clues.iter().map(clue).collect(),
        }
    }

    pub(super) fn restore(self) -> Result<Position, FileError> {
        let (pegs, colors, repeats) = self.board;
        let rules = Rules::new(pegs, colors, repeats)
            .map_err(|_| FileError::Damaged("its board is past the limits"))?;
        if self.clues.len() > Tree::MAX_DEPTH {
            return Err(FileError::Damaged("it has more clues than the limit"));
        }
        let clue = |(guess, black, white)| {
            Ok(Clue::new(
                restore_code(rules, guess)?,
                Feedback::new(black, white),
            ))
        };
        Ok(Position {
            rules,
            clues: self.clues.into_iter().map(clue).collect::<Result<_, _>>()?,
            consistent: self.consistent,
            max_guesses: self.max_guesses,
            opening: self
                .opening
                .map(|index| restore_code(rules, index))
                .transpose()?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTree {
    position: StoredPosition,
    proved: bool,
    /// In preorder: each node's guess, and the feedbacks of its branches.
    nodes: Vec<(u32, Vec<(u8, u8)>)>,
}

impl StoredTree {
    pub(super) fn new(tree: &Tree) -> Self {
        let (mut nodes, mut stack) = (Vec::new(), vec![&tree.root]);
        while let Some(node) = stack.pop() {
            let feedbacks = node
                .next
                .iter()
                .map(|(feedback, _)| (feedback.black, feedback.white));
            nodes.push((
                store_code(tree.position.rules, node.guess),
                feedbacks.collect(),
            ));
            stack.extend(node.next.iter().rev().map(|(_, child)| child));
        }
        StoredTree {
            position: StoredPosition::new(&tree.position),
            proved: tree.proved,
            nodes,
        }
    }

    pub(super) fn restore(self) -> Result<Tree, FileError> {
        let position = self.position.restore()?;
        let mut nodes = self.nodes.into_iter();
        let root = restore_node(position.rules, &mut nodes, Tree::MAX_DEPTH)?;
        if nodes.next().is_some() {
            return Err(FileError::Damaged("it has nodes outside the tree"));
        }
        Ok(Tree {
            position,
            root,
            proved: self.proved,
        })
    }
}

fn restore_node(
    rules: Rules,
    nodes: &mut impl Iterator<Item = (u32, Vec<(u8, u8)>)>,
    depth_left: usize,
) -> Result<Node, FileError> {
    let depth_left = depth_left
        .checked_sub(1)
        .ok_or(FileError::Damaged("its tree is deeper than the limit"))?;
    let (guess, feedbacks) = nodes
        .next()
        .ok_or(FileError::Damaged("a branch has no node"))?;
    let mut node = Node::leaf(restore_code(rules, guess)?);
    for (black, white) in feedbacks {
        node.next.push((
            Feedback::new(black, white),
            restore_node(rules, nodes, depth_left)?,
        ));
    }
    Ok(node)
}
