//! Checks other people's strategies, odds tables and programs against exact answers.
