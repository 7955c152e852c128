//! The work that the bot owes when nobody is asking for anything.

mod actions;
mod store;

pub use actions::{purge, sweep};
pub use store::due::{Due, Job, due};
