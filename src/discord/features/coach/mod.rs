//! Hints, reviews and the analysis board.

pub mod explore;
pub mod hint;
pub mod review;
