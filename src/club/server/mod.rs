//! A server: its settings, its welcome, what its moderators do, and the bot's leaving it.

pub mod actions;
pub mod store;

pub use actions::welcome::NEW_FOR;
pub use store::settings::{ServerSettings, make_known, save_settings, settings};
