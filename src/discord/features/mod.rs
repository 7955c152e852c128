//! One file or folder for each feature, with its commands, buttons and messages together.
//! `commands`, `buttons` and `lasting` list them.

mod admin;
mod buttons;
mod challenge;
mod commands;
mod direct;
mod explore;
mod faq;
mod find;
mod game;
mod games;
mod guide;
mod help;
mod hint;
mod invocations;
mod lasting;
mod leaderboard;
mod learn;
mod offer;
mod options;
mod preferences;
mod privacy;
mod puzzle;
mod reason;
mod replay;
mod restored;
mod review;
#[cfg(test)]
mod screens;
mod source;
mod stats;
mod tournament;
mod transcript;
mod values;
mod vote;

pub use buttons::tap;
pub use commands::{Commands, definitions, framework};
pub use invocations::Invocations;
use invocations::interaction_of;
pub use lasting::view;

type Context<'a> = poise::ApplicationContext<'a, std::sync::Arc<Invocations>, crate::club::Failure>;
