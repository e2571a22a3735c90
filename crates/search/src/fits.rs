//! Whether any tree finishes a set in time, whatever its total.
//!
//! One guess that works is enough, and one part that fails rules a guess out, so this is far
//! quicker than finding out by way of costs that creep up to no end.

use crate::board::Id;
use crate::bound::{Bound, NEVER};
use crate::context::Stopped;
use crate::kernel::Candidate;
use crate::memo::Question;
use crate::play::Play;
use crate::search::{Node, Worker};

/// In the memo, the answer yes.
const FITS: Bound = Bound::exactly(0);

impl Worker<'_> {
    pub fn fits(&mut self, set: &[Id], left: u32) -> Result<bool, Stopped> {
        if set.len() <= left as usize || left <= 1 {
            return Ok(set.len() <= left as usize);
        }
        let mut key = self.key(set, left).asking(Question::Fits, 0);
        if let Some(width) = self.width(set) {
            key = key.asking(Question::Narrow, width);
        }
        let known = self.context.memo.get(key);
        if known.exact {
            return Ok(known == FITS);
        }
        self.context.check()?;
        let node = self.node(set, 0, left)?;
        let candidates = self.candidates(&node, NEVER)?;
        let fits = self.any_fits(&node, &candidates)?;
        self.context
            .memo
            .learn(key, if fits { FITS } else { Bound::NEVER });
        Ok(fits)
    }

    /// Whether one of `candidates` leaves only parts that fit.
    pub fn any_fits(&mut self, node: &Node, candidates: &[Candidate]) -> Result<bool, Stopped> {
        let mut play = Play::default();
        for candidate in candidates {
            self.bound_parts(node, candidate.guess, NEVER, &mut play)?;
            if play.total < NEVER {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
