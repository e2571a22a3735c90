//! Tells Oddsmith's formulas in the chance of heads from odds.

use crate::notation::pattern;
use crate::table::Table;
use crate::{Error, Result};

/// Refuses a file whose caption, or whose `bias`, says that it holds formulas.
pub(super) fn refuse(text: &str, tables: &[Table<'_>]) -> Result<()> {
    let caption = pattern!(r"whose\s+chance\s+of\s+heads\s+is\s+p(\.|\s+and\s+[0-9]+\s+flips?:)");
    let has_variable = |table: &Table<'_>| {
        (0..table.names.len()).any(|at| table.names[at] == "bias" && table.cell(0, at).text == "p")
    };
    match caption.is_match(text) || tables.iter().any(has_variable) {
        true => Err(Error::at(
            0,
            "formulas are not checked: give figures for one value of p",
        )),
        false => Ok(()),
    }
}
