//! One file or folder for each feature, with its commands, buttons and messages together. Each has
//! the name of its subject in `club`, except `guide`, which shows the crate's `guide` module.
//! `discord::commands`, `discord::buttons` and `discord::lasting` list them.

pub mod challenge;
pub mod coach;
pub mod game;
pub mod guide;
pub mod insights;
pub mod matchmaking;
pub mod player;
pub mod puzzle;
pub mod rating;
pub mod server;
pub mod stats;
pub mod tournament;
pub mod training;
pub mod vote;
