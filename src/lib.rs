//! Exact answers to guessing games, served from tables.
#![no_std]
