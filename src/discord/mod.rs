//! The only code that knows serenity, poise, permission bits and Discord's error codes.
//!
//! A tap goes one way: serenity's client receives it, `events` takes it in, `interaction` reads it, its feature calls `club`
//! once, and `delivery` shows what changed, through `rest`.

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
