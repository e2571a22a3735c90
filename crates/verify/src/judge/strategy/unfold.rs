//! Turns a file's draft into a tree, by following it with the secrets that lead to each step.

use std::collections::HashMap;

use oddsmith_proof::{Mishap, Node, Numbered, Slip, Tree};
use oddsmith_rules::mastermind::Clue;

use super::{Walk, after, sentences};
use crate::judge::board::Board;
use crate::notation::{Notation, Spelling};
use crate::read::strategy::{Draft, Stated};
use crate::start::{agreed, limited, with_words};
use crate::{Error, Mistake, NOT_MASTERMIND, Result, Setup};

/// A tree, and what was learnt in making it.
pub(crate) struct Unfolded {
    /// It lacks every branch that the file lacks or spoils.
    pub(crate) tree: Tree<Numbered>,
    pub(super) spelling: Spelling,
    pub(super) setup: Setup,
    /// The secrets that it finds.
    pub(super) found: u64,
    /// Why a branch is missing, for the shortest games that lack one.
    pub(super) gaps: HashMap<Vec<Clue<u32>>, String>,
    pub(super) notes: Vec<String>,
    pub(super) stated: Vec<(Stated, String, u32)>,
    /// The games that do not end as they say.
    pub(super) faults: Vec<Mistake>,
    pub(super) unchecked: Vec<String>,
}

impl Unfolded {
    /// A tree that needed no reading, under the limits that `flags` add. An error calls its file `what`.
    pub(crate) fn stored(tree: &Tree, flags: &Setup, what: &str) -> Result<Unfolded> {
        let illegal = || Error::Rules(format!("the tree {}", Slip::Illegal));
        let mut tree = tree
            .under(Numbered::mastermind(tree.position.rules))
            .ok_or_else(illegal)?;
        let spelling = agreed(&tree.position, flags, what)?;
        let position = limited(tree.position.clone(), flags);
        // The best tree within a limit need not be the best within a looser one.
        tree.proved &=
            (tree.position.max_guesses).is_none_or(|own| position.max_guesses <= Some(own));
        tree.position = position;
        let reading = format!(
            "The game has {}.",
            sentences::rules(&tree.position, &spelling)
        );
        Ok(Unfolded::new(tree, spelling, reading))
    }

    fn new(tree: Tree<Numbered>, spelling: Spelling, reading: String) -> Unfolded {
        Unfolded {
            tree,
            spelling,
            setup: Setup::default(),
            found: 0,
            gaps: HashMap::new(),
            notes: vec![reading],
            stated: Vec::new(),
            faults: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    /// The tree, if it finds every secret.
    pub(crate) fn checked(self) -> Result<Tree> {
        let broken = |error| Error::BrokenStrategy(self.explain(&error).join(" "));
        self.tree.play_through().map_err(broken)?;
        let typed = self
            .tree
            .position
            .rules
            .board()
            .and_then(|it| self.tree.under(it));
        typed.ok_or_else(|| Error::rules(NOT_MASTERMIND))
    }

    pub(crate) fn explain(&self, error: &Mishap<u32>) -> Vec<String> {
        let code = self.spelling.show(error.code);
        let problem = match error.slip {
            Slip::Lost => format!("the secret {code} is still possible, but is never found"),
            Slip::TooLong => format!("the secret {code} needs more guesses than the limit allows"),
            Slip::Inconsistent => format!("the guess {code} cannot be the secret"),
            Slip::NotHard => format!("the guess {code} {}", Slip::NotHard),
            other => format!("the tree {other}"),
        };
        let after = after(&error.game, &self.spelling);
        let game = format!("A shortest game that goes wrong: {after} {problem}.");
        let gap = self.gaps.get(&error.game).cloned();
        [game].into_iter().chain(gap).collect()
    }
}

pub(crate) fn unfold(draft: &Draft, flags: &Setup) -> Result<Unfolded> {
    let setup = flags.or(&draft.setup);
    let no_guess = || Error::no_claim(0, "a tree with a guess");
    let root = draft.steps.get(draft.root).ok_or_else(no_guess)?;
    let guesses = || draft.steps.iter().map(|step| &step.guess[..]);
    let written = Vec::from_iter(guesses().filter(|guess| !guess.is_empty()));
    let stated = root.secrets.first().filter(|_| setup.clues.is_none());
    let mut board = match setup.is_of_words() {
        true => Board::of_words(&written, with_words(&setup)?, &setup),
        false => Board::of(&written, &setup, stated.copied())?,
    };
    let mut codes = board.codes.into_iter();
    board.codes = Vec::from_iter(guesses().map(|it| (!it.is_empty()).then(|| codes.next())??));
    let (secrets, spelling) = (board.position.secrets(), &board.spelling);
    if secrets.is_empty() {
        return Err(Error::rules("no secret fits the clues"));
    }
    let mut best = None::<(Walk<'_>, Option<Node<u32>>, Notation)>;
    let all = secrets.len() as u64;
    let order = (draft.black_first.then_some(Notation::BlackFirst)).or(setup.order);
    for notation in order.map_or(Notation::ALL.into(), |it| vec![it]) {
        let mut walk = Walk::new(draft, &board, notation);
        let (root, found) = (walk.node(draft.root, &secrets)?, walk.found);
        best = (best.filter(|known| known.0.found >= found)).or(Some((walk, root, notation)));
        if found == all {
            break;
        }
    }
    let Some((walk, Some(node), notation)) = best else {
        let wanted = format!("a first guess {}", spelling.wanted());
        return Err(Error::expected(root.line, &wanted, &root.guess));
    };
    let unread = draft.keys.iter().zip(&walk.keys).find(|it| it.1.is_none());
    if let Some(((key, line), _)) = unread.filter(|_| walk.found < all) {
        return Err(Error::expected(*line, spelling.rule().example(), key));
    }
    let reading = reading(draft, &board, notation);
    let mut unfolded = Unfolded::new(
        Tree::new(board.position.clone(), node),
        spelling.clone(),
        reading,
    );
    unfolded.tree.proved = draft.stated.iter().any(|it| it.0 == Stated::Optimal);
    unfolded.notes.extend(walk.slips());
    (unfolded.faults, unfolded.unchecked) = (walk.false_endings(), walk.unchecked());
    (unfolded.found, unfolded.gaps) = (walk.found, walk.gaps);
    unfolded.unchecked.extend(draft.unread.clone());
    (unfolded.stated, unfolded.setup) = (draft.stated.clone(), setup);
    Ok(unfolded)
}

fn reading(draft: &Draft, board: &Board, notation: Notation) -> String {
    let rules = sentences::rules(&board.position, &board.spelling);
    let mut sentence = format!("Read as {}: {rules}", draft.form);
    if let Spelling::Board(symbols) = board.spelling {
        sentence += &format!(", written {symbols}");
    }
    if !draft.black_first
        && (board.position.rules.board().is_some() || notation != Notation::BlackFirst)
    {
        sentence += &format!("; feedback as {}", board.spelling.rule().describe(notation));
    }
    if !board.assumed.is_empty() {
        sentence += &format!(". Assumed from the guesses: {}", board.assumed.join(", "));
    }
    sentence + "."
}
