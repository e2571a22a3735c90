//! Mastermind strategy trees and optimality certificates: all that a sceptic must read.
//!
//! A [`Tree`] shows that a total can be reached: [`Tree::replay`] plays it against every secret.

mod file;
mod position;
mod replay;
mod tree;
mod work;

pub use file::FileError;
pub use position::Position;
pub use replay::{Fault, ReplayError, Stats};
pub use tree::{Node, Tree};
pub use work::{Finding, Total, Work};
