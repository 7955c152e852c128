//! The only code that knows serenity, poise, permission bits and Discord's error codes.
//!
//! A tap goes one way: serenity's client receives it, `events` takes it in, `interaction` reads it, its feature calls `club`
//! once, and `delivery` shows what changed, through `rest`.

mod app;
mod application;
mod check;
pub mod delivery;
mod events;
mod features;
mod findings;
mod gateway;
mod health;
mod interaction;
mod membership;
mod message;
mod metrics;
mod registration;
mod rest;
mod start;
mod time;

pub use app::{App, LONGEST_LINK};
pub use check::check;
pub use findings::{Finding, Severity};
pub use interaction::without_panics;
pub use start::{Config, start};
