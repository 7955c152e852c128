//! The rows that hold puzzles, people's tries at them, and where they are posted.

pub mod attempts;
pub mod channels;
pub mod daily;
pub mod mistakes;
pub mod solves;
