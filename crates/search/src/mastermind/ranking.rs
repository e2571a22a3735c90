//! The highest ceiling of a part, from the few groups with high ceilings on the whole set.
//!
//! A group's ceiling on a set is at least its ceiling on any subset. So the groups are ranked once for
//! the set, and the group bound of a part stops at the first tile that cannot beat those before it.

use std::sync::OnceLock;

use super::board::Board;
use super::planes::Planes;
use super::scanner::{MANY_TILES, Scanner};
use crate::kernel::Id;
use crate::vector::{LANES, Lanes, Ones, Row, Vectors, vectorised};

/// A larger set has few small parts, and its tables could grow as large as the board's.
const MOST_SECRETS: usize = 2048;

/// The groups in order of their ceiling on a set. They are ranked when a group bound first needs it.
pub struct Ranking {
    pub planes: Planes,
    ranks: OnceLock<Ranks>,
}

pub struct Ranks {
    /// The groups that hold a secret, and then the others by falling ceiling.
    groups: Vec<u16>,
    /// How many hold a secret.
    holders: usize,
    /// By group that holds a secret: its place in `groups`.
    places: Vec<u16>,
    tiles: Vec<Tile>,
}

struct Tile {
    /// No group of this tile or a later one has a higher ceiling.
    ceiling: u32,
    /// The match counts of each group that holds a secret, and then the ways by match count.
    rows: OnceLock<Vec<Row>>,
}

impl Ranking {
    pub fn new(planes: Planes) -> Ranking {
        let ranks = OnceLock::new();
        Ranking { planes, ranks }
    }

    /// Whether a part's ceiling comes sooner from the ranks than from all groups.
    pub fn pays(&self, board: &Board) -> bool {
        board.tiles >= MANY_TILES && self.planes.set.len() <= MOST_SECRETS
    }
}

impl Ranks {
    /// The rank of the group that holds a secret of the set.
    #[inline(always)]
    pub fn place(&self, board: &Board, secret: Id) -> usize {
        self.places[usize::from(board.group_of[secret as usize])].into()
    }
}

impl<I: Vectors<Whole = V>, V: Lanes, B: Lanes, const P: usize> Scanner<'_, I, B, P> {
    #[inline(always)]
    pub(super) fn ranks<'r>(&mut self, ranking: &'r Ranking) -> &'r Ranks {
        ranking.ranks.get_or_init(|| self.rank(&ranking.planes.set))
    }

    /// What [`Scanner::load_ceilings`] returns for a part of the ranked set, or `enough` if that is more.
    #[inline(always)]
    pub(super) fn highest_ceiling(
        &self,
        ranks: &Ranks,
        part: &[u32],
        place: impl Fn(u32) -> usize,
        enough: u32,
    ) -> u32 {
        let mut highest = enough;
        for (index, tile) in ranks.tiles.iter().enumerate() {
            // Each secret adds one to a ceiling, and a win one more.
            let most = part.len() as u32 + u32::from(index * LANES < ranks.holders);
            if highest >= tile.ceiling.min(most) {
                break;
            }
            let rows = tile.rows.get_or_init(|| self.gather(ranks, index));
            let (match_counts, ways) = rows.split_at(ranks.holders);
            let [counts] = Self::count_matches(part, match_counts, &place);
            let ceilings = self.ceilings(counts, part.len(), ways, |_, _| ());
            if ceilings.at_least(highest + 1) != 0 {
                highest = ceilings.greatest().into();
            }
        }
        highest
    }

    /// [`Tile::rows`]. Two multisets match in the lesser of their counts of each colour.
    #[inline(never)]
    fn gather(&self, ranks: &Ranks, tile: usize) -> Vec<Row> {
        vectorised!({
            let group = |&group: &u16| &self.board.groups[usize::from(group)];
            let rules = self.board.rules;
            let (pegs, colors) = (usize::from(rules.pegs()), usize::from(rules.colors()));
            let (mut counts, mut ways) = ([Row::ZERO; 16], [Row::ZERO; 16]);
            let groups = ranks.groups[tile * LANES..].iter().map(group);
            for (lane, group) in (0..LANES).zip(groups) {
                for item in &group.items[..pegs] {
                    counts[usize::from(item & 15)].0[lane] += 1;
                }
                for (row, ways) in ways[..=P].iter_mut().zip(group.ways) {
                    row.0[lane] = ways;
                }
            }
            let mut rows = Vec::with_capacity(ranks.holders + P + 1);
            for holder in ranks.groups[..ranks.holders].iter().map(group) {
                let mut matches = V::splat((P - pegs) as u8);
                for (row, count) in counts[..colors].iter().zip(holder.counts) {
                    matches = matches.add(V::load(row).min(V::splat(count)));
                }
                rows.push(matches.store());
            }
            rows.extend_from_slice(&ways[..=P]);
            rows
        })
    }

    #[inline(never)]
    fn rank(&mut self, set: &[Id]) -> Ranks {
        let (board, highest) = (self.board, self.load_ceilings(set));
        let mut groups = Vec::with_capacity(board.groups.len());
        let mut places = vec![0; board.groups.len()];
        let mut left = vec![u64::MAX; board.tiles];
        left[board.tiles - 1] >>= board.tiles * LANES - board.groups.len();
        for &secret in set {
            let group = usize::from(board.group_of[secret as usize]);
            if left[group / LANES] >> (group % LANES) & 1 == 1 {
                left[group / LANES] ^= 1 << (group % LANES);
                places[group] = groups.len() as u16;
                groups.push(group as u16);
            }
        }
        let holders = groups.len();
        vectorised!(for ceiling in (0..=highest as u8).rev() {
            for (tile, (ceilings, left)) in self.ceiling.iter().zip(&left).enumerate() {
                let level = V::load(ceilings).equal(V::splat(ceiling)) & left;
                groups.extend(Ones(level).map(|lane| (tile * LANES + lane) as u16));
            }
        });
        let tile = |first: usize| {
            let group = usize::from(groups[first]);
            let ceiling = self.ceiling[group / LANES].0[group % LANES].into();
            Tile {
                ceiling: if first < holders { highest } else { ceiling },
                rows: OnceLock::new(),
            }
        };
        Ranks {
            tiles: (0..groups.len()).step_by(LANES).map(tile).collect(),
            groups,
            holders,
            places,
        }
    }
}
