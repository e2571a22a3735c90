//! The pattern automaton that coins, dice and decks share.

use std::collections::VecDeque;

/// Follows a stream of letters until one of several patterns appears.
///
/// A state stands for the longest start of a pattern that the stream ends with (Aho and Corasick's
/// construction). States are numbered by that length, from [`START`](Self::START), and all can be
/// reached. A state where a pattern finishes is final: it leads only to itself.
///
/// ```
/// use oddsmith_solve::Automaton;
///
/// let automaton = Automaton::new(2, &[[0, 0, 1], [1, 0, 0]]);
/// let end = [0, 1, 0, 0].iter().fold(Automaton::START, |at, &it| automaton.next(at, it));
/// assert_eq!(automaton.finishers(end), [1]);
/// ```
#[derive(Clone, Debug)]
pub struct Automaton {
    letters: usize,
    /// A row of `letters` successors for each state.
    next: Vec<usize>,
    states: Vec<State>,
}

#[derive(Clone, Debug, Default)]
struct State {
    parent: Option<(usize, u8)>,
    finishers: Vec<usize>,
}

/// A state whose successors are not yet known.
struct Pending {
    depth: usize,
    /// The state of this one's longest proper suffix.
    fallback: usize,
    /// The patterns that start with this state's letters.
    patterns: Vec<usize>,
}

impl Automaton {
    /// The state before any letter.
    pub const START: usize = 0;

    /// Builds the automaton for patterns over the letters `0..letters`.
    ///
    /// A pattern that is empty or has any other letter never finishes.
    pub fn new(letters: usize, patterns: &[impl AsRef<[u8]>]) -> Self {
        let patterns: Vec<&[u8]> = patterns.iter().map(AsRef::as_ref).collect();
        let mut automaton = Self {
            letters: letters.min(256),
            next: Vec::new(),
            states: vec![State::default()],
        };
        let mut queue = VecDeque::from([Pending {
            depth: 0,
            fallback: Self::START,
            patterns: (0..patterns.len()).collect(),
        }]);
        let mut state = Self::START;
        while let Some(pending) = queue.pop_front() {
            for letter in (0..=u8::MAX).take(letters) {
                let next = automaton.successor(state, letter, &pending, &patterns, &mut queue);
                automaton.next.push(next);
            }
            state += 1;
        }
        automaton
    }

    /// Where `letter` leads from `state`: to a new state, queued here, if it extends a pattern.
    fn successor(
        &mut self,
        state: usize,
        letter: u8,
        pending: &Pending,
        patterns: &[&[u8]],
        queue: &mut VecDeque<Pending>,
    ) -> usize {
        if self.is_final(state) {
            return state;
        }
        let fallback = match state {
            Self::START => Self::START,
            _ => self.next(pending.fallback, letter),
        };
        let mut extended = pending.patterns.clone();
        extended.retain(|&it| patterns[it].get(pending.depth) == Some(&letter));
        if extended.is_empty() {
            return fallback;
        }
        let depth = pending.depth + 1;
        let mut finishers = self.finishers(fallback).to_vec();
        finishers.extend(extended.iter().filter(|&&it| patterns[it].len() == depth));
        finishers.sort_unstable();
        self.states.push(State {
            parent: Some((state, letter)),
            finishers,
        });
        queue.push_back(Pending {
            depth,
            fallback,
            patterns: extended,
        });
        self.states.len() - 1
    }

    /// The number of states, final ones included.
    pub fn states(&self) -> usize {
        self.states.len()
    }

    /// The state after one more letter.
    ///
    /// # Panics
    /// If the state or the letter is out of range.
    #[inline]
    pub fn next(&self, state: usize, letter: u8) -> usize {
        self.next[state * self.letters..][..self.letters][usize::from(letter)]
    }

    /// The patterns that finish in this state, as ascending indices. More than one is a tie.
    pub fn finishers(&self, state: usize) -> &[usize] {
        &self.states[state].finishers
    }

    /// Whether a pattern finishes in this state.
    pub fn is_final(&self, state: usize) -> bool {
        !self.finishers(state).is_empty()
    }

    /// The letters that this state stands for.
    pub fn prefix(&self, state: usize) -> Vec<u8> {
        let steps = std::iter::successors(self.states[state].parent, |&(parent, _)| {
            self.states[parent].parent
        });
        let mut letters: Vec<u8> = steps.map(|(_, letter)| letter).collect();
        letters.reverse();
        letters
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::Automaton;

    #[test]
    fn agrees_with_looking_at_the_stream() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..3000 {
            let letters = rng.random_range(2..4_u8);
            let patterns: Vec<Vec<u8>> = (0..rng.random_range(1..5))
                .map(|_| {
                    let length = rng.random_range(1..6);
                    (0..length).map(|_| rng.random_range(0..letters)).collect()
                })
                .collect();
            let automaton = Automaton::new(letters.into(), &patterns);
            let (mut state, mut stream) = (Automaton::START, Vec::new());
            while !automaton.is_final(state) {
                let letter = rng.random_range(0..letters);
                stream.push(letter);
                state = automaton.next(state, letter);
                let finished: Vec<usize> = (0..patterns.len())
                    .filter(|&it| stream.ends_with(&patterns[it]))
                    .collect();
                assert_eq!(automaton.finishers(state), finished);
                assert!(stream.ends_with(&automaton.prefix(state)));
            }
        }
    }
}
