//! Penney's game: patterns of two letters, and the ways people write them.
//!
//! Everywhere, letter 0 is heads (H, G, R or 1) and letter 1 is tails (T, P, B or 0).
//!
//! ```
//! use oddsmith_rules::penney::{Letters, Pattern};
//!
//! let (pattern, letters) = Pattern::parse("rrb")?;
//! assert_eq!(letters, Letters::RedBlack);
//! assert_eq!(pattern.to_string(), "HHT");
//! assert_eq!(pattern.swapped().spell(letters).to_string(), "BBR");
//! # Ok::<(), oddsmith_rules::penney::PatternError>(())
//! ```

mod letters;
mod pattern;

pub use letters::{Letters, PatternError, symbols};
pub use pattern::Pattern;
