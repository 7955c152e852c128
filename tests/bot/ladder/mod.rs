//! The level that follows a player's results.

pub mod auto;
