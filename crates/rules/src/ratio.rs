//! A small exact fraction.
