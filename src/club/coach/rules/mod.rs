//! What a review is, whose side it is read from, and what it leaves for the analysis board.

pub mod analysis;
pub mod findings;
pub mod reading;
