//! The limits, which keep time and memory in step with the input.

use std::fmt;

use oddsmith_solve::deck::Game;

/// The largest file that is read.
pub const MAX_BYTES: u64 = 128 << 20;

macro_rules! limits {
    ($(#[$doc:meta] $name:ident = $terms:expr,)*) => {
        /// Something of which the input may hold only so much. It displays as the amount and its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Limit { $(#[$doc] $name),* }
        const TERMS: &[(usize, &str)] = &[$($terms),*];
    };
}

limits! {
    /// The size of a file, and of the tables that it stands for.
    FileSize = (MAX_BYTES as usize, "in a file"),
    /// The size of a YAML file.
    YamlSize = (4 << 20, "of YAML"),
    /// The length of a line in a table or a log, or of a string in JSON.
    Line = (4 << 20, "in a line or a string"),
    /// The depth of JSON, YAML and Knuth's notation.
    Nesting = (120, "levels of nesting"),
    /// The cells of a table, or the keys and values of JSON.
    Cells = (1 << 24, "cells, keys and values"),
    /// The rows of a table, or the edges of a graph.
    Rows = (1 << 22, "rows or edges"),
    /// The columns in a list of pairs, or the fields in a list of records.
    Columns = (256, "columns or fields"),
    /// The tables of odds in a file. Each set of rules makes one.
    Tables = (10_000, "tables or sets of rules"),
    /// The cells for figures in those tables.
    Figures = (1 << 23, "figures"),
    /// The digits in one figure.
    Digits = (200_000, "digits in a figure"),
    /// The different patterns in a file.
    Patterns = (1 << 20, "different patterns"),
    /// The players in one race.
    Players = (256, "players in a race (or a second pattern is missing)"),
    /// The length of a pattern whose best reply in the deck game is claimed.
    ReplyLength = (Game::MAX_REPLY_LENGTH, "letters in a best reply"),
    /// The matrices in a `.npy` array.
    Matrices = (6, "matrices in an array"),
    /// The nodes of a strategy.
    Nodes = (1 << 21, "nodes in a strategy"),
    /// The guesses of a strategy, summed over the secrets.
    Guesses = (1 << 26, "guesses in all the games of a strategy"),
    /// The codes of the board that a scorer is tested on.
    ScorerCodes = (1 << 15, "codes for a scorer"),
    /// The length of the patterns that a program is asked about.
    ProgramLength = (9, "letters in the patterns for a program"),
    /// The memory of the copies that YAML's anchors and aliases stand for.
    Aliases = (256 << 20, "of copies for YAML aliases"),
    /// The templates for the lines of a log.
    Templates = (32, "templates for lines"),
    /// The length of one of those.
    TemplateLength = (1000, "characters in a template"),
}

impl Limit {
    pub(crate) const fn most(self) -> usize {
        TERMS[self as usize].0
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (most, what) = TERMS[*self as usize];
        match self {
            Limit::FileSize | Limit::YamlSize | Limit::Line | Limit::Aliases => {
                write!(f, "{} MiB {what}", most >> 20)
            }
            _ => write!(f, "{most} {what}"),
        }
    }
}
