//! Setting and solving puzzles, rating their solvers, and posting the day's puzzle.

pub mod mistakes;
pub mod posts;
pub mod rating;
pub mod solves;
pub mod solving;
