//! The level that follows a player's results.

mod auto;
