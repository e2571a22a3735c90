//! What every command shares.

use crate::support::oddsmith;

#[test]
fn help_has_examples() {
    assert!(oddsmith("--help").ok().contains("Examples:"));
}
