//! The size bound of every guess: the sizes of its parts, counted for 64 guesses at once.
//!
//! A group's *base* supposes that each match count's secrets are spread evenly over its counts of blacks.
//! A guess's *loss* is what its real parts add to that. Losses only grow, match count by match count, so a
//! block is dropped as soon as all its guesses have lost too much.

use super::planes::Planes;
use super::ranking::Ranking;
use super::scanner::Scanner;
use super::symmetry::Relabelling;
use crate::bound::{Bound, HUGE, SizeBound};
use crate::kernel::{Candidate, Id, OnePly};
use crate::monitor::Stopped;
use crate::vector::{LANES, Lanes, Ones, Row, Vectors, vectorised};

/// Which guesses are worth playing on a set.
pub struct Filter<'a> {
    pub size: &'a SizeBound,
    /// The size bound must be below this.
    pub cutoff: u32,
    /// No part may be larger.
    pub capacity: u32,
    /// With these symmetries of the set, equivalent groups are left out. `None` keeps all groups.
    pub symmetries: Option<&'a [Relabelling]>,
    /// Whether a guess is left out too if the [sieve](super::sieve) shows that it costs the cutoff.
    pub sifted: bool,
}

/// Roughly the cost of `size` secrets, on a scale of its own. It must be above 0 for one secret, so
/// that a guess that may win sorts before its twin that cannot.
#[inline(always)]
fn typical_cost(size: u32) -> u32 {
    // The bits of a float are nearly its logarithm, here in 32nds.
    let log = ((size as i32 as f32).to_bits() >> 18).saturating_sub(127 << 5);
    size * (log + 64)
}

impl<I: Vectors<Whole = V>, V: Lanes, B: Lanes, const P: usize> Scanner<'_, I, B, P> {
    /// Raises the bound from the fan-out of the set just loaded to the least size bound of any guess,
    /// but no further than `need`.
    #[inline(never)]
    pub(super) fn least_size_bound(
        &mut self,
        set: &[Id],
        (bound, mut best): (Bound, Id),
        need: u32,
    ) -> Result<OnePly, Stopped> {
        let (board, fan_out) = (self.board, u32::from(bound.fan_out));
        let (planes, size) = (Planes::new(board, set), self.size_bound(fan_out));
        let floor = bound.value as u32;
        let mut least = need.max(floor);
        let first = usize::from(board.group_of[best as usize]);
        vectorised!({
            // The group of the guess with that fan-out goes first, since it tends to rule out most others.
            for turn in 0..=board.tiles {
                let tile = if turn == 0 { first / LANES } else { turn - 1 };
                let penalties = self.penalties(tile, fan_out, &size).store();
                let is_first = u64::from(tile == first / LANES) << (first % LANES);
                let lanes = if turn == 0 {
                    is_first
                } else {
                    self.wanted[tile] & !is_first
                };
                for lane in Ones(lanes & !V::load(&penalties).at_least(least - floor)) {
                    if floor + u32::from(penalties.0[lane]) >= least {
                        continue;
                    }
                    let group = tile * LANES + lane;
                    let base = self.open(&planes, group, &size, HUGE);
                    for block in board.groups[group].blocks.clone() {
                        if base >= least || least == floor {
                            break;
                        }
                        let (losses, alive) =
                            self.losses(block, u64::MAX, &size, least - base, HUGE)?;
                        for lane in Ones(alive) {
                            if base + u32::from(losses.0[lane]) < least {
                                least = floor.max(base + u32::from(losses.0[lane]));
                                best = board.arranged[board.blocks[block].start as usize + lane];
                            }
                        }
                    }
                }
            }
            Ok((
                Bound {
                    value: least.into(),
                    ..bound
                },
                Some(best),
            ))
        })
    }

    #[inline(never)]
    pub(super) fn list_candidates(
        &mut self,
        whole: &Ranking,
        filter: &Filter,
    ) -> Result<Vec<Candidate>, Stopped> {
        let (planes, mut sieve) = (&whole.planes, None);
        let (board, mut list, mut keeping) = (self.board, Vec::with_capacity(256), Vec::new());
        self.load_secrets(&planes.set, filter.symmetries.is_some());
        vectorised!({
            let fan_out = self.load_ceilings(&planes.set);
            let slack = filter
                .cutoff
                .saturating_sub(3 * planes.set.len() as u32 - fan_out);
            for tile in 0..board.tiles {
                let ruled_out = self.penalties(tile, fan_out, filter.size).at_least(slack);
                for lane in Ones(self.wanted[tile] & !ruled_out) {
                    let group = tile * LANES + lane;
                    let (counts, symmetries) = (
                        &board.groups[group].counts,
                        filter.symmetries.unwrap_or(&[]),
                    );
                    if symmetries.iter().any(|r| r.recount(counts) > *counts) {
                        continue;
                    }
                    keeping.clear();
                    keeping.extend(symmetries.iter().filter(|r| r.recount(counts) == *counts));
                    let base = self.open(planes, group, filter.size, filter.capacity);
                    if base >= filter.cutoff {
                        continue;
                    }
                    for block in board.groups[group].blocks.clone() {
                        let mut alive = u64::MAX;
                        for symmetry in &keeping {
                            alive &= !self.has_lower_image(block, symmetry);
                        }
                        let (mut losses, mut alive) = self.losses(
                            block,
                            alive,
                            filter.size,
                            filter.cutoff - base,
                            filter.capacity,
                        )?;
                        let guesses = &board.arranged[board.blocks[block].start as usize..];
                        if alive != 0 && filter.sifted {
                            let breakpoint = filter.size.breakpoints[0];
                            let sieve = sieve.get_or_insert_with(|| self.sieve(whole, breakpoint));
                            let slack = filter.cutoff - base;
                            alive = self.sift(sieve, (group, guesses), &mut losses, alive, slack);
                        }
                        if alive == 0 {
                            continue;
                        }
                        let estimates = self.estimates();
                        for lane in Ones(alive) {
                            list.push(Candidate {
                                estimate: estimates[lane],
                                guess: guesses[lane],
                                bound: (base + u32::from(losses.0[lane])).into(),
                            });
                        }
                    }
                }
            }
            Ok(list)
        })
    }

    /// The guesses of a block that `symmetry` maps to a lower code.
    #[inline(always)]
    fn has_lower_image(&self, block: usize, symmetry: &Relabelling) -> u64 {
        let (guesses, colors) = (
            &self.board.block_colors[block * P..][..P],
            B::load(&Row::table(symmetry.colors)),
        );
        let (mut images, mut lower) = ([B::splat(0); P], 0);
        let pegs = usize::from(self.board.rules.pegs());
        for (row, &to) in guesses[..pegs].iter().zip(&symmetry.pegs) {
            images[usize::from(to)] = B::load(row).look_up(colors);
        }
        for (row, image) in guesses[..pegs].iter().zip(images).rev() {
            let (same, at_most) = (
                image.equal(B::load(row)),
                image.min(B::load(row)).equal(image),
            );
            lower = at_most & (!same | lower);
        }
        lower
    }

    /// Sorts the secrets by their match count against `group`, and returns its base.
    #[inline(always)]
    fn open(&mut self, planes: &Planes, group: usize, size: &SizeBound, capacity: u32) -> u32 {
        let (group, open) = (&self.board.groups[group], &mut self.open);
        planes.match_counts::<P>(&group.items, &mut open.secrets);
        let mut counts = [0; 16];
        for word in &open.secrets {
            for matches in 0..=P {
                counts[matches] += word[matches].count_ones();
            }
        }
        open.counts = counts;
        let wins = counts[P].min(1);
        counts[P] -= wins;
        let (mut base, mut fits) = (
            3 * planes.set.len() as u32,
            wins == 1 || !self.context.consistent,
        );
        for (matches, &count) in counts[..=P].iter().enumerate() {
            let ways = u32::from(group.ways[matches]);
            let ceiling = count.min(ways) + if matches == P { 2 * wins } else { 0 };
            (open.ceilings[matches], open.excesses[matches]) =
                (ceiling as u8, size.excess(count, ways));
            base = base + open.excesses[matches] - ceiling;
            fits &= count <= ways * capacity;
        }
        if fits { base } else { HUGE }
    }

    /// The losses of a block of the open group, 255 at most, and the lanes that may be played: those
    /// that lose less than `slack` and have no part past `capacity`.
    #[inline(always)]
    fn losses(
        &mut self,
        block: usize,
        mut alive: u64,
        size: &SizeBound,
        slack: u32,
        capacity: u32,
    ) -> Result<(Row, u64), Stopped> {
        self.context.check_if_large(self.rows.len())?;
        let (guesses, zero) = (self.block_colors(block), B::splat(0));
        alive &= u64::MAX >> (LANES - self.board.blocks[block].len());
        let (mut losses, breakpoint) = (zero, B::splat(size.breakpoints[0].min(255) as u8));
        self.open.small_count = 0;
        self.open.estimates = [0; LANES];
        // The high match counts are rare, so they are quick to count, and they tell the most.
        for matches in (1..=P).rev() {
            let count = self.open.counts[matches];
            // A lone secret makes one part, as the base supposes, unless it may be the win.
            if alive == 0 || count <= u32::from(matches < P) {
                continue;
            }
            let (mut fan_out, mut excess, mut wins) = (zero, zero, zero);
            if count <= 255 {
                let (parts, mut largest) =
                    (self.part_sizes(&guesses, matches, 0..usize::MAX), zero);
                for (black, &part) in parts[..=matches].iter().enumerate() {
                    if black == P {
                        wins = part;
                        break;
                    }
                    fan_out = fan_out.add(part.min(B::splat(1)));
                    excess = excess.add(part.saturating_sub(breakpoint));
                    largest = largest.max(part);
                    part.write(&mut self.open.small_parts[self.open.small_count].0);
                    self.open.small_classes[self.open.small_count] = (matches << 4 | black) as u8;
                    self.open.small_count += 1;
                }
                excess =
                    excess.saturating_sub(B::splat(self.open.excesses[matches].min(255) as u8));
                alive &= !largest.at_least(capacity + 1);
            } else {
                let rows = self.large_parts(block, matches, size, capacity, &mut alive);
                (fan_out, excess, wins) = (B::load(&rows[0]), B::load(&rows[1]), B::load(&rows[2]));
            }
            if matches == P && self.context.consistent {
                alive &= !wins.equal(zero);
            }
            let unmet = B::splat(self.open.ceilings[matches]).sub(fan_out.add(wins).add(wins));
            losses = losses.saturating_add(unmet).saturating_add(excess);
            alive &= !losses.at_least(slack);
        }
        Ok((losses.store(), alive))
    }

    /// For a match count with too many secrets to count in bytes: the parts, the excess past the base's,
    /// and the wins.
    #[inline(never)]
    fn large_parts(
        &mut self,
        block: usize,
        matches: usize,
        size: &SizeBound,
        capacity: u32,
        alive: &mut u64,
    ) -> [Row; 3] {
        vectorised!({
            let (guesses, mut sizes) = (self.block_colors(block), [[0u32; LANES]; 16]);
            let mut word = 0;
            while word < self.open.secrets.len() {
                let (start, mut held) = (word, 0);
                while word < self.open.secrets.len() && held <= 255 - LANES as u32 {
                    held += self.open.secrets[word][matches].count_ones();
                    word += 1;
                }
                let parts = self.part_sizes(&guesses, matches, start..word);
                for (sizes, part) in sizes.iter_mut().zip(&parts[..=matches]) {
                    for (size, more) in sizes[..B::COUNT].iter_mut().zip(part.store().0) {
                        *size += u32::from(more);
                    }
                }
            }
            let ([mut parts, mut over, mut wins], mut excess) = ([Row::ZERO; 3], [0; LANES]);
            let mut too_large = Row::ZERO;
            for sizes in &sizes[..P.min(matches + 1)] {
                for lane in 0..B::COUNT {
                    parts.0[lane] += u8::from(sizes[lane] > 0);
                    too_large.0[lane] |= u8::from(sizes[lane] > capacity);
                    excess[lane] += size.excess(sizes[lane], 1);
                    self.open.estimates[lane] += typical_cost(sizes[lane]);
                }
            }
            for lane in 0..B::COUNT {
                over.0[lane] = excess[lane]
                    .saturating_sub(self.open.excesses[matches])
                    .min(255) as u8;
                wins.0[lane] = sizes[P][lane] as u8;
            }
            *alive &= !B::load(&too_large).at_least(1);
            [parts, over, wins]
        })
    }

    /// By count of blacks: the secrets of this match count in these words. There are 255 at most.
    #[inline(always)]
    fn part_sizes(
        &self,
        guesses: &[B; P],
        matches: usize,
        words: std::ops::Range<usize>,
    ) -> [B; 16] {
        match matches {
            1 => self.count_blacks::<1>(guesses, matches, words),
            2 => self.count_blacks::<2>(guesses, matches, words),
            3 => self.count_blacks::<3>(guesses, matches, words),
            _ => self.count_blacks::<P>(guesses, matches, words),
        }
    }

    #[inline(always)]
    fn count_blacks<const MOST: usize>(
        &self,
        guesses: &[B; P],
        matches: usize,
        words: std::ops::Range<usize>,
    ) -> [B; 16] {
        let (mut sizes, mut count) = ([B::splat(0); 16], 0);
        for word in words.start..words.end.min(self.open.secrets.len()) {
            let (secrets, colors) = (
                self.open.secrets[word][matches],
                &self.colors[word * LANES..],
            );
            count += secrets.count_ones();
            for lane in Ones(secrets) {
                let blacks = Self::blacks(guesses, &colors[lane]);
                for (black, size) in (1..).zip(&mut sizes[1..=MOST]) {
                    *size = size.count_equal(blacks, B::splat(black));
                }
            }
        }
        sizes[0] = B::splat(count as u8);
        for black in 1..=MOST {
            sizes[0] = sizes[0].sub(sizes[black]);
        }
        sizes
    }

    /// The estimate of each guess of the block last counted.
    #[inline(always)]
    fn estimates(&self) -> [u32; LANES] {
        let (mut estimates, counts) = (self.open.estimates, &self.open.counts);
        let mut uncounted = typical_cost(counts[0]);
        for &count in &counts[1..P] {
            uncounted += u32::from(count == 1) * typical_cost(1);
        }
        for estimate in &mut estimates {
            *estimate += uncounted;
        }
        for (part, _) in self.open.small_parts() {
            for (estimate, &size) in estimates[..B::COUNT].iter_mut().zip(&part.0) {
                *estimate += typical_cost(size.into());
            }
        }
        estimates
    }
}
