//! A set as bit planes, so that one guess is scored against 64 secrets with a few words.

use std::ops::RangeInclusive;

use super::board::{Board, Pegs};
use crate::bound::SizeBound;
use crate::kernel::Id;
use crate::vector::{LANES, Vectors};

/// For each 64 secrets, a word for each (peg, colour) and for each item: who has it.
pub struct Planes {
    pub set: Vec<Id>,
    /// By word of secrets: 16 colours for each peg, then 16 for each rank, then the padding item.
    words: Vec<u64>,
    padded_pegs: usize,
}

/// One guess's partition of a set.
#[derive(Default)]
pub struct Partition {
    /// By word of secrets: who gives each match count, and who gives each count of blacks.
    words: Vec<[[u64; 16]; 2]>,
    /// For each part not yet taken: its size, match count and blacks, packed so that sizes compare.
    parts: Vec<u32>,
}

impl Planes {
    pub fn new(board: &Board, set: &[Id]) -> Planes {
        let (padded_pegs, stride) = (board.padded_pegs, stride(board.padded_pegs));
        let mut words = vec![0; set.len().div_ceil(LANES) * stride];
        for (words, secrets) in words.chunks_mut(stride).zip(set.chunks(LANES)) {
            for (lane, &secret) in secrets.iter().enumerate() {
                for (peg, &item) in board.pegs[secret as usize][..padded_pegs]
                    .iter()
                    .enumerate()
                {
                    words[place_at(peg, item)] |= 1 << lane;
                    words[item_at(padded_pegs, item)] |= 1 << lane;
                }
            }
        }
        Planes {
            set: set.to_vec(),
            words,
            padded_pegs,
        }
    }

    /// Whether some secrets have this item's colour on `peg` and others do not.
    pub fn place_varies(&self, peg: usize, item: u8) -> bool {
        self.varies(place_at(peg, item))
    }

    /// Whether some secrets have `item` and others do not.
    pub fn item_varies(&self, item: u8) -> bool {
        self.varies(item_at(self.padded_pegs, item))
    }

    fn varies(&self, plane: usize) -> bool {
        let (mut some, mut missing) = (0, 0);
        for (index, word) in self.words[plane..]
            .iter()
            .step_by(stride(self.padded_pegs))
            .enumerate()
        {
            some |= word;
            missing |= self.everyone(index) & !word;
        }
        some != 0 && missing != 0
    }

    #[inline(always)]
    fn everyone(&self, word: usize) -> u64 {
        u64::MAX >> (LANES * (word + 1)).saturating_sub(self.set.len())
    }

    /// For each word of secrets, who gives each match count against a code with these items.
    #[inline(always)]
    pub(super) fn match_counts<const P: usize>(
        &self,
        items: &Pegs,
        match_counts: &mut Vec<[u64; 16]>,
    ) {
        self.tallies::<P>(|peg| item_at(P, items[peg]), match_counts);
    }

    /// For each word of secrets, who gives each count of blacks against `guess`.
    #[inline(always)]
    pub(super) fn blacks<const P: usize>(&self, guess: &Pegs, blacks: &mut Vec<[u64; 16]>) {
        self.tallies::<P>(|peg| place_at(peg, guess[peg]), blacks);
    }

    #[inline(always)]
    fn tallies<const P: usize>(&self, plane: impl Fn(usize) -> usize, all: &mut Vec<[u64; 16]>) {
        all.resize(self.set.len().div_ceil(LANES), [0; 16]);
        for (index, (words, tallies)) in self.words.chunks_exact(stride(P)).zip(all).enumerate() {
            tally::<P>(self.everyone(index), |peg| words[plane(peg)], tallies);
        }
    }

    #[inline(always)]
    pub(super) fn partition<const P: usize>(
        &self,
        guess: &Pegs,
        size: &SizeBound,
        partition: &mut Partition,
    ) -> u32 {
        let classes = P * (P + 3) / 2;
        partition
            .words
            .resize(self.set.len().div_ceil(LANES), [[0; 16]; 2]);
        let mut sizes = [0; 136];
        let parts = &mut sizes[..classes];
        let words = self.words.chunks_exact(stride(P)).zip(&mut partition.words);
        for (index, (words, [match_counts, blacks])) in words.enumerate() {
            tally::<P>(
                self.everyone(index),
                |peg| words[item_at(P, guess[peg])],
                match_counts,
            );
            tally::<P>(
                self.everyone(index),
                |peg| words[place_at(peg, guess[peg])],
                blacks,
            );
            for (part, &class) in parts.iter_mut().zip(&CLASSES) {
                let (matches, black) = (usize::from(class >> 4), usize::from(class & 15));
                *part += (match_counts[matches] & blacks[black]).count_ones();
            }
        }
        let mut bound = 0;
        partition.parts.resize(lanes_for(P), 0);
        for ((part, &secrets), &class) in partition.parts[..lanes_for(P)]
            .iter_mut()
            .zip(&sizes)
            .zip(&CLASSES)
        {
            bound += size.of(secrets);
            *part = secrets << 8 | u32::from(class);
        }
        bound
    }
}

impl Partition {
    /// The match count and the size of each part but the win, in ascending order of match count. Some are empty.
    pub fn sizes(&self) -> impl Iterator<Item = (usize, u32)> {
        (self.parts.iter()).map(|&part| (part as usize >> 4 & 15, part >> 8))
    }

    /// The size of the largest part.
    #[inline]
    pub fn largest(&self) -> u32 {
        self.parts.iter().fold(0, |most, &part| part.max(most)) >> 8
    }

    /// Appends to `secrets` the largest part of these `sizes` that is not yet taken, if there is one.
    #[inline(always)]
    pub(super) fn take_largest<I: Vectors, const P: usize>(
        &mut self,
        set: &[Id],
        sizes: RangeInclusive<u32>,
        secrets: &mut Vec<Id>,
    ) -> bool {
        let (parts, mut largest) = (&mut self.parts[..lanes_for(P)], 0);
        for &part in &*parts {
            largest = largest.max(if part >> 8 > *sizes.end() { 0 } else { part });
        }
        if largest >> 8 < *sizes.start() {
            return false;
        }
        for part in parts {
            *part = if *part == largest { 0 } else { *part };
        }
        let (matches, black) = (largest as usize >> 4 & 15, largest as usize & 15);
        for ([match_counts, blacks], set) in self.words.iter().zip(set.chunks(LANES)) {
            I::select(set, match_counts[matches] & blacks[black], secrets);
        }
        true
    }
}

/// The feedbacks of a board but the win, rounded up to fill vectors.
pub(super) const fn lanes_for(padded_pegs: usize) -> usize {
    (padded_pegs * (padded_pegs + 3) / 2).next_multiple_of(8)
}

/// Every feedback as a nibble of match count and a nibble of blacks, in ascending order. Those of a board
/// are a prefix, and its win is the last of them.
const CLASSES: [u8; 136] = {
    let (mut classes, mut index) = ([0; 136], 1);
    while index < classes.len() {
        let last = classes[index - 1];
        classes[index] = if last >> 4 == last & 15 {
            (last | 15) + 1
        } else {
            last + 1
        };
        index += 1;
    }
    classes
};

const fn stride(padded_pegs: usize) -> usize {
    32 * padded_pegs + 1
}

#[inline(always)]
fn place_at(peg: usize, item: u8) -> usize {
    16 * peg + usize::from(item & 15)
}

#[inline(always)]
fn item_at(padded_pegs: usize, item: u8) -> usize {
    16 * padded_pegs + usize::from(item).min(16 * padded_pegs)
}

/// Sorts `everyone` by how many of `P` planes they are in.
#[inline(always)]
fn tally<const P: usize>(everyone: u64, plane: impl Fn(usize) -> u64, exactly: &mut [u64; 16]) {
    let mut at_least = [0; 17];
    at_least[0] = everyone;
    for peg in 0..P {
        let plane = plane(peg);
        for count in (0..P).rev() {
            at_least[count + 1] |= at_least[count] & plane;
        }
    }
    for count in 0..=P {
        exactly[count] = at_least[count] ^ at_least[count + 1];
    }
}
