//! The only code that knows serenity, poise, permission bits and Discord's error codes.
//!
//! A tap takes one path:
//!
//! 1. serenity's client receives it, and `events` takes it in.
//! 2. `interaction` reads who sent it, and sees that it gets an answer in time.
//! 3. `buttons` hands it to its feature, which calls one action in `club`.
//! 4. If the action refuses, `interaction::refusals` words the reason. Otherwise `delivery` shows
//!    what changed, through `rest`.

mod app;
mod buttons;
mod check;
mod commands;
pub mod delivery;
mod events;
mod features;
mod gateway;
mod interaction;
mod lasting;
mod message;
mod metrics;
mod rest;
#[cfg(test)]
mod screens;
mod shared;
mod startup;

pub use app::{App, LONGEST_LINK};
pub use check::check;
pub use interaction::without_panics;
pub use startup::findings::{Finding, Severity};
pub use startup::{Config, start};
