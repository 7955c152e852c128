//! A player's preferences, direct messages and own data.

pub mod direct;
pub mod preferences;
pub mod privacy;
