//! The `.work` file.

use oddsmith_rules::mastermind::{Clue, Feedback};
use serde::{Deserialize, Serialize};

use super::tree::{StoredPosition, restore_code, store_code};
use super::{FileError, Format};
use crate::{Finding, Total, Work};

const WORK: Format = Format {
    name: "work file",
    magic: *b"ODDSWORK",
    version: 1,
};

#[derive(Serialize, Deserialize)]
struct StoredFinding {
    branch: (u32, u8, u8),
    guess: Option<u32>,
    /// The total and whether it is exact, unless no tree fits.
    total: Option<(u32, bool)>,
}

impl Work {
    /// The bytes of a `.work` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rules = self.position.rules;
        let store = |&Finding {
                         branch,
                         guess,
                         total,
                     }: &Finding| StoredFinding {
            branch: (
                store_code(rules, branch.guess),
                branch.feedback.black,
                branch.feedback.white,
            ),
            guess: guess.map(|guess| store_code(rules, guess)),
            total: match total {
                Total::AtLeast(total) => Some((total, false)),
                Total::Exactly(total) => Some((total, true)),
                Total::NoTreeFits => None,
            },
        };
        let findings: Vec<_> = self.findings.iter().map(store).collect();
        WORK.seal(&(StoredPosition::new(&self.position), findings))
    }

    /// Opens a `.work` file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Work, FileError> {
        let (position, findings): (StoredPosition, Vec<StoredFinding>) = WORK.open(bytes)?;
        let position = position.restore()?;
        let code = |index| restore_code(position.rules, index);
        let restore = |stored: StoredFinding| {
            let (opening, black, white) = stored.branch;
            Ok(Finding {
                branch: Clue::new(code(opening)?, Feedback::new(black, white)),
                guess: stored.guess.map(code).transpose()?,
                total: match stored.total {
                    Some((total, false)) => Total::AtLeast(total),
                    Some((total, true)) => Total::Exactly(total),
                    None => Total::NoTreeFits,
                },
            })
        };
        let findings = findings
            .into_iter()
            .map(restore)
            .collect::<Result<_, _>>()?;
        Ok(Work { position, findings })
    }
}
