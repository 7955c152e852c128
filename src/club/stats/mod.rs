//! What `/stats` shows of a player.

mod actions;
mod store;

pub use actions::{Solo, Stats, stats};
pub use store::Tally;
