//! Analysis boards that are posted in a channel, on which anyone can move.

pub mod actions;
pub mod store;

pub use store::Study;
