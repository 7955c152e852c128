mod corrections;
mod field;
mod pairings;
pub mod schedule;
