//! The rows that hold a vote game's poll and its votes.

pub mod poll;
