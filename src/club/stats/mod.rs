//! What `/stats` shows of a player.

mod actions;
pub mod store;

pub use actions::{Solo, Stats, stats};
pub use store::{Tally, against_bot::WinningRun};
