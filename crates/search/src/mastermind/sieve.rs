//! Rules out guesses while they are listed, by the ceilings of their largest parts. On a set of middling
//! size nearly all end there, and so are never estimated, sorted or played.
//!
//! The size bound of m secrets counts those past a breakpoint at the whole set's fan-out less one. A part
//! with a lower ceiling has that breakpoint earlier, and the later ones no later. A ceiling on all secrets with one
//! match count holds for their parts under every guess of the group.

use std::ops::RangeInclusive;

use super::planes::lanes_for;
use super::ranking::{Ranking, Ranks};
use super::scanner::Scanner;
use crate::kernel::Id;
use crate::vector::{LANES, Lanes, Ones, Row, Vectors, vectorised};

/// The parts of a smaller set, or of a larger, seldom have a ceiling well below their size and its fan-out.
pub const SIFTED: RangeInclusive<usize> = 48..=400;

/// A guess that lacks more of the cutoff seldom gets there by ceilings alone.
const NEAR: u32 = 12;

/// A smaller part seldom gains from its ceiling.
const LEAST_PART: u32 = 8;

/// One set's sieve.
pub struct Sieve<'a> {
    whole: &'a Ranking,
    ranks: &'a Ranks,
    /// The first breakpoint of the set's size bound.
    breakpoint: u8,
    /// By secret: its [place](Ranks::place).
    places: Vec<u32>,
    /// The places of the secrets in hand.
    part: Vec<u32>,
    /// By word of secrets, then blacks with the guess in hand.
    blacks: Vec<[u64; 16]>,
    /// The group last sifted, and by match count the breakpoint of its parts.
    earlier: Option<(usize, [u8; 16])>,
}

impl Sieve<'_> {
    /// Takes the secrets whose bits are set in each word.
    #[inline(always)]
    fn select<I: Vectors>(part: &mut Vec<u32>, places: &[u32], words: impl Iterator<Item = u64>) {
        part.clear();
        for (places, word) in places.chunks(LANES).zip(words) {
            I::select(places, word, part);
        }
    }
}

impl<I: Vectors<Whole = V>, V: Lanes, B: Lanes, const P: usize> Scanner<'_, I, B, P> {
    pub(super) fn sieve<'a>(&mut self, whole: &'a Ranking, breakpoint: u32) -> Sieve<'a> {
        let ranks = self.ranks(whole);
        let place = |&secret: &Id| ranks.place(self.board, secret) as u32;
        Sieve {
            whole,
            ranks,
            breakpoint: breakpoint as u8,
            places: whole.planes.set.iter().map(place).collect(),
            part: Vec::new(),
            blacks: Vec::new(),
            earlier: None,
        }
    }

    /// Raises the `losses` of the block last counted, and returns those `alive` that still lose less than `slack`.
    #[inline(never)]
    pub(super) fn sift(
        &self,
        sieve: &mut Sieve,
        (group, guesses): (usize, &[Id]),
        losses: &mut Row,
        mut alive: u64,
        slack: u32,
    ) -> u64 {
        vectorised!({
            let earlier = match sieve.earlier {
                Some((sifted, earlier)) if sifted == group => earlier,
                _ => self.breakpoints_by_matches(sieve),
            };
            sieve.earlier = Some((group, earlier));
            let unmatched = self.open.counts[0].min(sieve.breakpoint.into()) as u8;
            let mut raised = B::splat(unmatched.saturating_sub(earlier[0]));
            for (part, class) in self.open.small_parts() {
                let before = B::load(part).min(B::splat(sieve.breakpoint));
                let between = before.saturating_sub(B::splat(earlier[usize::from(class >> 4)]));
                raised = raised.saturating_add(between);
            }
            raised = raised.saturating_add(B::load(losses));
            *losses = raised.store();
            alive &= !raised.at_least(slack);
            for lane in Ones(alive & raised.at_least(slack.saturating_sub(NEAR))) {
                let lacking = slack - u32::from(losses.0[lane]);
                if self.parts_make_up(sieve, &earlier, (guesses[lane], lane), lacking) {
                    alive ^= 1 << lane;
                }
            }
            alive
        })
    }

    /// By match count with the open group: the first breakpoint of any part.
    #[inline(always)]
    fn breakpoints_by_matches(&self, sieve: &mut Sieve) -> [u8; 16] {
        let (mut earlier, whole) = ([sieve.breakpoint; 16], u32::from(sieve.breakpoint));
        for (matches, earlier) in earlier[..P].iter_mut().enumerate() {
            if (whole..=255).contains(&self.open.counts[matches]) {
                let words = self.open.secrets.iter().map(|word| word[matches]);
                Sieve::select::<I>(&mut sieve.part, &sieve.places, words);
                // A lower ceiling would take a look at most groups, and help few parts.
                let ceiling = self.ceiling_of_part(sieve, 2 * whole / 3);
                *earlier = whole.min(ceiling - 1) as u8;
            }
        }
        earlier
    }

    /// Whether the ceilings of a guess's own parts add what it is `lacking`.
    #[inline(always)]
    fn parts_make_up(
        &self,
        sieve: &mut Sieve,
        earlier: &[u8; 16],
        (guess, lane): (Id, usize),
        mut lacking: u32,
    ) -> bool {
        let mut parts = [0u16; 136];
        let parts = &mut parts[..lanes_for(P)];
        for (packed, (sizes, class)) in parts.iter_mut().zip(self.open.small_parts()) {
            *packed = u16::from_be_bytes([sizes.0[lane], class]);
        }
        let planes = &sieve.whole.planes;
        planes.blacks::<P>(&self.board.pegs[guess as usize], &mut sieve.blacks);
        while lacking > 0 {
            let largest = parts.iter().fold(0, |most, &part| part.max(most));
            let [size, class] = largest.to_be_bytes();
            if u32::from(size) < LEAST_PART {
                return false;
            }
            for part in &mut *parts {
                *part = if *part == largest { 0 } else { *part };
            }
            let (matches, black) = (usize::from(class >> 4), usize::from(class & 15));
            let words = self.open.secrets.iter().zip(&sieve.blacks);
            let words = words.map(|(by_matches, by_blacks)| by_matches[matches] & by_blacks[black]);
            Sieve::select::<I>(&mut sieve.part, &sieve.places, words);
            let assumed = u32::from(size.min(earlier[matches])) + 1;
            let ceiling = self.ceiling_of_part(sieve, assumed.saturating_sub(lacking));
            lacking -= assumed.saturating_sub(ceiling);
        }
        true
    }

    #[inline(never)]
    fn ceiling_of_part(&self, sieve: &Sieve, enough: u32) -> u32 {
        vectorised!(self.highest_ceiling(sieve.ranks, &sieve.part, |place| place as usize, enough))
    }
}
