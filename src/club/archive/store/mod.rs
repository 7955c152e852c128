//! The archive's tables.

pub mod collections;
pub mod continuations;
pub mod counted_games;
