//! The scratch space of one thread's kernel.

use std::marker::PhantomData;

use super::board::Board;
use crate::bound::SizeBound;
use crate::context::Context;
use crate::vector::{LANES, Lanes, Row, Vectors};

/// On a board with fewer tiles of groups, a plain pass over them all beats any preparation.
pub const MANY_TILES: usize = 4;

/// The kernel for instructions `I` and `P` pegs, with a block of guesses in a vector `B`. Its fields
/// describe the set last loaded.
pub struct Scanner<'a, I, B, const P: usize> {
    pub context: &'a Context<'a>,
    pub board: &'a Board,
    /// By secret: where its row of match counts starts.
    pub rows: Vec<usize>,
    /// By secret and peg: the colour, four times over.
    pub colors: Vec<[u32; P]>,
    /// By tile, then match count: the secrets that give it to each group, 255 at most.
    pub spread: Vec<Row>,
    /// By tile: a fan-out that no guess of the group can pass.
    pub ceiling: Vec<Row>,
    /// By tile: the groups worth opening.
    pub wanted: Vec<u64>,
    /// By group that holds secrets: where its row of match counts starts, and how many, four times over.
    pub weighed: Vec<(usize, u32)>,
    /// By group: zero, except while a set is weighed.
    pub weights: Vec<u32>,
    pub open: OpenGroup,
    lanes: PhantomData<(I, B)>,
}

impl<'a, I: Vectors, B: Lanes, const P: usize> Scanner<'a, I, B, P> {
    pub fn new(context: &'a Context, board: &'a Board) -> Self {
        Scanner {
            context,
            board,
            rows: Vec::new(),
            colors: Vec::new(),
            spread: vec![Row::ZERO; board.tiles * (P + 1)],
            ceiling: vec![Row::ZERO; board.tiles],
            wanted: vec![0; board.tiles],
            weighed: Vec::new(),
            weights: vec![0; board.groups.len()],
            open: OpenGroup::new(P),
            lanes: PhantomData,
        }
    }

    pub fn size_bound(&self, fan_out: u32) -> SizeBound {
        self.board.size_bound(fan_out, self.context.consistent)
    }
}

/// The secrets of a set, sorted by their match count against one group.
pub struct OpenGroup {
    /// By word of secrets, then match count.
    pub secrets: Vec<[u64; 16]>,
    /// By match count: the number of secrets.
    pub counts: [u32; 16],
    /// By match count: the most that they can add to a fan-out.
    pub ceilings: [u8; 16],
    /// By match count: the least that their parts cost past the breakpoints.
    pub excesses: [u32; 16],
    /// Of the block last counted: the sizes of its small parts, and the estimate of its others.
    pub small_parts: Vec<Row>,
    /// By small part: a nibble of match count and a nibble of blacks.
    pub small_classes: [u8; 136],
    pub small_count: usize,
    pub estimates: [u32; LANES],
}

impl OpenGroup {
    pub fn new(padded_pegs: usize) -> OpenGroup {
        OpenGroup {
            secrets: Vec::new(),
            counts: [0; 16],
            ceilings: [0; 16],
            excesses: [0; 16],
            small_parts: vec![Row::ZERO; padded_pegs * (padded_pegs + 3) / 2],
            small_classes: [0; 136],
            small_count: 0,
            estimates: [0; LANES],
        }
    }

    /// The sizes and the class of each small part of the block last counted.
    #[inline(always)]
    pub fn small_parts(&self) -> impl Iterator<Item = (&Row, u8)> {
        let classes = self.small_classes.iter().copied();
        self.small_parts[..self.small_count].iter().zip(classes)
    }
}
