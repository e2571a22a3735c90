//! Number guessing: its strategies, as players and as figures. The guess that hits is counted.
//!
//! ```
//! use oddsmith_solve::number::{Interval, maximin_mean};
//!
//! assert_eq!(maximin_mean(Interval::up_to(1024).unwrap()).to_string(), "2307/256");
//! ```

mod chain;
mod guesser;
mod mean;
mod sample;
mod search_tree;
mod value;

pub use chain::{Chain, ChainError};
pub use guesser::{Guesser, Strategy, suspects};
pub use mean::{RandomMean, maximin_mean, random_mean, random_mean_at_worst};
pub use oddsmith_rules::number::{Clue, Interval, Maximin};
pub use sample::{Sample, SampleError};
pub use search_tree::SearchTree;
pub use value::{MAX_EQUILIBRIUM, equilibrium};
