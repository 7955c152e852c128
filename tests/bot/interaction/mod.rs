//! The ways in which commands and taps reach the bot, and their limits.

mod apps_menus;
mod sharing;
mod user_installs;
