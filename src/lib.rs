//! Outflank is a Discord bot for playing Reversi. As a library it offers the [rules](reversi) and
//! the [engine], which need no I/O and no async runtime. Turn off the default `bot` feature to
//! build only those.

#[doc(hidden)]
pub mod cli;
pub mod engine;
pub mod reversi;
