//! The bounds that the pieces of a ledger give together.
//!
//! A guess costs its secrets and the bounds of its parts, or what a piece says of it. A set costs the
//! least of one guess from each class, or what a piece says of every guess.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use oddsmith_rules::mastermind::Clue;

use super::Ledger;
use crate::check::SizeBound;
use crate::{NEVER, Ruleset, Setting};

/// What is shown of one place in the game. A bound of [`NEVER`] says that no tree fits.
#[derive(Debug, Default)]
struct Place {
    /// For every guess.
    all: Option<u64>,
    /// For single guesses.
    guesses: BTreeMap<u32, u64>,
    /// The guesses that lead to places with pieces.
    followed: BTreeSet<u32>,
}

/// The bound on each place that has a piece or leads to one.
#[derive(Debug)]
pub struct Cover {
    places: BTreeMap<Vec<Clue<u32>>, Place>,
    /// Where the pieces leave out a guess, or with `None` all guesses.
    pub(super) holes: Vec<(Vec<Clue<u32>>, Option<u32>)>,
    /// Where a symmetry is none.
    pub(super) false_symmetry: Option<Vec<Clue<u32>>>,
}

impl Cover {
    /// Adds up the pieces of `ledger`. `setting` is for its position.
    pub(super) fn new(ledger: &Ledger, setting: &Setting) -> Cover {
        assert_eq!(setting.position, *ledger.position());
        let mut places = BTreeMap::<_, Place>::new();
        for piece in ledger.pieces() {
            for (depth, clue) in piece.path.iter().enumerate() {
                let place = places.entry(piece.path[..depth].to_vec()).or_default();
                place.followed.insert(clue.guess);
            }
            let place = places.entry(piece.path.clone()).or_default();
            match &piece.guesses {
                None => place.all = place.all.max(Some(piece.bound)),
                Some(guesses) => (guesses.iter()).for_each(|&g| place.raise(g, piece.bound)),
            }
        }
        let mut cover = Cover {
            places,
            holes: Vec::new(),
            false_symmetry: None,
        };
        cover.add_up(ledger, setting, &[], &setting.subject(&[]).secrets);
        cover
    }

    /// The bound on the secrets after `path`, if all their guesses are covered.
    pub fn bound(&self, path: &[Clue<u32>]) -> Option<u64> {
        self.places.get(path)?.all
    }

    /// The bound on playing `guess` after `path`, if it is covered.
    pub fn bound_of(&self, path: &[Clue<u32>], guess: u32) -> Option<u64> {
        let place = self.places.get(path)?;
        place.all.max(place.guesses.get(&guess).copied())
    }

    /// Works out the bound on `set`, the secrets after `path`.
    fn add_up(
        &mut self,
        ledger: &Ledger,
        setting: &Setting,
        path: &[Clue<u32>],
        set: &[u32],
    ) -> Option<u64> {
        let (position, holes) = (ledger.position(), self.holes.len());
        let mut place = self.places.remove(path).unwrap_or_default();
        for guess in std::mem::take(&mut place.followed) {
            let (mut total, mut whole, holes) = (setting.weight_of(set), true, self.holes.len());
            for (feedback, part) in position.rules.parts(guess, set) {
                let path = [path, &[Clue::new(guess, feedback)]].concat();
                let bound = self.add_up(ledger, setting, &path, &part);
                total = total.saturating_add(bound.unwrap_or(0));
                whole &= bound.is_some();
            }
            // If one part cannot be finished in time, the others do not matter.
            if whole || total >= NEVER {
                place.raise(guess, total.min(NEVER));
                self.holes.truncate(holes);
            }
        }
        let by_guesses = match position.opening.filter(|_| path.is_empty()) {
            Some(opening) => place.guesses.get(&opening).copied().ok_or(Some(opening)),
            // One secret takes one guess. Of two, the lighter takes two.
            None if set.len() <= 2 => match position.guesses_left() {
                Some(left) if (left as usize) < path.len() + set.len() => Ok(NEVER),
                _ => Ok(setting.by_size(&SizeBound::WEAKEST, set)),
            },
            None if place.guesses.is_empty() => Err(None),
            None => self.least_of_classes(ledger, setting, path, &place),
        };
        let weightless = (setting.weight_of(set) == 0).then_some(0);
        place.all = place.all.max(by_guesses.ok()).max(weightless);
        match (place.all, by_guesses) {
            (None, Err(guess)) => self.holes.push((path.to_vec(), guess)),
            _ => self.holes.truncate(holes),
        }
        let bound = place.all;
        self.places.insert(path.to_vec(), place);
        bound
    }

    /// The least bound of any class of guesses, or a guess whose class has none.
    fn least_of_classes(
        &mut self,
        ledger: &Ledger,
        setting: &Setting,
        path: &[Clue<u32>],
        place: &Place,
    ) -> Result<u64, Option<u32>> {
        // A class has the highest bound of any of its guesses.
        let mut covered: Vec<_> = place.guesses.iter().collect();
        covered.sort_by_key(|&(_, bound)| Reverse(bound));
        let covered = covered.into_iter().map(|(&guess, _)| guess);
        let symmetries = ledger.symmetries.get(path).map_or(&[][..], Vec::as_slice);
        let subject = setting.subject(path);
        let Some(classes) = setting.representatives(&subject, symmetries, covered) else {
            self.false_symmetry.get_or_insert(path.to_vec());
            return Err(None);
        };
        classes.into_iter().try_fold(NEVER, |least, guess| {
            Ok(least.min(*place.guesses.get(&guess).ok_or(Some(guess))?))
        })
    }
}

impl Place {
    fn raise(&mut self, guess: u32, bound: u64) {
        let known = self.guesses.entry(guess).or_default();
        *known = bound.max(*known);
    }
}
