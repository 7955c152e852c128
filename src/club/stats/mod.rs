//! What `/stats` shows of a player.

mod actions;
mod rules;
pub mod store;

pub use actions::{Solo, Stats, stats};
pub use rules::Tally;
pub use store::against_bot::WinningRun;
