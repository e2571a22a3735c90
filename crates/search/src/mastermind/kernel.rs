//! The group kernel: Mastermind's loops, as the search takes them.

use super::board::Board;
use super::distinct::keep_distinct;
use super::loops::{self, Loops};
use super::planes::{Partition, Planes};
use super::ranking::Ranking;
use super::sieve::SIFTED;
use super::sizes::Filter;
use super::symmetry::Relabelling;
use crate::bound::{Bound, HUGE, NEVER};
use crate::context::Context;
use crate::kernel::{Candidate, Id, Kernel, Node, OnePly, Prepared, Subject, Tables, Wanted};
use crate::monitor::Stopped;
use crate::play::{Part, Play};
use crate::transposition::Key;

struct Groups<'a> {
    context: &'a Context<'a>,
    board: &'a Board,
    loops: Box<dyn Loops + 'a>,
    partition: Partition,
}

impl Tables for Board {
    fn kernel<'a>(&'a self, context: &'a Context) -> Box<dyn Kernel + 'a> {
        Box::new(Groups {
            context,
            board: self,
            loops: loops::new(context, self),
            partition: Partition::default(),
        })
    }

    fn weights(&self) -> Option<&[u64]> {
        None
    }
}

fn ranking<'n>(node: &'n Node) -> &'n Ranking {
    (node.prepared.tables.downcast_ref()).expect("this kernel prepared the node")
}

/// The loops count in 32 bits, which hold any total with equal weights.
fn narrow(total: u64) -> u32 {
    total.min(HUGE.into()) as u32
}

impl Kernel for Groups<'_> {
    fn prepare(&mut self, set: &[Id], fan_out: u8) -> Result<Prepared, Stopped> {
        let fan_out = match fan_out {
            0 => self.loops.fan_out(set)?,
            known => known,
        };
        Ok(Prepared {
            fan_out,
            size: (self.board).size_bound(fan_out.into(), self.context.consistent),
            tables: Box::new(Ranking::new(Planes::new(self.board, set))),
        })
    }

    fn bound_quickly(&mut self, node: &Node, guess: Id, cutoff: u64, play: &mut Play) {
        let (set, whole, size) = (node.subject.set, ranking(node), &node.prepared.size);
        let (loops, partition) = (&mut *self.loops, &mut self.partition);
        let by_size = loops.partition(&whole.planes, guess, size, partition);
        play.start(node.weight + u64::from(by_size));
        // The size bound of one or two secrets is exact, if they fit at all.
        let least = node.capacity.min(2) + 1;
        // A part far past the breakpoint gains least from its groups, and takes longest.
        let mut middling = 0;
        for most in [5 * size.breakpoints[0] / 2, HUGE] {
            middling = play.parts.len();
            while play.total < cutoff {
                let start = play.secrets.len();
                if !loops.take_largest(partition, set, least..=most, &mut play.secrets) {
                    break;
                }
                let (part, secrets) = (play.parts.len(), (play.secrets.len() - start) as u32);
                play.parts.push(Part {
                    secrets: start..play.secrets.len(),
                    bound: Bound::at_least(size.of(secrets).into()),
                    ..Part::default()
                });
                let need = narrow(play.target(part, cutoff, 1, 1));
                let bound = match secrets > node.capacity {
                    true => Bound::NEVER,
                    false => loops.group_bound(whole, play.set(part), node.parts_left, need),
                };
                play.raise(part, bound);
            }
        }
        if play.total < cutoff {
            play.parts.rotate_left(middling);
        }
    }

    fn one_ply_bound(&mut self, subject: Subject, need: u64) -> Result<OnePly, Stopped> {
        (self.loops).one_ply_bound(subject.set, subject.left, narrow(need))
    }

    fn candidates(&mut self, node: &Node, wanted: Wanted) -> Result<Vec<Candidate>, Stopped> {
        let planes = &ranking(node).planes;
        let symmetries = self.loops.symmetries(node.subject.set);
        let filter = Filter {
            size: &node.prepared.size,
            cutoff: narrow(wanted.cutoff),
            capacity: node.capacity,
            symmetries: Some(&symmetries),
            // A beam search plays only a few, which it takes by their estimates.
            sifted: wanted.most == usize::MAX
                && wanted.cutoff < NEVER
                && SIFTED.contains(&planes.set.len()),
        };
        let mut list = self.loops.candidates(ranking(node), &filter)?;
        let symmetries = if wanted.thorough {
            &symmetries[..]
        } else {
            &[]
        };
        keep_distinct(
            self.context,
            (self.board, planes),
            symmetries,
            &mut list,
            wanted.most,
        )?;
        Ok(list)
    }

    /// It grows with the size, from a base because small parts prove a point cheaply. So do those near
    /// the second breakpoint, where the size bound is at its weakest and yet tells good guesses from bad;
    /// past that, a point takes searches within searches.
    fn share(&self, node: &Node, part: &[Id]) -> u64 {
        let (secrets, breakpoint) = (part.len() as u32, node.prepared.size.breakpoints[1]);
        let rate = if 3 * secrets < breakpoint {
            5
        } else if 3 * secrets < 4 * breakpoint {
            10
        } else {
            4
        };
        rate * u64::from(secrets + 16)
    }

    fn hashed_from(&self) -> usize {
        56
    }

    fn key(&self, set: &[Id]) -> Key {
        self.loops.key(set)
    }

    fn standard(&self, set: &[Id]) -> Option<Relabelling> {
        Some(self.loops.standard(set))
    }

    fn symmetries(&self, set: &[Id]) -> Vec<Relabelling> {
        self.loops.symmetries(set)
    }
}
