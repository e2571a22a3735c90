//! Judges the answers of a scoring function, and names the usual wrong ways to score.

use oddsmith_rules::mastermind::{Code, Feedback};

use crate::read::transcript::{Scored, Transcript};
use crate::verdict::{count, place};
use crate::{Kind, Verdict};

const MOST_LISTED: usize = 200;

/// A wrong way to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    Swapped,
    WhitesIncludeBlacks,
    /// A peg that is not black is white if its colour is in the other code, however often that was used.
    Reused {
        from_secret: bool,
        blacks_too: bool,
    },
    /// Every two pegs of one colour in different places make a white.
    EveryPair {
        blacks_too: bool,
    },
    ColoursOnce {
        blacks_too: bool,
    },
    /// One pass, in which a white may take a peg that a later black needs.
    OnePass,
}

const BUGS: [Bug; 11] = [
    Bug::Swapped,
    Bug::WhitesIncludeBlacks,
    Bug::Reused {
        from_secret: false,
        blacks_too: true,
    },
    Bug::Reused {
        from_secret: false,
        blacks_too: false,
    },
    Bug::Reused {
        from_secret: true,
        blacks_too: true,
    },
    Bug::Reused {
        from_secret: true,
        blacks_too: false,
    },
    Bug::EveryPair { blacks_too: true },
    Bug::EveryPair { blacks_too: false },
    Bug::ColoursOnce { blacks_too: true },
    Bug::ColoursOnce { blacks_too: false },
    Bug::OnePass,
];

impl Bug {
    fn score(self, guess: Code, secret: Code) -> Feedback {
        let Feedback { black, white } = guess.score(secret);
        // The pegs of each colour in the guess and in the secret, without the blacks, and the blacks.
        let [mut ours, mut theirs, mut blacks] = [[0u8; 16]; 3];
        for (our, their) in guess
            .colors()
            .map(usize::from)
            .zip(secret.colors().map(usize::from))
        {
            blacks[our] += u8::from(our == their);
            ours[our] += u8::from(our != their);
            theirs[their] += u8::from(our != their);
        }
        let sum = |blacks_too: bool, whites: fn(u8, u8, u8) -> u8| {
            (0..16)
                .map(|color| {
                    whites(
                        ours[color],
                        theirs[color],
                        blacks[color] * u8::from(blacks_too),
                    )
                })
                .sum::<u8>()
        };
        let white = match self {
            Bug::Swapped => return Feedback::new(white, black),
            Bug::WhitesIncludeBlacks => white + black,
            Bug::Reused {
                from_secret: false,
                blacks_too,
            } => sum(blacks_too, |ours, theirs, blacks| {
                ours * u8::from(theirs + blacks > 0)
            }),
            Bug::Reused {
                from_secret: true,
                blacks_too,
            } => sum(blacks_too, |ours, theirs, blacks| {
                theirs * u8::from(ours + blacks > 0)
            }),
            Bug::EveryPair { blacks_too } => sum(blacks_too, |ours, theirs, blacks| {
                (ours + blacks) * (theirs + blacks) - blacks
            }),
            Bug::ColoursOnce { blacks_too } => sum(blacks_too, |ours, theirs, blacks| {
                u8::from((ours + blacks).min(theirs + blacks) > 0)
            })
            .saturating_sub(black * u8::from(blacks_too)),
            Bug::OnePass => one_pass(guess, secret),
        };
        Feedback::new(black, white)
    }

    fn describe(self) -> &'static str {
        match self {
            Bug::Swapped => "black and white are swapped",
            Bug::WhitesIncludeBlacks => "the whites include the blacks",
            Bug::Reused { .. } => {
                "white pegs are counted twice, since a peg that has been matched is not crossed off"
            }
            Bug::EveryPair { .. } => {
                "white pegs are counted twice, once for every two pegs of the same colour"
            }
            Bug::ColoursOnce { .. } => "a repeated colour is counted only once",
            Bug::OnePass => {
                "white pegs are counted twice, since whites are given before all the blacks are known"
            }
        }
    }
}

fn one_pass(guess: Code, secret: Code) -> u8 {
    let (mut used, mut white) = (0u16, 0);
    for (peg, (ours, theirs)) in guess.colors().zip(secret.colors()).enumerate() {
        let free = || {
            secret
                .colors()
                .enumerate()
                .position(|(other, color)| color == ours && used >> other & 1 == 0)
        };
        if let Some(taken) = if ours == theirs { Some(peg) } else { free() } {
            used |= 1 << taken;
            white += u8::from(ours != theirs);
        }
    }
    white
}

/// Counts right and wrong answers, and keeps the bugs that explain them.
pub(crate) struct Marker {
    answers: u64,
    wrong: u64,
    /// The bugs that give every wrong answer so far, and whether each gives every right one too.
    suspects: Vec<(Bug, bool)>,
}

impl Marker {
    pub(crate) fn new() -> Marker {
        Marker {
            answers: 0,
            wrong: 0,
            suspects: BUGS.map(|bug| (bug, true)).into(),
        }
    }

    /// Takes in one answer, and tells whether it is right.
    pub(crate) fn mark(&mut self, guess: Code, secret: Code, given: Feedback) -> bool {
        let right = guess.score(secret) == given;
        self.answers += 1;
        if right {
            let whole = self.suspects.iter_mut().filter(|(_, whole)| *whole);
            whole.for_each(|(bug, whole)| *whole = bug.score(guess, secret) == given);
        } else {
            self.wrong += 1;
            self.suspects
                .retain(|(bug, _)| bug.score(guess, secret) == given);
        }
        right
    }

    pub(crate) fn verdict(&self, details: Vec<String>) -> Verdict {
        let (answers, wrong) = (count(self.answers, "feedback"), self.wrong);
        let mut findings = vec![match wrong {
            0 => format!("Checked {answers}: none is wrong."),
            1 => format!("1 of {answers} is wrong."),
            _ => format!("{wrong} of {answers} are wrong."),
        }];
        findings.extend(match (self.suspects.iter().find(|(_, whole)| *whole), self.suspects.first()) {
            _ if wrong == 0 => None,
            (Some((bug, _)), _) => Some(format!("Likely bug: {}. That rule gives every one of these answers.", bug.describe())),
            (_, Some((bug, _))) => Some(format!("Possible bug: {}. That rule gives the wrong answers, but not all the right ones.", bug.describe())),
            _ => None,
        });
        findings.extend(details);
        Verdict::new(Kind::Transcript, wrong == 0, self.answers, findings)
    }
}

/// One wrong answer, in words.
pub(crate) fn mistake(
    guess: Code,
    secret: Code,
    given: Feedback,
    show: impl Fn(Code) -> String,
) -> String {
    let pegs = |Feedback { black, white }| format!("{black} black and {white} white");
    format!(
        "the guess {} against the secret {} scores {}, not {}.",
        show(guess),
        show(secret),
        pegs(guess.score(secret)),
        pegs(given)
    )
}

pub(crate) fn judge(transcript: &Transcript) -> Verdict {
    let (mut marker, mut details) = (Marker::new(), Vec::new());
    let show = |code: Code| {
        code.colors()
            .map(|color| transcript.symbols[usize::from(color)])
            .collect()
    };
    for &Scored {
        line,
        guess,
        secret,
        feedback,
    } in &transcript.rows
    {
        if !marker.mark(guess, secret, feedback) && details.len() < MOST_LISTED {
            details.push(format!(
                "{}{}",
                place(line),
                mistake(guess, secret, feedback, show)
            ));
        }
    }
    let unlisted = marker.wrong - details.len() as u64;
    details.extend((unlisted > 0).then(|| format!("{unlisted} more are not listed.")));
    details.extend((!transcript.headed).then(|| "Read as guess, secret, black, white.".into()));
    marker.verdict(details)
}
