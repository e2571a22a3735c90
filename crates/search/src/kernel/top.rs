//! The best score of any guess. Groups are opened in order of hope, until none can do better.

use super::lanes::{LANES, Lanes, Ones, Row, Vectors};
use super::{Scanner, vectorised};
use crate::board::Id;
use crate::context::Stopped;

impl<I: Vectors<Whole = V>, V: Lanes, B: Lanes, const P: usize> Scanner<'_, I, B, P> {
    /// The top and a guess that has it; or, if the top is at most `enough`, a number between the two.
    #[inline(never)]
    pub(super) fn best_score(
        &mut self,
        set: &[Id],
        enough: u32,
    ) -> Result<(u32, Option<Id>), Stopped> {
        vectorised!({
            let highest = self.load_hopes(set);
            self.load_secrets(set, true);
            let (board, mut top, mut best) = (self.board, enough.min(highest), None);
            for hope in (top + 1..=highest).rev() {
                for tile in 0..board.tiles {
                    let level = V::load(&self.hope[tile]).equal(V::splat(hope as u8));
                    for lane in Ones(level & self.wanted[tile]) {
                        let group = tile * LANES + lane;
                        for block in board.groups[group].blocks.clone() {
                            if top >= hope {
                                return Ok((top, best));
                            }
                            self.context.check_if_large(set.len())?;
                            let codes = &board.blocks[block];
                            let (scores, wins) = self.scores(group, block);
                            let mut lanes = u64::MAX >> (LANES - codes.len());
                            if self.context.consistent {
                                lanes &= wins;
                            }
                            while let Some(lane) = Ones(lanes & scores.at_least(top + 1)).next() {
                                top = scores.store().0[lane].into();
                                best = Some(board.arranged[codes.start as usize + lane]);
                            }
                        }
                    }
                }
            }
            Ok((top, best))
        })
    }

    /// The score of each guess of a block, and the lanes that may be the secret.
    #[inline(always)]
    fn scores(&self, group: usize, block: usize) -> (B, u64) {
        const LOW_BITS: Row = Row::table([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        const HIGH_BITS: Row = Row::table([0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]);
        let (zero, guesses) = (B::splat(0), self.block_colors(block));
        // By total: a bit for each count of blacks seen with it.
        let (mut low, mut high, mut most) = ([[zero; P]; 2], [[zero; P]; 2], zero);
        let (low, high) = (low.as_flattened_mut(), high.as_flattened_mut());
        let totals = &self.board.totals[group / LANES..];
        for (&row, secret) in self.rows.iter().zip(&self.colors) {
            let total = usize::from(totals[row].0[group % LANES]).min(P);
            let blacks = Self::blacks(&guesses, secret);
            low[total] = low[total].or(blacks.look_up(B::load(&LOW_BITS)));
            if P > 8 {
                high[total] = high[total].or(blacks.look_up(B::load(&HIGH_BITS)));
            }
            most = most.max(blacks);
        }
        let mut scores = zero.count_equal(most, B::splat(P as u8));
        // A win scores 2. It has a bit of its own, except on a board of eight.
        if P == 8 {
            scores = scores.add(scores);
        }
        for slot in 0..P + 1 {
            scores = scores.add(low[slot].count_ones());
            if P > 8 {
                scores = scores.add(high[slot].count_ones());
            }
        }
        (scores, most.equal(B::splat(P as u8)))
    }

    #[inline(always)]
    pub(super) fn block_colors(&self, block: usize) -> [B; P] {
        let mut colors = [B::splat(0); P];
        for (color, row) in colors
            .iter_mut()
            .zip(&self.board.block_colors[block * P..][..P])
        {
            *color = B::load(row);
        }
        colors
    }

    #[inline(always)]
    pub(super) fn blacks(guesses: &[B; P], secret: &[u32; P]) -> B {
        let mut blacks = B::splat(0);
        for peg in 0..P {
            blacks = blacks.count_equal(guesses[peg], B::repeat(secret[peg]));
        }
        blacks
    }
}
