//! Tests of the finished product. They are one binary, as linking is slow.
#![cfg(feature = "cli")]

mod docs;
mod export;
mod number;
mod plumbing;
mod runtime;
mod support;
