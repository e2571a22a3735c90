//! The cheapest bound worth having on a set: from the ceilings of the groups, with no guess scored.

use super::ranking::Ranking;
use super::scanner::Scanner;
use crate::bound::{Bound, HUGE, one_fewer};
use crate::kernel::Id;
use crate::vector::{Lanes, Vectors};

/// A larger set is seldom sparse, and then a group bound needs the spread of every group.
const RANKED_BELOW: u32 = 56;

impl<I: Vectors<Whole = V>, V: Lanes, B: Lanes, const P: usize> Scanner<'_, I, B, P> {
    #[inline(always)]
    pub(super) fn bound_by_groups(
        &mut self,
        whole: &Ranking,
        set: &[Id],
        left: u32,
        need: u32,
    ) -> Bound {
        let size = set.len() as u32;
        if P <= 8 && size <= 7 && left >= 3 {
            return self.bound_by_members(set);
        }
        // With so few secrets to a part, even parts stay short of the first breakpoint.
        let sparse = |ceiling: u32| size < 3 * ceiling;
        let (board, mut ranked) = (self.board, None);
        if size < RANKED_BELOW && whole.pays(board) {
            let (ranks, enough) = (self.ranks(whole), (3 * size).saturating_sub(need));
            let place = |secret| ranks.place(board, secret);
            ranked = Some(self.highest_ceiling(ranks, set, place, enough));
        }
        let ceiling = match ranked {
            Some(ceiling) if sparse(ceiling) => ceiling,
            _ => self.load_ceilings(set),
        };
        if left <= 2 && ceiling < size {
            return Bound::NEVER;
        }
        if sparse(ceiling) {
            return Bound::at_least((3 * size - ceiling).into());
        }
        let (size_bound, mut least) = (self.size_bound(ceiling), HUGE);
        // Under a tight limit, every guess may leave a part too large for the guesses after it.
        let capacity = size_bound.capacity(one_fewer(left));
        if capacity < size.min(255) {
            let mut roomy = 0;
            for tile in 0..self.board.tiles {
                roomy |= self.overflow(tile, capacity).equal(V::splat(0));
            }
            if roomy == 0 {
                return Bound::NEVER;
            }
        }
        for tile in 0..self.board.tiles {
            let penalty = self.penalties(tile, ceiling, &size_bound);
            least = least.min(u32::from(255 - V::splat(255).sub(penalty).greatest()));
        }
        Bound::at_least((3 * size - ceiling + least).into())
    }

    /// Tries the set's own members on a few secrets. Any other guess costs at least 2n, so a member
    /// that leaves no pair (2n − 1) or one pair (2n) is the best there is.
    #[inline(always)]
    fn bound_by_members(&self, set: &[Id]) -> Bound {
        const LOW: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let (board, size, mut most) = (self.board, set.len() as u32, 0);
        let word = |id: Id| u128::from_le_bytes(board.pegs[id as usize]) as u64;
        for &guess in set {
            let (row, mut seen) = (board.row_of(guess), 0u64);
            for &secret in set {
                let wrong = ((((word(guess) ^ word(secret)) & LOW) + LOW) & !LOW).count_ones();
                let matches = board.matches(row, board.group_of[secret as usize].into()) as u32;
                // No more colours are missing than pegs are wrong, so this numbers the feedbacks.
                seen |= 1 << (wrong * (wrong + 1) / 2 + P as u32 - matches);
            }
            most = most.max(seen.count_ones());
            if most == size {
                return Bound::exactly((2 * size - 1).into());
            }
        }
        Bound {
            value: (2 * size).into(),
            exact: most + 1 == size,
            fan_out: 0,
        }
    }
}
