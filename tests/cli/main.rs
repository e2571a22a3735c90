//! Tests of the finished product. They are one binary, as linking is slow.
#![cfg(feature = "cli")]

mod algebra;
mod deck;
mod docs;
mod export;
mod number;
mod penney;
mod plumbing;
mod runtime;
mod support;
