//! The binary's subcommands and settings.

mod check;
pub mod hosting;
mod settings;
pub mod terminal;
