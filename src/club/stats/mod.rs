//! What `/stats` shows of a player.

mod store;

pub use store::{Solo, Stats, Tally, stats};
