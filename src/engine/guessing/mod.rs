//! The commands that Mastermind and the word games share, for any game that is [`Guessing`].

mod adversary;
pub(super) mod adviser;
pub(super) mod book;
mod bounds_file;
mod certificate;
pub(super) mod dead_end;
mod follower;
pub(super) mod game;
mod insight;
mod ledger_file;
mod lies;
pub(super) mod list;
pub(super) mod mixed;
mod next;
#[doc(hidden)]
pub mod phrases;
mod prove;
mod ranking;
mod review;
mod solve;
pub(super) mod summary;
mod work_folder;

pub use oddsmith_proof::{FeedbackOf, Numbered, Position, Prior, PriorError, Ruleset, Stats, Tree};
pub use oddsmith_rules::mastermind::Clue;
pub use oddsmith_search::Shard;
pub use oddsmith_solve::mastermind::Strategy;

pub use adviser::{Advice, Adviser, Limit};
pub use dead_end::DeadEnd;
pub use game::{CodeOf, Guessing, JOINS, MAX_CLUES, Spelling, TreeWriter, winner};
pub use list::List;
pub use next::{Hint, Next, RANKED, next};
pub use prove::{Proof, Prove, prove};
pub use ranking::Ranking;
pub use review::{Review, Reviewed, Turn, review};
pub use solve::{Solve, Solved, solve};
