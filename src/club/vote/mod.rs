//! A game in which a channel votes on its moves against the bot.

mod actions;
pub mod store;

pub use actions::{again, cast, check_may_end, close, end, end_if_new, may_be_behind, start};
