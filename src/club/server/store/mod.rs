//! The rows that hold a server's settings, whether the bot is in it, and what the bot may do there.

pub(super) mod presence;
pub mod restrictions;
pub mod settings;
pub mod zones;
