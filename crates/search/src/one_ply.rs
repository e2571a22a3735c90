//! The bounds on a guess's parts that need no search for their costs.

use crate::bound::{Bound, NEVER, UNLIMITED};
use crate::kernel::{Id, Node};
use crate::monitor::Stopped;
use crate::play::Play;
use crate::worker::Worker;

impl Worker<'_> {
    /// The stages before search. Unless the cutoff is reached, every part is listed afterwards.
    pub fn bound_parts(
        &mut self,
        node: &Node,
        guess: Id,
        cutoff: u64,
        play: &mut Play,
    ) -> Result<(), Stopped> {
        let left = node.parts_left;
        self.kernel.bound_quickly(node, guess, cutoff, play);
        // A scan of a part far past the breakpoint takes longest for what it gains.
        let most = 2 * node.prepared.size.breakpoints[0] as usize;
        let large = play.parts.iter().take_while(|it| it.secrets.len() > most);
        let large = large.count();
        for part in (large..play.parts.len()).chain(0..large) {
            if play.total < cutoff && !play.parts[part].bound.exact {
                self.bound_by_one_ply(node, play, part, cutoff)?;
            }
        }
        if left == UNLIMITED {
            return Ok(());
        }
        // Against a cutoff, a part with two guesses to spare is settled sooner by its cost.
        let roomy = if cutoff < NEVER {
            node.prepared.size.capacity(left.saturating_sub(2))
        } else {
            0
        };
        for part in 0..play.parts.len() {
            let open = play.total < cutoff && !play.parts[part].bound.exact;
            if open
                && play.set(part).len() > roomy as usize
                && !self.fits(play.subject(part, node))?
            {
                play.raise(part, Bound::NEVER);
            }
        }
        Ok(())
    }

    /// Raises a part to its bound in the transposition table, or else to the bound from a scan of all guesses.
    fn bound_by_one_ply(
        &mut self,
        node: &Node,
        play: &mut Play,
        part: usize,
        cutoff: u64,
    ) -> Result<(), Stopped> {
        let (subject, need) = (play.subject(part, node), play.target(part, cutoff, 1, 1));
        let is_hashed = subject.set.len() >= self.kernel.hashed_from();
        let key = is_hashed.then(|| play.parts[part].key.unwrap_or_else(|| self.key(subject)));
        let mut bound = key.map_or(Bound::default(), |key| self.context.table.get(key));
        if !bound.settles(need) && bound.fan_out == 0 {
            (bound, play.parts[part].hint) = self.kernel.one_ply_bound(subject, need)?;
            if let Some(key) = key {
                self.context.table.learn(key, bound);
            }
        }
        play.parts[part].key = key;
        play.raise(part, bound);
        Ok(())
    }
}
