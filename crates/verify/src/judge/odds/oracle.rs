//! The exact odds of any pair of a file's labels, under one model.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use oddsmith_rules::penney::{Letters, Pattern};
use oddsmith_solve::Unwatched;
use oddsmith_solve::deck::{self, Standing};
use oddsmith_solve::penney::{self, Alphabet, Die, Method, PenneyError, fair, markov};

use super::model::{Model, Slip};
use crate::error::{Error, Result, quote};
use crate::read::figure::Figure;
use crate::read::odds::Labels;

/// The labels of a file, made ready for any model.
pub(super) struct Cast<'a> {
    pub(super) texts: &'a [String],
    /// Each label as a run of two letters, if it is one.
    patterns: Vec<Option<Pattern>>,
    places: HashMap<&'a str, u32>,
}

impl<'a> Cast<'a> {
    pub(super) fn new(labels: &'a Labels) -> Cast<'a> {
        let texts = &labels.texts[..];
        let pattern = |text: &String| text.parse().ok().filter(|_| !text.contains(' '));
        Cast {
            texts,
            patterns: texts.iter().map(pattern).collect(),
            places: texts.iter().map(String::as_str).zip(0..).collect(),
        }
    }

    pub(super) fn text(&self, label: u32) -> &'a str {
        &self.texts[label as usize]
    }

    pub(super) fn letters(&self, label: u32) -> Option<Letters> {
        Letters::of(self.text(label)).ok()
    }

    /// The label at the same distance from the other end of an unlabelled axis.
    pub(super) fn mirrored(&self, label: u32) -> u32 {
        let mirror = self.patterns[label as usize]
            .map(|pattern| pattern.swapped().spell(Letters::OneZero).to_string());
        mirror
            .and_then(|text| self.places.get(&text[..]).copied())
            .unwrap_or(label)
    }

    fn pattern(&self, label: u32) -> Result<Pattern> {
        let wanted = || {
            Error::Rules(format!(
                "{} is no pattern of red and black cards",
                quote(self.text(label))
            ))
        };
        self.patterns[label as usize].ok_or_else(wanted)
    }
}

/// All that is known of one pair.
#[derive(Clone)]
pub(super) struct Truth {
    pub(super) wins: [Figure; 2],
    pub(super) draw: Figure,
    /// The mean and the variance of the flips, or with a deck, of the tricks.
    pub(super) length: Option<[Figure; 2]>,
    /// The orderings of the deck.
    pub(super) orderings: Option<BigUint>,
}

impl Truth {
    fn decided(first: Figure, second: Figure) -> Truth {
        Truth {
            wins: [first, second],
            draw: Figure::small(0, 1),
            length: None,
            orderings: None,
        }
    }
}

/// Remembers answers, up to a number that keeps memory in step with the file.
struct Memo<K>(Mutex<HashMap<K, Arc<Truth>>>);

impl<K: Hash + Eq> Memo<K> {
    const MOST: usize = 1 << 18;

    fn get(&self, key: K, solve: impl FnOnce() -> Result<Truth>) -> Result<Truth> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known().get(&key).cloned();
        if let Some(truth) = found {
            return Ok(Truth::clone(&truth));
        }
        let truth = solve()?;
        let mut known = known();
        if known.len() < Self::MOST {
            known.insert(key, Arc::new(truth.clone()));
        }
        Ok(truth)
    }
}

pub(super) struct Oracle<'a> {
    pub(super) model: Model,
    cast: &'a Cast<'a>,
    /// Whether the length of a game will be asked for.
    lengths: bool,
    by_labels: Memo<[u32; 2]>,
    by_patterns: Memo<[Pattern; 2]>,
    best: Memo<u32>,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(model: Model, cast: &'a Cast<'a>, lengths: bool) -> Oracle<'a> {
        Oracle {
            model,
            cast,
            lengths,
            by_labels: Memo(Mutex::default()),
            by_patterns: Memo(Mutex::default()),
            best: Memo(Mutex::default()),
        }
    }

    pub(super) fn truth(&self, first: u32, second: u32) -> Result<Truth> {
        if self.cast.text(second) == Labels::BEST_REPLY {
            return self.against_best_reply(first);
        }
        let Model::Coin { alphabet, slip } = &self.model else {
            return self.deal([self.cast.pattern(first)?, self.cast.pattern(second)?]);
        };
        let quick = alphabet.die().is_fair_coin() && slip.is_none() && !self.lengths;
        if let (true, Some(first), Some(second)) = (
            quick,
            self.cast.patterns[first as usize],
            self.cast.patterns[second as usize],
        ) && let Some(win) = fair::win(first, second)
        {
            let (top, bottom) = (win.numerator(), win.denominator());
            return Ok(Truth::decided(
                Figure::small(top, bottom),
                Figure::small(bottom - top, bottom),
            ));
        }
        self.by_labels.get([first, second], || {
            let players = [self.cast.text(first)]
                .into_iter()
                .chain(self.cast.text(second).split_whitespace());
            toss(
                alphabet.die(),
                players
                    .map(|text| spell(alphabet, text))
                    .collect::<Result<_>>()?,
                *slip,
            )
        })
    }

    /// The odds when the second player answers `first` as well as any pattern of its length can.
    pub(super) fn against_best_reply(&self, first: u32) -> Result<Truth> {
        self.best.get(first, || match &self.model {
            Model::Coin { alphabet, slip } => {
                let pattern = spell(alphabet, self.cast.text(first))?;
                let mut replies = penney::best_replies(alphabet.die(), &pattern, &Unwatched)
                    .map_err(Error::rules)?;
                toss(
                    alphabet.die(),
                    vec![pattern, replies.patterns.swap_remove(0)],
                    *slip,
                )
            }
            Model::Deck { .. } => {
                let first = self.cast.pattern(first)?;
                if first.length() > deck::Game::MAX_REPLY_LENGTH {
                    return Err(Error::PastLimit(format!(
                        "{} letters in a best reply",
                        deck::Game::MAX_REPLY_LENGTH
                    )));
                }
                let replies = Pattern::all(first.length()).filter(|&reply| reply != first);
                let all: Vec<_> = replies
                    .map(|reply| self.deal([first, reply]))
                    .collect::<Result<_>>()?;
                let best = all.into_iter().max_by_key(|truth| truth.wins[1].rational());
                best.ok_or_else(|| Error::rules("the pattern has no reply"))
            }
        })
    }

    /// Solves one pair of each class that exchanging players, or colours, makes alike.
    fn deal(&self, pair: [Pattern; 2]) -> Result<Truth> {
        let Model::Deck {
            deck,
            scoring,
            standing,
            mistakes,
        } = &self.model
        else {
            return Err(Error::rules("a coin has no cards"));
        };
        let [first, second] = pair;
        let alike = [
            ([first, second], false),
            ([second, first], true),
            ([first.swapped(), second.swapped()], false),
            ([second.swapped(), first.swapped()], true),
        ];
        let symmetries = match (*standing == Standing::default(), deck.red() == deck.black()) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => 4,
        };
        let (key, exchanged) = alike.into_iter().take(symmetries).min().unwrap_or(alike[0]);
        let mut truth = self.by_patterns.get(key, || {
            let game = mistakes
                .iter()
                .fold(deck::Game::new(*deck, *scoring), |game, &mistake| {
                    game.with_mistake(mistake)
                });
            Ok(dealt(
                &game
                    .outlook(key[0], key[1], standing, &Unwatched)
                    .map_err(Error::rules)?,
            ))
        })?;
        if exchanged {
            truth.wins.reverse();
        }
        Ok(truth)
    }
}

fn spell(alphabet: &Alphabet, text: &str) -> Result<Vec<u8>> {
    alphabet
        .read(text)
        .map_err(|error| Error::Rules(format!("the pattern {}: {error}", quote(text))))
}

fn dealt(outlook: &deck::Outlook) -> Truth {
    let (odds, all) = (outlook.odds(), outlook.tricks.orderings());
    let squares: BigUint = outlook
        .tricks
        .counts()
        .map(|(tricks, count)| count * tricks.unsigned_abs().pow(2))
        .sum();
    let variance = BigRational::new(squares.into(), all.clone().into()) - odds.mean_tricks().pow(2);
    Truth {
        wins: [odds.first_chance(), odds.second_chance()].map(Figure::exact),
        draw: Figure::exact(odds.draw_chance()),
        length: Some([odds.mean_tricks(), variance].map(Figure::exact)),
        orderings: Some(all),
    }
}

/// The first pattern against all the others.
fn toss(die: &Die, patterns: Vec<Vec<u8>>, slip: Option<Slip>) -> Result<Truth> {
    if let Some(slip) = slip {
        let win = slipped(die, &patterns, slip)
            .ok_or_else(|| Error::rules("this wrong rule does not apply"))?;
        return Ok(Truth::decided(
            Figure::exact(win.clone()),
            Figure::exact(BigRational::one() - win),
        ));
    }
    let odds = match penney::Game::new(die.clone(), patterns) {
        Err(PenneyError::NeverEnds) => {
            return Ok(Truth::decided(Figure::small(0, 1), Figure::small(0, 1)));
        }
        game => game
            .and_then(|game| game.odds(Method::Conway))
            .map_err(Error::rules)?,
    };
    Ok(Truth {
        wins: [odds.wins[0].clone(), odds.wins[1..].iter().sum()].map(Figure::exact),
        draw: Figure::exact(odds.tie),
        length: Some([odds.mean, odds.variance].map(Figure::exact)),
        orderings: None,
    })
}

/// The first player's chance under a wrong rule, for two short patterns of one length.
fn slipped(die: &Die, patterns: &[Vec<u8>], slip: Slip) -> Option<BigRational> {
    const LONGEST: usize = 12;
    let [first, second] = patterns else {
        return None;
    };
    if first.len() != second.len() || first.len() > LONGEST {
        return None;
    }
    let Slip::ResettingMatcher { retry } = slip else {
        let [first, second]: [BigRational; 2] = [first, second]
            .map(|pattern| pattern.iter().map(|&letter| die.chance(letter)).product());
        let either = &first + second;
        return (!either.is_zero()).then(|| first / either);
    };
    let step = |pattern: &[u8], matched: usize, letter| match pattern[matched] == letter {
        true => matched + 1,
        false => usize::from(retry && pattern[0] == letter),
    };
    let (mut states, mut next) = (vec![[0, 0]], Vec::new());
    while let Some(&[ours, theirs]) = states.get(next.len()) {
        let letters = die.letters().filter(|_| ours.max(theirs) < first.len());
        next.push(
            letters
                .map(|letter| {
                    let state = [step(first, ours, letter), step(second, theirs, letter)];
                    states
                        .iter()
                        .position(|&known| known == state)
                        .unwrap_or_else(|| {
                            states.push(state);
                            states.len() - 1
                        })
                })
                .collect(),
        );
    }
    let ends = markov::absorb(die, &next)?.into_iter().zip(states);
    Some(
        ends.filter(|(_, [ours, _])| *ours == first.len())
            .map(|(chance, _)| chance)
            .sum(),
    )
}

impl Truth {
    pub(super) fn orderings_value(&self) -> Option<f64> {
        self.orderings.as_ref()?.to_f64()
    }
}
