//! What the search asks of a game: its inner loops, and the bounds that need no search.

use std::any::Any;

use crate::bound::{Bound, SizeBound};
use crate::context::Context;
use crate::mastermind::Relabelling;
use crate::monitor::Stopped;
use crate::play::Play;
use crate::transposition::Key;

/// A code's number. In a set of secrets the heaviest come first, and equals ascend.
pub type Id = u32;

/// A set of secrets, and the limits on the guesses for them.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub set: &'a [Id],
    /// The guesses left.
    pub left: u32,
    /// What a hard mode demands of each guess: a bit for each feature of the first secret.
    pub kept: u32,
}

/// A subject, ready for guesses to be played on it.
pub struct Node<'a> {
    pub subject: Subject<'a>,
    /// The sum of its weights.
    pub weight: u64,
    pub prepared: Prepared,
    /// The guesses left after the one played here.
    pub parts_left: u32,
    /// The largest part allowed.
    pub capacity: u32,
}

impl Node<'_> {
    /// Lets a guess be played that splits nothing, as one that is given may.
    pub fn allow_any_guess(&mut self) {
        self.capacity = self.prepared.size.capacity(self.parts_left);
    }
}

/// What a kernel works out once for all guesses on a set.
pub struct Prepared {
    pub fan_out: u8,
    /// The size bound of its subsets.
    pub size: SizeBound,
    /// In the kernel's own form.
    pub tables: Box<dyn Any + Send + Sync>,
}

/// A guess worth playing. The more promising sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// Grows with the likely cost. Of two guesses with the same parts, one that may win has less.
    pub estimate: u32,
    pub guess: Id,
    /// It costs at least this.
    pub bound: u64,
}

/// Which guesses to list.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// Any that is shown to cost this much may be left out.
    pub cutoff: u64,
    /// With fewer than all, the most promising.
    pub most: usize,
    /// Unless this is set, guesses that are relabellings of each other may all be listed.
    pub thorough: bool,
}

/// A bound from a scan of all guesses, and the guess that came off best if there is one to name.
pub type OnePly = (Bound, Option<Id>);

/// A game's tables, which all threads share.
pub trait Tables: Sync {
    fn kernel<'a>(&'a self, context: &'a Context) -> Box<dyn Kernel + 'a>;

    /// By code, unless every weight is 1.
    fn weights(&self) -> Option<&[u64]>;
}

/// One thread's loops and their scratch space.
pub trait Kernel: Send {
    /// `fan_out` is 0 if unknown.
    fn prepare(&mut self, set: &[Id], fan_out: u8) -> Result<Prepared, Stopped>;

    /// Starts `play` on a guess: its parts get their size bounds, and then the cheapest bounds worth
    /// having. Unless the cutoff is reached, every part is listed afterwards.
    fn bound_quickly(&mut self, node: &Node, guess: Id, cutoff: u64, play: &mut Play);

    /// The least size bound of any guess, or else any bound of at least `need`.
    fn one_ply_bound(&mut self, subject: Subject, need: u64) -> Result<OnePly, Stopped>;

    /// The guesses that are `wanted`, the most promising first, less some that cost the same as one listed.
    fn candidates(&mut self, node: &Node, wanted: Wanted) -> Result<Vec<Candidate>, Stopped>;

    /// A part's share of a shortfall, above 0 and on a scale of its own.
    fn share(&self, node: &Node, part: &[Id]) -> u64;

    /// A smaller set is quicker to scan than to look up.
    fn hashed_from(&self) -> usize;

    /// A hash of the set and its weights, relabelled so that equivalent sets mostly get the same.
    fn key(&self, set: &[Id]) -> Key;

    /// The relabelling under which [`Kernel::key`] hashes the set, if the game has any.
    fn standard(&self, set: &[Id]) -> Option<Relabelling>;

    /// Relabellings that keep the game and the weights, and map the set to itself.
    fn symmetries(&self, set: &[Id]) -> Vec<Relabelling>;
}
