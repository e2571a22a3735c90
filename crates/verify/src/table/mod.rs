//! The one shape that every table takes, whatever its format, and the account of its cells.

mod account;
mod grid;
mod headed;
mod rows;
mod segment;
pub(crate) mod stated;
mod told;

pub(crate) use account::unchecked;
use grid::Part;
pub(crate) use grid::{Cell, CellId, Form, Grid, Row};
pub(crate) use headed::Table;
use rows::{Line, Sorter};
pub(crate) use segment::tables;
pub(crate) use stated::agree;
use stated::{OWN_CAPTION, scoring_in};
pub(crate) use told::{Told, role_named};
