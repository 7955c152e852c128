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
pub use commands::{definitions, options};
pub use lasting::view;

type Context<'a> =
    poise::ApplicationContext<'a, super::interaction::Interaction, crate::club::Failure>;
