//! Outflank is a Discord bot for playing Reversi. As a library it offers the [rules](reversi) and
//! the [engine], which need no I/O and no async runtime. Turn off the default `bot` feature to
//! build only those.

#[doc(hidden)]
pub mod cli;
pub mod engine;
pub mod reversi;

#[cfg(feature = "bot")]
mod club;
#[cfg(feature = "bot")]
mod db;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod guide;
#[cfg(feature = "bot")]
mod render;
#[cfg(feature = "bot")]
mod scheduler;
#[cfg(feature = "bot")]
mod text;
#[cfg(feature = "bot")]
mod workers;

// These are public only for the benchmark of pictures.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub use render::{game_gif, game_png};
