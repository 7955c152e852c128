//! Ratings and leaderboards.

pub mod ratings;
