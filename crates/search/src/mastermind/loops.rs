//! The inner loops, compiled for each instruction set and count of pegs, and chosen at run time.

use std::ops::RangeInclusive;

use super::board::Board;
use super::planes::{Partition, Planes};
use super::ranking::Ranking;
use super::scanner::Scanner;
use super::sizes::Filter;
use super::symmetry::{self, Relabelling};
use crate::bound::{Bound, SizeBound};
use crate::context::Context;
use crate::kernel::{Candidate, Id, OnePly};
use crate::monitor::Stopped;
use crate::transposition::Key;
use crate::vector::{Job, Lanes, Vectors, dispatch, vectorised};

/// One thread's loops and their scratch space.
pub trait Loops: Send {
    /// Splits a set by `guess`, and returns the size bound of its parts.
    fn partition(
        &self,
        planes: &Planes,
        guess: Id,
        size: &SizeBound,
        partition: &mut Partition,
    ) -> u32;

    /// Appends to `secrets` the largest part of these `sizes` that is not yet taken, if there is one.
    fn take_largest(
        &self,
        partition: &mut Partition,
        set: &[Id],
        sizes: RangeInclusive<u32>,
        secrets: &mut Vec<Id>,
    ) -> bool;

    /// The cheapest bound worth having, on a part of the `whole` set. It looks at groups, not at
    /// single guesses, and may stop at `need`.
    fn group_bound(&mut self, whole: &Ranking, set: &[Id], left: u32, need: u32) -> Bound;

    /// The least size bound of any guess, or else any bound of at least `need`.
    fn one_ply_bound(&mut self, set: &[Id], left: u32, need: u32) -> Result<OnePly, Stopped>;

    /// The highest fan-out of any guess.
    fn fan_out(&mut self, set: &[Id]) -> Result<u8, Stopped>;

    /// The guesses that pass `filter`, less some that are equivalent to one that is listed.
    fn candidates(&mut self, whole: &Ranking, filter: &Filter) -> Result<Vec<Candidate>, Stopped>;

    /// A hash of the set, relabelled so that equivalent sets mostly get the same.
    fn key(&self, set: &[Id]) -> Key;

    /// The relabelling under which [`Loops::key`] hashes the set.
    fn standard(&self, set: &[Id]) -> Relabelling;

    /// Relabellings that map the set to itself.
    fn symmetries(&self, set: &[Id]) -> Vec<Relabelling>;
}

pub fn new<'a>(context: &'a Context, board: &'a Board) -> Box<dyn Loops + 'a> {
    dispatch(context.instructions, NewLoops(context, board))
}

struct NewLoops<'a>(&'a Context<'a>, &'a Board);

impl<'a> Job for NewLoops<'a> {
    type Output = Box<dyn Loops + 'a>;

    fn with<I: Vectors>(self) -> Self::Output {
        let NewLoops(context, board) = self;
        match board.padded_pegs {
            4 => Box::new(Scanner::<I, I::Half, 4>::new(context, board)),
            5 if const { I::INSTRUCTIONS.has_kernel(5) } => {
                Box::new(Scanner::<I, I::Whole, 5>::new(context, board))
            }
            6 if const { I::INSTRUCTIONS.has_kernel(6) } => {
                Box::new(Scanner::<I, I::Whole, 6>::new(context, board))
            }
            8 if const { I::INSTRUCTIONS.has_kernel(8) } => {
                Box::new(Scanner::<I, I::Whole, 8>::new(context, board))
            }
            12 if const { I::INSTRUCTIONS.has_kernel(12) } => {
                Box::new(Scanner::<I, I::Whole, 12>::new(context, board))
            }
            _ => Box::new(Scanner::<I, I::Whole, 15>::new(context, board)),
        }
    }
}

impl<I: Vectors, B: Lanes, const P: usize> Loops for Scanner<'_, I, B, P> {
    fn partition(
        &self,
        planes: &Planes,
        guess: Id,
        size: &SizeBound,
        partition: &mut Partition,
    ) -> u32 {
        vectorised!(planes.partition::<P>(&self.board.pegs[guess as usize], size, partition))
    }

    fn take_largest(
        &self,
        partition: &mut Partition,
        set: &[Id],
        sizes: RangeInclusive<u32>,
        secrets: &mut Vec<Id>,
    ) -> bool {
        vectorised!(partition.take_largest::<I, P>(set, sizes, secrets))
    }

    fn group_bound(&mut self, whole: &Ranking, set: &[Id], left: u32, need: u32) -> Bound {
        vectorised!(self.bound_by_groups(whole, set, left, need))
    }

    fn one_ply_bound(&mut self, set: &[Id], left: u32, need: u32) -> Result<OnePly, Stopped> {
        let size = set.len() as u32;
        let enough = (3 * size).saturating_sub(need);
        let (fan_out, best) = self.max_fan_out(set, enough)?;
        let Some(best) = best else {
            return Ok((Bound::at_least((3 * size - fan_out).into()), None));
        };
        let bound = Bound {
            value: (3 * size - fan_out).into(),
            // Such a guess leaves one pair at most, and a pair takes two guesses more.
            exact: fan_out > size || (fan_out == size && left >= 3),
            fan_out: fan_out as u8,
        };
        if 2 * size < 7 * fan_out {
            // With so few secrets to a part, the best guess seldom has one past the first breakpoint.
            return Ok((bound, Some(best)));
        }
        self.least_size_bound(set, (bound, best), need)
    }

    fn fan_out(&mut self, set: &[Id]) -> Result<u8, Stopped> {
        Ok(self.max_fan_out(set, 0)?.0 as u8)
    }

    fn candidates(&mut self, whole: &Ranking, filter: &Filter) -> Result<Vec<Candidate>, Stopped> {
        self.list_candidates(whole, filter)
    }

    fn key(&self, set: &[Id]) -> Key {
        let standard = self.standard(set);
        vectorised!(symmetry::key::<P>(self.board, set, &standard))
    }

    fn standard(&self, set: &[Id]) -> Relabelling {
        vectorised!(symmetry::standard::<P>(self.board, set))
    }

    fn symmetries(&self, set: &[Id]) -> Vec<Relabelling> {
        vectorised!(symmetry::of_set::<P>(self.board, set))
    }
}
