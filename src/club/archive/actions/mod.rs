//! Filling the archive.

pub mod importing;
pub mod server_games;
