//! One thread of a search: it prepares a set, and lists its guesses.

use oddsmith_proof::parallel;

use crate::bound::one_fewer;
use crate::context::Context;
use crate::kernel::{Candidate, Id, Kernel, Node, Subject, Wanted};
use crate::monitor::Stopped;
use crate::play::Play;
use crate::transposition::Key;

/// A beam search solves smaller sets in full.
const BEAM_FROM: usize = 16;

/// One thread of a search.
pub struct Worker<'a> {
    pub context: &'a Context<'a>,
    pub kernel: Box<dyn Kernel + 'a>,
    /// Buffers that no search under way is using.
    pub spare_plays: Vec<Play>,
    /// The sets that it has searched.
    pub searches: u64,
}

impl<'a> Worker<'a> {
    pub fn new(context: &'a Context) -> Worker<'a> {
        Worker {
            context,
            kernel: context.tables.kernel(context),
            spare_plays: Vec::new(),
            searches: 0,
        }
    }

    /// Does all `jobs`, on other threads too if there are any.
    pub fn map<J: Send, T: Send>(
        &mut self,
        jobs: Vec<J>,
        work: impl Fn(&mut Worker, J) -> Result<T, Stopped> + Send + Sync,
    ) -> Result<Vec<T>, Stopped> {
        let context = self.context;
        if context.threads == 1 {
            return jobs.into_iter().map(|job| work(self, job)).collect();
        }
        parallel::map(jobs, |job| work(&mut Worker::new(context), job))
    }

    pub fn key(&self, subject: Subject) -> Key {
        self.context.key(&*self.kernel, subject)
    }

    /// The most guesses to try on a set.
    pub fn beam_width(&self, set: &[Id]) -> Option<u32> {
        self.context.beam_width.filter(|_| set.len() >= BEAM_FROM)
    }

    /// Prepares a subject with a guess left. `fan_out` is 0 if unknown.
    pub fn node<'s>(&mut self, subject: Subject<'s>, fan_out: u8) -> Result<Node<'s>, Stopped> {
        let (set, parts_left) = (subject.set, one_fewer(subject.left));
        let prepared = self.kernel.prepare(set, fan_out)?;
        Ok(Node {
            subject,
            weight: self.context.weight_of(set),
            // A guess that splits nothing is never worth playing.
            capacity: (prepared.size.capacity(parts_left)).min(set.len() as u32 - 1),
            prepared,
            parts_left,
        })
    }

    #[cfg(feature = "full")]
    /// Relabellings that map a set to itself, as the checker has them.
    pub fn written_symmetries(&self, set: &[Id]) -> Vec<oddsmith_proof::Relabelling> {
        let symmetries = self.kernel.symmetries(set).into_iter();
        symmetries.map(|r| r.written(self.context.game)).collect()
    }

    /// One guess of each kind that may cost less than `cutoff`, the most promising first.
    pub fn candidates(&mut self, node: &Node, cutoff: u64) -> Result<Vec<Candidate>, Stopped> {
        // On a smaller set, the few relabelled twins cost less to play than to find.
        self.distinct_guesses(node, cutoff, node.subject.set.len() >= 1000)
    }

    /// Like [`Worker::candidates`]. Unless `thorough`, some kinds may have more than one guess.
    pub fn distinct_guesses(
        &mut self,
        node: &Node,
        cutoff: u64,
        thorough: bool,
    ) -> Result<Vec<Candidate>, Stopped> {
        let beam_width = self.beam_width(node.subject.set);
        let wanted = Wanted {
            cutoff,
            most: beam_width.map_or(usize::MAX, |width| width as usize),
            thorough: thorough || beam_width.is_some(),
        };
        self.kernel.candidates(node, wanted)
    }
}
