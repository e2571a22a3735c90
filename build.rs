//! Solves, cross-checks and bakes the tables.

fn main() {}
