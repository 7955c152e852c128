//! What people do, by subject. Each action is one transaction, and a refusal commits nothing.
//!
//! A module uses only those that are listed below it:
//!
//! - `upkeep`, `content`: the work that the bot owes, and what each message should show
//! - `privacy`, `moderation`, `organiser`, `challenge`, `coach`, `search`, `vote`, `restored`: actions that reach into games
//! - `play`: applying an action to a game, with all that follows from it
//! - `tournament`, `puzzle`, `rating`, `ladder`, `languages`, `game`, `player`, `server`: types, rules and SQL
//! - `outbox`: the messages that the bot has to keep true
//! - `common`: ids, places, clocks, who is asking, and refusals

pub mod challenge;
pub mod coach;
mod common;
pub mod content;
pub mod game;
pub mod ladder;
pub mod languages;
pub mod moderation;
pub mod organiser;
pub mod outbox;
pub mod play;
pub mod player;
pub mod privacy;
pub mod puzzle;
pub mod rating;
pub mod restored;
pub mod search;
pub mod server;
#[cfg(test)]
pub mod testing;
pub mod tournament;
pub mod upkeep;
pub mod vote;

pub use common::*;
