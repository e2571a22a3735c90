//! Penney's game: which pattern of flips comes first.
//!
//! ```
//! use oddsmith::engine::penney::{self, Odds, Rules};
//! use oddsmith::engine::Unwatched;
//!
//! let mut request = Odds::new(["HTH", "HHT"]);
//! request.rules = Rules::coin("1/3")?;
//! assert_eq!(penney::odds(&request, &Unwatched)?.wins[0].to_string(), "2/5");
//! # Ok::<(), oddsmith::engine::Error>(())
//! ```

mod cycle;
mod explain;
mod matrix;
mod odds;
mod opening;
mod patterns;
mod points;
mod reply;
mod rules;
mod table;
mod variable;

pub use oddsmith_report::Beat;
pub use oddsmith_solve::algebra::{Formula, Polynomial, Root};
pub use oddsmith_solve::penney::{Alphabet, Method, Range, Rival, Within};

pub use cycle::{Cycles, cycle};
pub use matrix::{Pairs, matrix};
pub use odds::{Ending, Odds, odds};
pub use opening::{Openings, opening};
pub use patterns::Patterns;
pub use points::{Chances, Points, Scores, points};
pub use reply::{BestReply, Reply, reply};
pub use rules::Rules;
pub use table::{Replies, table};
pub use variable::{
    FormulaPairs, Formulas, RangeTable, Ranges, formula_matrix, formulas, range_table, ranges,
};
