//! The best score of any guess. Groups are opened in order of hope, until none can do better.

use super::lanes::{LANES, Lanes, Ones};
use super::{Scanner, vectorised};
use crate::board::Id;
use crate::context::Stopped;

impl<V: Lanes, const P: usize> Scanner<'_, V, P> {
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
    fn scores(&self, group: usize, block: usize) -> (V, u64) {
        let (zero, one) = (V::splat(0), V::splat(1));
        let guesses = self.block_colors(block);
        // By total: bit b is set once b blacks have been seen, and likewise from 8 blacks up.
        let (mut seen, mut seen_high) = ([zero; 16], [zero; 16]);
        let (mut lowest, mut highest) = (one, zero);
        for (&row, secret) in self.rows.iter().zip(&self.colors) {
            let total = self.board.total(row, group) & 15;
            // Each black doubles the bit. The last of a win shifts it out of the byte.
            let mut bit = V::splat(if P <= 8 { 1 << (8 - P) } else { 1 });
            for peg in 0..P {
                bit = bit.double_if_equal(guesses[peg], V::repeat(secret[peg]));
            }
            seen[total] = seen[total].or(bit);
            lowest = lowest.min(bit);
            if P > 8 {
                let blacks = Self::blacks(&guesses, secret);
                let mut bit = zero.count_equal(bit, zero);
                for past in 9..=P as u8 {
                    bit = bit.double_if_equal(blacks.min(V::splat(past)), V::splat(past));
                }
                seen_high[total] = seen_high[total].or(bit);
                highest = highest.max(blacks);
            }
        }
        // On a wide board the win has a bit of its own, which is half its score.
        let (mut scores, wins) = if P <= 8 {
            (one.sub(lowest).add(one.sub(lowest)), lowest.equal(zero))
        } else {
            let all = V::splat(P as u8);
            (zero.count_equal(highest, all), highest.equal(all))
        };
        for total in 0..=P {
            scores = scores.add(seen[total].count_ones());
            if total >= 8 && P > 8 {
                scores = scores.add(seen_high[total].count_ones());
            }
        }
        (scores, wins)
    }

    #[inline(always)]
    pub(super) fn block_colors(&self, block: usize) -> [V; P] {
        let mut colors = [V::splat(0); P];
        for (color, row) in colors
            .iter_mut()
            .zip(&self.board.block_colors[block * P..][..P])
        {
            *color = V::load(row);
        }
        colors
    }

    #[inline(always)]
    pub(super) fn blacks(guesses: &[V; P], secret: &[u32; P]) -> V {
        let mut blacks = V::splat(0);
        for peg in 0..P {
            blacks = blacks.count_equal(guesses[peg], V::repeat(secret[peg]));
        }
        blacks
    }
}
