//! Scores a guess against 64 secrets at a time, a bit for each.

use oddsmith_rules::mastermind::{Code, Rules};

/// A set of secrets as rows of bits.
pub(super) struct Planes {
    words: usize,
    colors: usize,
    /// Row (peg, colour): the secrets with that colour on that peg.
    placed: Vec<u64>,
    /// Row (n, colour): the secrets with more than n pegs of that colour.
    held: Vec<u64>,
}

/// A number below 16 for each secret: bit k of it stands in word k of its block of 64.
#[derive(Default)]
pub(super) struct Counts(Vec<[u64; 4]>);

impl Planes {
    pub fn new(rules: Rules, secrets: &[Code]) -> Planes {
        let (words, colors) = (secrets.len().div_ceil(64), usize::from(rules.colors()));
        let empty = vec![0; usize::from(rules.pegs()) * colors * words];
        let mut planes = Planes {
            words,
            colors,
            placed: empty.clone(),
            held: empty,
        };
        for (place, secret) in secrets.iter().enumerate() {
            let (word, bit) = (place / 64, 1 << (place % 64));
            for (peg, (nth, color)) in occurrences(*secret).enumerate() {
                let (placed, held) = (planes.row(peg, color), planes.row(nth, color));
                planes.placed[placed + word] |= bit;
                planes.held[held + word] |= bit;
            }
        }
        planes
    }

    fn row(&self, first: usize, color: u8) -> usize {
        (first * self.colors + usize::from(color)) * self.words
    }

    /// The blacks that `guess` scores on each secret.
    pub fn count_blacks(&self, guess: Code, counts: &mut Counts) {
        self.add_rows(&self.placed, guess.colors().enumerate(), counts);
    }

    /// Blacks plus whites: a guess's nth peg of a colour scores if the secret has as many.
    pub fn count_sums(&self, guess: Code, counts: &mut Counts) {
        self.add_rows(&self.held, occurrences(guess), counts);
    }

    fn add_rows(
        &self,
        table: &[u64],
        rows: impl Iterator<Item = (usize, u8)>,
        counts: &mut Counts,
    ) {
        let (mut starts, mut used) = ([0; Rules::MAX_PEGS as usize], 0);
        for (first, color) in rows {
            starts[used] = self.row(first, color);
            used += 1;
        }
        counts.0.resize(self.words, [0; 4]);
        for (word, block) in counts.0.iter_mut().enumerate() {
            let [mut ones, mut twos, mut fours, mut eights] = [0; 4];
            for start in &starts[..used] {
                let row = table[start + word];
                eights |= row & ones & twos & fours;
                fours ^= row & ones & twos;
                twos ^= row & ones;
                ones ^= row;
            }
            *block = [ones, twos, fours, eights];
        }
    }
}

/// Each peg's colour, with the number of earlier pegs of that colour.
fn occurrences(code: Code) -> impl Iterator<Item = (usize, u8)> {
    let mut seen = 0u64;
    code.colors().map(move |color| {
        let earlier = seen >> (4 * color) & 15;
        seen += 1 << (4 * color);
        (earlier as usize, color)
    })
}

/// The secrets of `block` whose number is not `value`.
fn differing(block: &[u64; 4], value: u8) -> u64 {
    let plane = |k: usize| block[k] ^ u64::from(value >> k & 1).wrapping_neg();
    plane(0) | plane(1) | plane(2) | plane(3)
}

impl Counts {
    /// The places in the last block that hold no secret. Their numbers are 0.
    fn padding(&self, secrets: usize) -> u32 {
        (64 * self.0.len() - secrets) as u32
    }

    /// How many of the `secrets` have the number `value`.
    pub fn equal_to(&self, value: u8, secrets: usize) -> u32 {
        let blocks = self.0.iter();
        let equal: u32 = blocks
            .map(|block| differing(block, value).count_zeros())
            .sum();
        equal - if value == 0 { self.padding(secrets) } else { 0 }
    }

    /// How many secrets have `value` here and `other_value`, which is not 0, in `other`.
    pub fn equal_in_both(&self, value: u8, other: &Counts, other_value: u8) -> u32 {
        let pairs = self.0.iter().zip(&other.0);
        pairs
            .map(|(ours, theirs)| {
                (differing(ours, value) | differing(theirs, other_value)).count_zeros()
            })
            .sum()
    }
}
